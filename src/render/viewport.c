#include "render/viewport.h"

#include <math.h>

#define PLAIN_MARGIN 10
/* A tiny map is not blown up to fill the window. */
#define MAX_FITTED_SIZE 96
/* This is far outside any map, but small enough that arithmetic on it cannot overflow. */
#define FAR_AWAY 1e6

static double
margin_for (double cell_size, gboolean vertical)
{
  if (cell_size < GW_RULER_CELL_SIZE)
    return PLAIN_MARGIN;
  return vertical ? GW_RULER_HEIGHT + 2 : GW_RULER_WIDTH + 2;
}

static double
round_size (double size)
{
  return size >= GW_WHOLE_CELL_SIZE ? floor (size) : size;
}

/* Returns the largest cell size that fits. The margins themselves depend on the cell size, so this
 * uses those of @assumed_size. */
static double
size_within_margins (const GwViewport *viewport, double assumed_size)
{
  double width = MAX (viewport->width - 2 * margin_for (assumed_size, FALSE), 1);
  double height = MAX (viewport->height - 2 * margin_for (assumed_size, TRUE), 1);

  return round_size (MIN (width / viewport->columns, height / viewport->rows));
}

static double
fitted_size (const GwViewport *viewport)
{
  double size = size_within_margins (viewport, GW_RULER_CELL_SIZE);

  if (size >= GW_RULER_CELL_SIZE)
    return MIN (size, MAX_FITTED_SIZE);
  size = size_within_margins (viewport, 0);
  return MIN (size, GW_RULER_CELL_SIZE - 1);
}

static double
clamp_axis (double origin, double map_length, double length, double margin)
{
  /* The slack absorbs rounding in a fitted size. */
  if (map_length + 2 * margin <= length + 1e-6)
    return floor ((length - map_length) / 2 + 1e-6);
  return CLAMP (origin, length - margin - map_length, margin);
}

static void
clamp_pan (GwViewport *viewport)
{
  double size = viewport->cell_size;

  viewport->x =
      clamp_axis (viewport->x, viewport->columns * size, viewport->width, margin_for (size, FALSE));
  viewport->y =
      clamp_axis (viewport->y, viewport->rows * size, viewport->height, margin_for (size, TRUE));
}

GwViewport
gw_viewport_new (int columns, int rows, double width, double height)
{
  GwViewport viewport = { .columns = MAX (columns, 1), .rows = MAX (rows, 1), .fitted = TRUE };

  gw_viewport_resize (&viewport, width, height);
  return viewport;
}

GwViewport
gw_viewport_new_around (int columns, int rows, double cell_size)
{
  double x = margin_for (cell_size, FALSE), y = margin_for (cell_size, TRUE);

  return (GwViewport){ .columns = columns,
                       .rows = rows,
                       .width = ceil (columns * cell_size) + 2 * x,
                       .height = ceil (rows * cell_size) + 2 * y,
                       .cell_size = cell_size,
                       .wanted_size = cell_size,
                       .x = x,
                       .y = y };
}

void
gw_viewport_resize (GwViewport *viewport, double width, double height)
{
  double grown_x = MAX (width, 0) - viewport->width;
  double grown_y = MAX (height, 0) - viewport->height;

  viewport->width = MAX (width, 0);
  viewport->height = MAX (height, 0);
  if (viewport->fitted || viewport->cell_size < fitted_size (viewport))
    gw_viewport_fit (viewport);
  else
    gw_viewport_pan (viewport, grown_x / 2, grown_y / 2);
}

void
gw_viewport_fit (GwViewport *viewport)
{
  viewport->cell_size = viewport->wanted_size = fitted_size (viewport);
  viewport->fitted = TRUE;
  clamp_pan (viewport);
}

void
gw_viewport_zoom (GwViewport *viewport, double factor, double x, double y)
{
  double wanted = MIN (viewport->wanted_size * factor, GW_MAX_CELL_SIZE);
  double size = wanted >= GW_WHOLE_CELL_SIZE ? round (wanted) : wanted;

  g_return_if_fail (factor >= 0);

  if (wanted <= fitted_size (viewport) * (1 + 1e-9))
  {
    gw_viewport_fit (viewport);
    return;
  }
  viewport->x = x - (x - viewport->x) * size / viewport->cell_size;
  viewport->y = y - (y - viewport->y) * size / viewport->cell_size;
  viewport->cell_size = size;
  viewport->wanted_size = wanted;
  viewport->fitted = FALSE;
  clamp_pan (viewport);
}

void
gw_viewport_pan (GwViewport *viewport, double dx, double dy)
{
  viewport->x += dx;
  viewport->y += dy;
  clamp_pan (viewport);
}

/* The margin keeps the cell out from under the coordinates. */
static double
shift_to_reveal (double from, double size, double length, double margin)
{
  if (from < margin)
    return margin - from;
  return MIN (length - PLAIN_MARGIN - (from + size), 0);
}

void
gw_viewport_reveal (GwViewport *viewport, GwPoint cell)
{
  double size = viewport->cell_size;

  gw_viewport_pan (viewport,
                   shift_to_reveal (viewport->x + cell.x * size, size, viewport->width,
                                    margin_for (size, FALSE)),
                   shift_to_reveal (viewport->y + cell.y * size, size, viewport->height,
                                    margin_for (size, TRUE)));
}

GwPoint
gw_viewport_cell_at (const GwViewport *viewport, double x, double y)
{
  double column = floor ((x - viewport->x) / viewport->cell_size);
  double row = floor ((y - viewport->y) / viewport->cell_size);

  return (GwPoint){ (int) CLAMP (column, -FAR_AWAY, FAR_AWAY),
                    (int) CLAMP (row, -FAR_AWAY, FAR_AWAY) };
}

void
gw_viewport_get_scroll (const GwViewport *viewport, gboolean vertical, double *extent,
                        double *offset)
{
  double margin = margin_for (viewport->cell_size, vertical);
  double length = vertical ? viewport->height : viewport->width;
  double whole = (vertical ? viewport->rows : viewport->columns) * viewport->cell_size + 2 * margin;
  gboolean fits = viewport->fitted || whole <= length;

  *extent = fits ? length : whole;
  *offset = fits ? 0 : margin - (vertical ? viewport->y : viewport->x);
}
