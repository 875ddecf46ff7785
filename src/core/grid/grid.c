#include "core/grid/grid.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/memory.h"

gboolean
gw_grid_check_size (gint64 width, gint64 height, GError **error)
{
  g_autofree char *size = NULL;

  if (width >= 1 && height >= 1 && width <= GW_MAX_SIDE && height <= GW_MAX_SIDE)
    return TRUE;

  size = g_strdup_printf ("%" G_GINT64_FORMAT " × %" G_GINT64_FORMAT, width, height);
  return gw_fail (error, width < 1 || height < 1 ? GW_ERROR_INVALID : GW_ERROR_LIMIT,
                  /* Translators: %s is a size such as “5000 × 20”. */
                  _ ("The map is %s cells, but each side must be from 1 to %d cells."), size,
                  GW_MAX_SIDE);
}

static GwGrid *
new_all_walls (int width, int height, GError **error)
{
  static int n_grids_made;
  g_autoptr (GwGrid) grid = g_new0 (GwGrid, 1);

  g_atomic_ref_count_init (&grid->references);
  grid->width = width;
  grid->height = height;
  grid->stride = width + 2;
  grid->last_version = (guint64) g_atomic_int_add (&n_grids_made, 1) << 40;
  grid->row_versions = g_new (guint64, height);
  for (int y = 0; y < height; y++)
    grid->row_versions[y] = grid->last_version;
  grid->cells = gw_try_alloc_cells (gw_grid_n_indices (grid), 1);
  if (grid->cells == NULL)
    return gw_fail_memory_null (error);
  return g_steal_pointer (&grid);
}

GwGrid *
gw_grid_new (int width, int height, GError **error)
{
  GwGrid *grid;

  if (!gw_grid_check_size (width, height, error))
    return NULL;

  grid = new_all_walls (width, height, error);
  for (int y = 0; grid != NULL && y < height; y++)
    memset (grid->cells + gw_grid_index (grid, (GwPoint){ 0, y }), GW_OPEN, width);
  return grid;
}

GwGrid *
gw_grid_ref (GwGrid *grid)
{
  g_atomic_ref_count_inc (&grid->references);
  return grid;
}

void
gw_grid_unref (GwGrid *grid)
{
  if (!g_atomic_ref_count_dec (&grid->references))
    return;
  g_free (grid->cells);
  g_free (grid->row_versions);
  g_free (grid);
}

gboolean
gw_grid_make_writable (GwGrid **grid, GError **error)
{
  GwGrid *shared = *grid;
  GwGrid *copy;

  if (g_atomic_ref_count_compare (&shared->references, 1))
    return TRUE;

  copy = new_all_walls (shared->width, shared->height, error);
  if (copy == NULL)
    return FALSE;

  memcpy (copy->cells, shared->cells, gw_grid_n_indices (shared));
  memcpy (copy->row_versions, shared->row_versions, shared->height * sizeof (guint64));
  copy->n_walls = shared->n_walls;
  copy->n_terrain = shared->n_terrain;
  copy->n_dear = shared->n_dear;
  gw_grid_unref (shared);
  *grid = copy;
  return TRUE;
}

void
gw_grid_set_span (GwGrid *grid, GwPoint first, const guint8 *values, int n_values)
{
  guint8 *cells = grid->cells + gw_grid_index (grid, first);

  /* A row is short enough for these, and the narrower they are, the more cells go at once. */
  gint16 walls = 0, terrain = 0, dear = 0;

  if (memcmp (cells, values, n_values) == 0)
    return;
  for (int i = 0; i < n_values; i++)
  {
    walls = (gint16) (walls + (values[i] == GW_WALL) - (cells[i] == GW_WALL));
    terrain = (gint16) (terrain + (values[i] > GW_OPEN) - (cells[i] > GW_OPEN));
    dear = (gint16) (dear + (values[i] > GW_MAX_DIGIT_TERRAIN) - (cells[i] > GW_MAX_DIGIT_TERRAIN));
  }
  memcpy (cells, values, n_values);
  grid->row_versions[first.y] = ++grid->last_version;
  grid->n_walls += walls;
  grid->n_terrain += terrain;
  grid->n_dear += dear;
}

void
gw_grid_set (GwGrid *grid, GwPoint cell, guint8 value)
{
  g_return_if_fail (gw_grid_contains (grid, cell) && value <= GW_MAX_TERRAIN);

  gw_grid_set_span (grid, cell, &value, 1);
}

void
gw_grid_set_row (GwGrid *grid, int y, const guint8 *values)
{
  g_return_if_fail (y >= 0 && y < grid->height);

  gw_grid_set_span (grid, (GwPoint){ 0, y }, values, grid->width);
}

gboolean
gw_grid_equal (const GwGrid *a, const GwGrid *b)
{
  return a->width == b->width && a->height == b->height
         && memcmp (a->cells, b->cells, gw_grid_n_indices (a)) == 0;
}
