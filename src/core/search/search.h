/* The resumable stepper. The window, the command line and the benchmark all use this one.
 *
 * A search owns the memory for one grid and one set of rules, and can answer any number of queries
 * in turn, each at the cost of the cells that it touches. */
#pragma once

#include "core/search/outcome.h"
#include "core/trace/trace.h"

typedef struct GwSearch GwSearch;

/* Refuses what gw_rules_check() does. */
GwSearch *gw_search_new (GwGrid *grid, const GwRules *rules, GError **error);
void gw_search_free (GwSearch *search);

/* For a caller that must not stall. Before it advances, such a search must be prepared, a slice at
 * a time, until that returns FALSE. */
GwSearch *gw_search_new_unprepared (GwGrid *grid, const GwRules *rules, GError **error);
gboolean gw_search_prepare (GwSearch *search);

/* Forgets the last query and stands at step 0 of a new one. Both cells must be open. */
void gw_search_begin (GwSearch *search, GwPoint start, GwPoint end);

/* Takes up to @max_steps steps: fewer, or even none, once it has done so much work that the caller
 * should look at its clock. */
GwOutcome gw_search_advance (GwSearch *search, guint max_steps);

GwOutcome gw_search_finish (GwSearch *search);

const GwTrace *gw_search_get_trace (const GwSearch *search);

/* The most cells that have waited at once. */
guint gw_search_get_largest_frontier (const GwSearch *search);

/* The cells that jumps have passed over or stopped at; 0 for a search that does not jump. */
guint64 gw_search_get_scanned (const GwSearch *search);

/* Once the outcome is GW_FOUND: does a slice of building the path, and gives GW_FOUND when that is
 * done. */
GwOutcome gw_search_trace_back (GwSearch *search);

/* Does the rest of that. Returns NULL when memory is short. */
GwPath *gw_search_build_path (GwSearch *search);
GwCost gw_search_get_path_cost (const GwSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSearch, gw_search_free)
