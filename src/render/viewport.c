#include "render/viewport.h"

#include <math.h>

#define PLAIN_MARGIN 10
/* This is far outside any map, but small enough that arithmetic on it cannot overflow. */
#define FAR_AWAY 1e6

static double
margin_for (const GwViewport *viewport, gboolean vertical)
{
  if (!viewport->has_rulers)
    return PLAIN_MARGIN;
  return round (((vertical ? GW_RULER_HEIGHT : GW_RULER_WIDTH) + 2) * viewport->magnification);
}

static double
round_size (const GwViewport *viewport, double size, double (*to_whole) (double))
{
  double pixels = size * viewport->scale;

  return pixels >= GW_WHOLE_CELL_SIZE ? to_whole (pixels) / viewport->scale : size;
}

static double
fitted_size (const GwViewport *viewport)
{
  double width = MAX (viewport->width - 2 * margin_for (viewport, FALSE), 1);
  double height = MAX (viewport->height - 2 * margin_for (viewport, TRUE), 1);

  return round_size (viewport, MIN (width / viewport->columns, height / viewport->rows), floor);
}

static double
clamp_axis (double origin, double map_length, double length, double margin, double scale)
{
  /* The slack absorbs rounding in a fitted size. */
  if (map_length + 2 * margin <= length + 1e-6)
    return floor ((length - map_length) / 2 * scale + 1e-6) / scale;
  return CLAMP (origin, length - margin - map_length, margin);
}

static void
clamp_pan (GwViewport *viewport)
{
  double size = viewport->cell_size;

  viewport->x = clamp_axis (viewport->x, viewport->columns * size, viewport->width,
                            margin_for (viewport, FALSE), viewport->scale);
  viewport->y = clamp_axis (viewport->y, viewport->rows * size, viewport->height,
                            margin_for (viewport, TRUE), viewport->scale);
}

GwViewport
gw_viewport_new (int columns, int rows, double width, double height)
{
  GwViewport viewport = { .columns = MAX (columns, 1),
                          .rows = MAX (rows, 1),
                          .fitted = TRUE,
                          .has_rulers = TRUE,
                          .magnification = 1,
                          .scale = 1 };

  gw_viewport_resize (&viewport, width, height);
  return viewport;
}

GwViewport
gw_viewport_new_around (int columns, int rows, double cell_size, gboolean has_rulers)
{
  GwViewport viewport = { .columns = columns,
                          .rows = rows,
                          .cell_size = cell_size,
                          .wanted_size = cell_size,
                          .has_rulers = has_rulers,
                          .magnification = 1,
                          .scale = 1 };

  viewport.x = margin_for (&viewport, FALSE);
  viewport.y = margin_for (&viewport, TRUE);
  viewport.width = ceil (columns * cell_size) + 2 * viewport.x;
  viewport.height = ceil (rows * cell_size) + 2 * viewport.y;
  return viewport;
}

void
gw_viewport_magnify (GwViewport *viewport, double magnification)
{
  if (magnification == viewport->magnification)
    return;
  viewport->magnification = magnification;
  gw_viewport_fit (viewport);
}

void
gw_viewport_set_scale (GwViewport *viewport, double scale)
{
  g_return_if_fail (scale > 0);

  if (scale == viewport->scale)
    return;
  viewport->scale = scale;
  gw_viewport_zoom (viewport, viewport->fitted ? 0 : 1, viewport->width / 2, viewport->height / 2);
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
  double wanted = MIN (viewport->wanted_size * factor, GW_MAX_CELL_SIZE * viewport->magnification);
  double size = round_size (viewport, wanted, round);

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
                                    margin_for (viewport, FALSE)),
                   shift_to_reveal (viewport->y + cell.y * size, size, viewport->height,
                                    margin_for (viewport, TRUE)));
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
  double margin = margin_for (viewport, vertical);
  double length = vertical ? viewport->height : viewport->width;
  double whole = (vertical ? viewport->rows : viewport->columns) * viewport->cell_size + 2 * margin;
  gboolean fits = viewport->fitted || whole <= length;

  *extent = fits ? length : whole;
  *offset = fits ? 0 : margin - (vertical ? viewport->y : viewport->x);
}
