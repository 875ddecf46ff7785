/* Checks on a path that need no rules. */
#pragma once

#include "core/grid/path.h"

static inline gboolean
has_loop (const GwGrid *grid, const GwPath *path)
{
  g_autofree guint8 *times_entered = g_new0 (guint8, gw_grid_n_indices (grid));

  for (guint i = 0; i < path->n_cells; i++)
    if (times_entered[gw_grid_index (grid, gw_path_get (path, i))]++ > 0)
      return TRUE;
  return FALSE;
}

/* @want is an array of GwPoint. */
static inline void
assert_path_is (const GwPath *path, const GArray *want)
{
  g_assert_cmpuint (path->n_cells, ==, want->len);
  for (guint i = 0; i < want->len; i++)
    g_assert_true (gw_point_equal (gw_path_get (path, i), g_array_index (want, GwPoint, i)));
}
