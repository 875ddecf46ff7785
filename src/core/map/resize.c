/* Gives a map another size. */
#include "core/map/map.h"

/* Returns GW_NOWHERE if only @taken is open. A tie goes to the last cell in reading order. */
static GwPoint
find_nearest_open (const GwGrid *grid, GwPoint to, GwPoint taken)
{
  GwPoint nearest = GW_NOWHERE;
  int least = G_MAXINT;

  for (int y = grid->height - 1; y >= 0; y--)
    for (int x = grid->width - 1; x >= 0 && ABS (y - to.y) < least; x--)
    {
      int distance = ABS (x - to.x) + ABS (y - to.y);

      if (distance < least && gw_grid_row (grid, y)[x] != GW_WALL
          && !gw_point_equal ((GwPoint){ x, y }, taken))
      {
        nearest = (GwPoint){ x, y };
        least = distance;
      }
    }
  return nearest;
}

static void
bring_inside (GwGrid *grid, GwMarkers *markers, GwPoint other)
{
  for (guint i = markers->count; i > 0 && markers->count > 1; i--)
    if (!gw_grid_contains (grid, markers->cells[i - 1]))
      gw_markers_remove (markers, i - 1);

  GwPoint *marker = markers->cells;
  GwPoint edge = { MIN (marker->x, grid->width - 1), MIN (marker->y, grid->height - 1) };

  if (markers->count == 0 || gw_point_equal (*marker, edge))
    return;
  if (gw_grid_n_open (grid) == 0)
    gw_grid_set (grid, edge, GW_OPEN);
  *marker = find_nearest_open (grid, edge, other);
  if (!gw_point_is_somewhere (*marker))
    *marker = other;
}

GwMap *
gw_map_new_resized (const GwMap *map, int width, int height, GError **error)
{
  GwGrid *grid = gw_grid_new (width, height, error);
  guint8 row[GW_MAX_SIDE];
  GwMap *resized;

  if (grid == NULL)
    return NULL;

  memset (row, GW_OPEN, sizeof row);
  for (int y = 0; y < MIN (height, map->grid->height); y++)
  {
    memcpy (row, gw_grid_row (map->grid, y), map->grid->width);
    gw_grid_set_row (grid, y, row);
  }

  resized = gw_map_copy (map);
  gw_grid_unref (resized->grid);
  resized->grid = grid;
  bring_inside (grid, &resized->starts, gw_map_get_end (resized));
  bring_inside (grid, &resized->ends, gw_map_get_start (resized));
  gw_scale_add_rows (&resized->scale, height - map->grid->height);
  return resized;
}
