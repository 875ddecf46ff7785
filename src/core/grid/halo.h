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
  int first_stale, end_stale; /* the rows that have yet to be worked out */
} GwHalo;

/* Works out one slice of the rows, so on a large map it takes more calls to be whole.
 * @radius is in cells, from centre to centre. The time is in proportion to the rows, whatever the
 * radius. Fails when memory is short, and is then empty. */
gboolean gw_halo_update (GwHalo *halo, const GwGrid *grid, double radius, GError **error);

static inline gboolean
gw_halo_is_whole (const GwHalo *halo)
{
  return halo->first_stale >= halo->end_stale;
}

void gw_halo_clear (GwHalo *halo);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwHalo, gw_halo_clear)
