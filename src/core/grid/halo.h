/* A grid as an agent of some radius finds it: every cell that is too near a wall is a wall too.
 *
 * It remembers what it was made from, so after an edit only the rows nearby are worked out again.
 * It is a plain value that starts as zeros and must be cleared. */
#pragma once

#include "core/grid/grid.h"

typedef struct
{
  GwGrid *grid;             /* NULL if the radius is too small to block anything */
  guint64 *source_versions; /* of each row of the grid that it was made from */
  guint squared_radius;
} GwHalo;

/* @radius is in cells, from centre to centre. The time is in proportion to the rows that are worked
 * out, whatever the radius. Fails when memory is short, and is then empty. */
gboolean gw_halo_update (GwHalo *halo, const GwGrid *grid, double radius, GError **error);

void gw_halo_clear (GwHalo *halo);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwHalo, gw_halo_clear)
