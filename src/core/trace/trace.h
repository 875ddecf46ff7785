/* A search's history: what was true of any cell after any step so far.
 *
 * This is an interface. A search of our own answers it from its working memory
 * (core/search/packed-trace.h), and any other from a list of what happened (core/trace/log.h).
 *
 * At step 0 only the starts are waiting. No query may name a step past gw_trace_get_steps(). */
#pragma once

#include "core/grid/path.h"
#include "core/rules/rules.h"
#include "core/trace/sample.h"

typedef struct GwTrace GwTrace;

/* Never 0, and different for every trace, so that a painter can tell when its cache is stale. */
guint gw_trace_get_serial (const GwTrace *trace);

const GwGrid *gw_trace_get_grid (const GwTrace *trace);
const GwRules *gw_trace_get_rules (const GwTrace *trace);
GwNotation gw_trace_get_notation (const GwTrace *trace);
guint gw_trace_get_steps (const GwTrace *trace);
guint gw_trace_get_n_sides (const GwTrace *trace);

/* The cells that @side begins with, and those that it looks for. A flood looks for none. */
const GwMarkers *gw_trace_get_origins (const GwTrace *trace, GwSideId side);
const GwMarkers *gw_trace_get_targets (const GwTrace *trace, GwSideId side);

/* Whether @side spreads from the ends, against the moves, so that parents lead to an end. */
gboolean gw_trace_walks_backward (const GwTrace *trace, GwSideId side);

/* For our own flood from several markers: by GwIndex, the place of the one that each visited cell
 * belongs to. Otherwise NULL. */
const guint8 *gw_trace_get_owners (const GwTrace *trace);

#define gw_trace_cell_text(trace, cell) gw_cell_text (gw_trace_get_notation (trace), cell)

/* Which side took @step, and which cell it expanded. Steps count from 1, and the sides take
 * turns. */
GwSideId gw_trace_get_side (const GwTrace *trace, guint step);
GwPoint gw_trace_get_expanded (const GwTrace *trace, guint step);

/* Whether @step, which may be 0, takes a cell that its side is looking for. */
gboolean gw_trace_takes_target (const GwTrace *trace, guint step);

/* The steps up to @step, less such a one if the rules do not count it. */
guint gw_trace_count_expanded (const GwTrace *trace, guint step);

GwStep gw_trace_get_step (const GwTrace *trace, guint number);
GwVisit gw_trace_cell_at (const GwTrace *trace, GwSideId side, GwPoint cell, guint step);
guint gw_trace_count_waiting (const GwTrace *trace, GwSideId side, guint step);

/* The route by which @side reached @cell, or its last @max_cells cells. NULL if @cell is unseen, or
 * memory is short. */
GwPath *gw_trace_route_to (const GwTrace *trace, GwSideId side, GwPoint cell, guint step,
                           guint max_cells);

/* The same for the cell that @step expanded. NULL at step 0. */
GwPath *gw_trace_route_of_step (const GwTrace *trace, guint step, guint max_cells);

/* The fast ways to ask about many cells. */
void gw_trace_sample (const GwTrace *trace, GwSideId side, guint step, const GwIndex *cells,
                      gsize n_cells, GwSample *samples);
void gw_trace_read_cell_times (const GwTrace *trace, GwSideId side, const GwIndex *cells,
                               gsize n_cells, GwCellTimes *times);
GwStepTimes gw_trace_get_step_times (const GwTrace *trace, GwSideId side, guint step);
