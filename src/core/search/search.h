/* A search that can be paused after any step. The window, the command line and the benchmark all
 * use it.
 *
 * A search owns the memory for one grid and one set of rules, and can answer any number of queries
 * in turn, each at the cost of the cells that it touches. */
#pragma once

#include "core/search/outcome.h"
#include "core/trace/trace.h"

typedef struct GwSearch GwSearch;

/* @grid has any halo as walls. Fails if gw_rules_check() does, or if memory is short. */
GwSearch *gw_search_new (GwGrid *grid, const GwRules *rules, GError **error);
void gw_search_free (GwSearch *search);

/* These are for a caller that must not stall. It must call gw_search_prepare(), which does one
 * slice of the work, until that returns FALSE. */
GwSearch *gw_search_new_unprepared (GwGrid *grid, const GwRules *rules, GError **error);
gboolean gw_search_prepare (GwSearch *search);

/* Forgets the last query and stands at step 0 of a new one. The markers must be as
 * gw_map_new_searchable() requires. */
void gw_search_begin (GwSearch *search, const GwMarkers *starts, const GwMarkers *ends);

/* Takes up to @max_steps steps: fewer, or even none, once it has done so much work that the caller
 * should look at its clock. */
GwOutcome gw_search_advance (GwSearch *search, guint max_steps);

GwOutcome gw_search_finish (GwSearch *search);

const GwTrace *gw_search_get_trace (const GwSearch *search);

/* The most cells that have waited at once. */
guint gw_search_get_largest_frontier (const GwSearch *search);

/* The cells that jumps have passed over or stopped at; 0 for a search that does not jump. */
guint64 gw_search_get_scanned (const GwSearch *search);

/* Builds another slice of the path that was found, and returns GW_FOUND once it is whole. */
GwOutcome gw_search_build_path_slice (GwSearch *search);

/* Builds the rest of the path. Returns NULL when memory is short. */
GwPath *gw_search_build_path (GwSearch *search);
GwCost gw_search_get_path_cost (const GwSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSearch, gw_search_free)
