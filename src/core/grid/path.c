#include "core/grid/path.h"

/* A GAtomicRcBox would abort when memory is short. */
GwPath *
gw_path_try_new (guint n_cells)
{
  GwPath *path = g_try_malloc (sizeof (GwPath) + n_cells * sizeof (GwPathCell));

  if (path == NULL)
    return NULL;

  g_atomic_ref_count_init (&path->references);
  path->n_cells = n_cells;
  return path;
}

GwPath *
gw_path_ref (GwPath *path)
{
  g_atomic_ref_count_inc (&path->references);
  return path;
}

void
gw_path_unref (GwPath *path)
{
  if (g_atomic_ref_count_dec (&path->references))
    g_free (path);
}

GwCost
gw_move_cost (const GwGrid *grid, const GwMoveCosts *costs, GwPoint from, GwPoint to)
{
  GwCost price = from.x != to.x && from.y != to.y ? costs->diagonal : costs->straight;
  int length = MAX (ABS (to.x - from.x), ABS (to.y - from.y));

  return price * (GwCost) length * grid->cells[gw_grid_index (grid, to)];
}

/* This has no branches, so that the compiler can vectorise it. */
static GwCost
count_plain_cost (const GwPath *path, const GwMoveCosts *costs)
{
  guint n_diagonal = 0;

  for (gsize i = 1; i < path->n_cells; i++)
    n_diagonal +=
        (path->cells[i].x != path->cells[i - 1].x) & (path->cells[i].y != path->cells[i - 1].y);
  return n_diagonal * costs->diagonal + (path->n_cells - 1 - n_diagonal) * costs->straight;
}

GwCost
gw_path_cost (const GwPath *path, const GwGrid *grid, const GwMoveCosts *costs)
{
  GwCost cost = 0;

  if (grid->n_terrain == 0)
    return count_plain_cost (path, costs);
  for (guint i = 1; i < path->n_cells; i++)
    cost += gw_move_cost (grid, costs, gw_path_get (path, i - 1), gw_path_get (path, i));
  return cost;
}

void
gw_path_reverse (GwPath *path)
{
  for (GwPathCell *a = path->cells, *b = a + path->n_cells - 1; a < b; a++, b--)
  {
    GwPathCell swapped = *a;

    *a = *b;
    *b = swapped;
  }
}

void
gw_path_cut_loops (GwPath *path, const GwGrid *grid)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  guint n_kept = 0;

  for (guint i = 0; i < path->n_cells; i++)
  {
    GwPoint cell = gw_path_get (path, i);

    while (!g_hash_table_add (kept, GUINT_TO_POINTER (gw_grid_index (grid, cell))))
      g_hash_table_remove (kept,
                           GUINT_TO_POINTER (gw_grid_index (grid, gw_path_get (path, --n_kept))));
    gw_path_set (path, n_kept++, cell);
  }
  path->n_cells = n_kept;
}
