/* Chooses a start and an end for a map that came without them. */

#include "core/map/map.h"

#include "base/error.h"
#include "base/memory.h"

/* A flood uses only straight moves, so what it connects is connected under every rule. */
typedef struct
{
  const GwGrid *grid;
  guint8 *unvisited;
  GwIndex *queue;
} Flood;

static void
reset_flood (Flood *flood)
{
  memcpy (flood->unvisited, flood->grid->cells, gw_grid_n_indices (flood->grid));
}

/* Returns the size of @origin's region. The farthest cell is the last of that many in the queue. */
static guint
flood_from (Flood *flood, GwIndex origin)
{
  const int offsets[] = { 1, -1, flood->grid->stride, -flood->grid->stride };
  guint tail = 0;

  flood->queue[tail++] = origin;
  flood->unvisited[origin] = 0;
  for (guint head = 0; head < tail; head++)
    for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      GwIndex next = flood->queue[head] + offsets[i];

      if (flood->unvisited[next])
      {
        flood->unvisited[next] = 0;
        flood->queue[tail++] = next;
      }
    }
  return tail;
}

static GwPoint
find_farthest_from (Flood *flood, GwPoint origin)
{
  guint size;

  reset_flood (flood);
  size = flood_from (flood, gw_grid_index (flood->grid, origin));
  return gw_grid_point (flood->grid, flood->queue[size - 1]);
}

static GwPoint
find_far_cell_of_largest_region (Flood *flood)
{
  GwIndex far_cell = 0;
  guint largest = 0;

  reset_flood (flood);
  for (GwIndex cell = 0; cell < gw_grid_n_indices (flood->grid); cell++)
  {
    guint size = flood->unvisited[cell] ? flood_from (flood, cell) : 0;

    if (size > largest)
    {
      largest = size;
      far_cell = flood->queue[size - 1];
    }
  }
  return gw_grid_point (flood->grid, far_cell);
}

static void
place_markers (GwMap *map, Flood *flood)
{
  GwPoint cell = gw_map_get_start (map);
  GwMarkers *missing = map->starts.count == 0 ? &map->starts : &map->ends;

  if (map->starts.count == 0)
    cell = gw_grid_get (map->grid, gw_map_get_end (map)) != GW_WALL
               ? gw_map_get_end (map)
               : find_far_cell_of_largest_region (flood);
  gw_markers_add (missing, GW_MARKER_START, find_farthest_from (flood, cell), NULL);
  if (map->ends.count == 0)
    map->ends = GW_MARKERS_OF (cell);
}

gboolean
gw_map_place_missing_markers (GwMap *map, GError **error)
{
  g_autofree guint8 *unvisited = NULL;
  g_autofree GwIndex *queue = NULL;

  if (map->starts.count > 0 && map->ends.count > 0)
    return TRUE;

  if (gw_grid_n_open (map->grid) == 0)
  {
    if (!gw_grid_make_writable (&map->grid, error))
      return FALSE;
    gw_grid_set (map->grid, (GwPoint){ 0, 0 }, GW_OPEN);
  }

  unvisited = gw_try_alloc_cells (gw_grid_n_indices (map->grid), 1);
  queue = gw_try_alloc_cells (gw_grid_n_open (map->grid), sizeof *queue);
  if (unvisited == NULL || queue == NULL)
    return gw_fail_memory (error);

  place_markers (map, &(Flood){ map->grid, unvisited, queue });
  return TRUE;
}
