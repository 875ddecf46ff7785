/* The cells that were waiting on one side after some step, first to leave first.
 *
 * A queue or a stack is read only as far as it is asked for, so its length does not matter. The
 * trace may advance meanwhile, but must outlive the frontier. */
#pragma once

#include "core/trace/trace.h"

typedef struct GwFrontier GwFrontier;

GwFrontier *gw_frontier_new (const GwTrace *trace, GwSideId side, guint step);
void gw_frontier_free (GwFrontier *frontier);

guint gw_frontier_get_length (const GwFrontier *frontier);
GwPoint gw_frontier_get (GwFrontier *frontier, guint position);

/* Reaching a cell deep in a stack can mean crossing the whole map. For a caller that must not
 * stall, this looks at up to @effort more visited cells. It returns how many entries can now be
 * read without delay. */
guint gw_frontier_read_on (GwFrontier *frontier, guint effort);

/* Looks among the first @limit cells. */
gboolean gw_frontier_find (GwFrontier *frontier, GwPoint cell, guint limit, guint *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFrontier, gw_frontier_free)
