/* What is drawn on single cells: the start, the end, and the outlines. Each keeps a size that can
 * be seen however small the cells are. */
#pragma once

#include "render/frame.h"

/* The pointer's highlight and the outline of the step's cell, which lie under the path. */
void gw_paint_highlights (const GwFrame *frame);

void gw_paint_markers (const GwFrame *frame);
void gw_paint_cursor (const GwFrame *frame);

/* A marker of @size about @x, @y, with a rim of @rim within that. */
typedef struct
{
  double x, y, size, rim;
  gboolean is_end;
} GwMarker;

void gw_draw_marker (cairo_t *cr, const GwMarker *marker, const GwPalette *palette);

void gw_rounded_square (cairo_t *cr, double x, double y, double size, double radius);
