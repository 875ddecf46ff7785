/* Says which part of a map is in view. It is a plain value, and its lengths are in logical pixels.
 *
 * Cells are square. Along an axis on which the whole map fits, it is centred. Otherwise it can be
 * panned only a small margin past its edge. While @fitted is set, every resize fits it again. */
#pragma once

#include "core/grid/geometry.h"

/* From this many device pixels up, a cell is a whole number of them. */
#define GW_WHOLE_CELL_SIZE 3
/* Zooming in stops here. A small map may be fitted with larger cells. */
#define GW_MAX_CELL_SIZE 160

/* Coordinates run along the top and the left, in bands of these depths. */
#define GW_RULER_HEIGHT 22
#define GW_RULER_WIDTH 36

/* The fields are read-only, but @has_rulers may be changed before the map is fitted. */
typedef struct
{
  int columns, rows;
  double width, height;
  double cell_size;
  double wanted_size; /* before rounding, so that the small steps of a pinch add up */
  double x, y;        /* where the map's top left corner is */
  gboolean fitted;
  gboolean has_rulers;
  double magnification; /* of text, lines and margins, as for a projector; usually 1 */
  double scale;         /* device pixels to a logical one */
} GwViewport;

/* The new viewport is fitted to the whole map. */
GwViewport gw_viewport_new (int columns, int rows, double width, double height);

/* The new viewport is just large enough for the whole map and any coordinates. */
GwViewport gw_viewport_new_around (int columns, int rows, double cell_size, gboolean has_rulers);

/* Fits the map again, if that changes the magnification. */
void gw_viewport_magnify (GwViewport *viewport, double magnification);

/* Rounds the cells to the pixels of a screen of this scale. */
void gw_viewport_set_scale (GwViewport *viewport, double scale);

void gw_viewport_resize (GwViewport *viewport, double width, double height);

/* Shows the whole map and its coordinates. */
void gw_viewport_fit (GwViewport *viewport);

/* Keeps what is at @x, @y in place. Zooming out stops at the fitted size. */
void gw_viewport_zoom (GwViewport *viewport, double factor, double x, double y);

/* Moves the map by @dx, @dy. */
void gw_viewport_pan (GwViewport *viewport, double dx, double dy);

/* Pans as little as will show @cell. */
void gw_viewport_reveal (GwViewport *viewport, GwPoint cell);

/* Returns the cell at a pixel, which may lie outside the map. */
GwPoint gw_viewport_cell_at (const GwViewport *viewport, double x, double y);

/* Gives what a scrollbar needs. @extent is the length that can be panned over, which is at least
 * the viewport's own, and @offset is how far along that the viewport is. */
void gw_viewport_get_scroll (const GwViewport *viewport, gboolean vertical, double *extent,
                             double *offset);
