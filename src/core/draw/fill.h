/* Gives a whole region another value, in time in proportion to the map. */
#pragma once

#include "base/job.h"
#include "core/grid/grid.h"

/* The region is the cells that have the value of @seed, and are joined to it by straight moves.
 * @grid is left as it is, so this may run on any thread. */
GwGrid *gw_grid_new_filled (GwGrid *grid, GwPoint seed, guint8 value, const GwJob *job,
                            GError **error);
