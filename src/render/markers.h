/* Draws what points out a single cell: the start, the end, the highlights, a check's marks and the
 * keyboard's cursor. Each stays large enough to see, however small the cells are. */
#pragma once

#include "render/frame.h"

/* Shades the cell under the pointer, and outlines the cell that the step expanded. */
void gw_paint_highlights (const GwFrame *frame);

void gw_paint_markers (const GwFrame *frame);
void gw_paint_check_marks (const GwFrame *frame);
void gw_paint_cursor (const GwFrame *frame);

/* The marker is centred on @x, @y, and its @size includes its @rim. */
typedef struct
{
  double x, y, size, rim;
  gboolean is_end;
} GwMarkerShape;

void gw_draw_marker (cairo_t *cr, const GwMarkerShape *marker, const GwPalette *palette);
