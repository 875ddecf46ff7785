/* A printed maze often has no marks, only a way in and a way out. */

#include "core/map/map.h"

/* Places count clockwise from the top left corner, and wrap around. */
static GwPoint
get_border_cell (const GwGrid *grid, int place)
{
  int right = grid->width - 1, bottom = grid->height - 1;

  place %= 2 * (right + bottom);
  if (place < right)
    return (GwPoint){ place, 0 };
  if (place < right + bottom)
    return (GwPoint){ right, place - right };
  if (place < 2 * right + bottom)
    return (GwPoint){ 2 * right + bottom - place, bottom };
  return (GwPoint){ 0, 2 * (right + bottom) - place };
}

static gboolean
is_open (const GwGrid *grid, int place)
{
  return gw_grid_get (grid, get_border_cell (grid, place)) != GW_WALL;
}

gboolean
gw_grid_find_openings (const GwGrid *grid, GwPoint *first, GwPoint *second)
{
  int length = 2 * (grid->width + grid->height - 2), n_open = 0, count = 0;
  GwPoint middles[2];

  if (grid->width < 3 || grid->height < 3)
    return FALSE;
  for (int place = 0; place < length; place++)
  {
    int width = 0;

    if (is_open (grid, place))
      continue;
    while (is_open (grid, place + 1 + width))
      width++;
    if (width > 0 && count++ < 2)
      middles[count - 1] = get_border_cell (grid, place + 1 + (width - 1) / 2);
    n_open += width;
  }
  if (count != 2 || 3 * n_open > length)
    return FALSE;

  gboolean is_swapped = gw_grid_index (grid, middles[0]) > gw_grid_index (grid, middles[1]);

  *first = middles[is_swapped];
  *second = middles[!is_swapped];
  return TRUE;
}
