/* Which part of a map a rectangle of pixels shows. A plain value; all lengths are logical pixels.
 *
 * Cells are square. An axis on which the whole map fits is centred; on the other the map cannot be
 * panned further than a small margin past its edge. While @fitted, every resize fits it again. */
#pragma once

#include "core/grid/geometry.h"

/* From this size up, a cell is a whole number of pixels. */
#define GW_WHOLE_CELL_SIZE 3
#define GW_MAX_CELL_SIZE 160

/* From this size up, coordinates run along the top and the left, in bands of these depths. */
#define GW_RULER_CELL_SIZE 14
#define GW_RULER_HEIGHT 22
#define GW_RULER_WIDTH 36

/* The fields are read-only. */
typedef struct
{
  int columns, rows;
  double width, height;
  double cell_size;
  double wanted_size; /* before rounding, so that the small steps of a pinch add up */
  double x, y;        /* where the map's top left corner is */
  gboolean fitted;
} GwViewport;

/* Fitted. */
GwViewport gw_viewport_new (int columns, int rows, double width, double height);

/* Just large enough for the whole map, with cells of @cell_size, and its coordinates. */
GwViewport gw_viewport_new_around (int columns, int rows, double cell_size);

void gw_viewport_resize (GwViewport *viewport, double width, double height);

/* Shows the whole map, with room for the coordinates where they can be read. */
void gw_viewport_fit (GwViewport *viewport);

/* Keeps what is at @x, @y in place. Zooming out stops at the fitted size. */
void gw_viewport_zoom (GwViewport *viewport, double factor, double x, double y);

/* Moves the map by @dx, @dy. */
void gw_viewport_pan (GwViewport *viewport, double dx, double dy);

/* Pans as little as will show @cell. */
void gw_viewport_reveal (GwViewport *viewport, GwPoint cell);

/* The cell at a pixel, which may lie outside the map. */
GwPoint gw_viewport_cell_at (const GwViewport *viewport, double x, double y);

/* For scrollbars: the length that can be panned over on an axis, at least the viewport's own, and
 * how far along it the viewport is. */
void gw_viewport_get_scroll (const GwViewport *viewport, gboolean vertical, double *extent,
                             double *offset);
