/* Draws what points out a single cell: the starts, the ends, the highlights, a check's marks and
 * the keyboard's cursor. Each stays large enough to see, however small the cells are. */
#pragma once

#include "render/label-layout.h"

/* Shades the cell under the pointer, and outlines the cell that the step expanded. */
void gw_paint_highlights (const GwFrame *frame);

void gw_paint_markers (const GwFrame *frame, const GwLabelLayout *labels);
void gw_paint_check_marks (const GwFrame *frame);
void gw_paint_cursor (const GwFrame *frame);

/* The marker is centred on @x, @y, and its @size includes its @rim. */
typedef struct
{
  double x, y, size, rim;
  gboolean is_end;
} GwMarkerShape;

void gw_draw_marker (cairo_t *cr, const GwMarkerShape *marker, const GwPalette *palette);

/* Marks the cell that is nearest to an end, with a circle of @size around @x, @y. */
void gw_draw_nearest (cairo_t *cr, double x, double y, double size, const GwPalette *palette);

typedef enum
{
  GW_SIGN_WRONG,
  GW_SIGN_RIGHT,
  GW_SIGN_NAMED,
} GwSign;

/* Fills a circle of radius 1 around the origin. */
void gw_draw_sign (cairo_t *cr, GwSign sign, const GwPalette *palette);
