/* The path: a line with a casing, stroked where it is simple and rasterised where it is not. */
#pragma once

#include "render/path-index.h"

/* Widths are in whole device pixels. */
typedef struct
{
  guint32 colour, casing_colour;
  int width;
  int casing; /* on each side */
} GwPathStyle;

void gw_paint_path (const GwFrame *frame, GwPathIndex *index);

/* Strokes and clears @cr's current path. */
void gw_stroke_cased (cairo_t *cr, const GwPathStyle *style);
