/* A search's history: what was true of any cell after any step so far.
 *
 * This is an interface. A search of our own answers it from its working memory
 * (core/search/packed-trace.h), and any other from a list of what happened (core/trace/log.h).
 *
 * At step 0 only the start is waiting. No query may name a step past gw_trace_get_steps(). */
#pragma once

#include "core/grid/path.h"
#include "core/rules/rules.h"

typedef struct GwTrace GwTrace;

typedef enum
{
  GW_FORWARD,  /* from the start */
  GW_BACKWARD, /* from the end, in a search that has two sides */
} GwSideId;

typedef enum
{
  GW_CELL_UNSEEN,
  GW_CELL_WAITING,
  GW_CELL_VISITED,
} GwCellState;

/* A cell as one side of a search knew it after some step. Only @state means anything if it is
 * unseen. */
typedef struct
{
  GwCellState state;
  GwPoint cell;
  GwPoint parent;      /* GW_NOWHERE for the cell that the side began with */
  guint reached_step;  /* when it was first offered */
  guint queued_step;   /* when it took its present place in the frontier */
  guint expanded_step; /* 0 while it is waiting */
  GwCost g;            /* under GW_PROMISE_FEWEST_MOVES, the moves times GW_COST_STRAIGHT */
  GwCost h;            /* unweighted; 0 where the search has none */
  GwCost f;
} GwVisit;

/* Never 0, and different for every trace, so that a painter can tell when its cache is stale. */
guint gw_trace_get_serial (const GwTrace *trace);

const GwGrid *gw_trace_get_grid (const GwTrace *trace);
const GwRules *gw_trace_get_rules (const GwTrace *trace);
guint gw_trace_get_steps (const GwTrace *trace);
guint gw_trace_get_n_sides (const GwTrace *trace);

/* Which side took @step, and which cell it expanded. Steps count from 1, and the sides take
 * turns. */
GwSideId gw_trace_get_side (const GwTrace *trace, guint step);
GwPoint gw_trace_get_expanded (const GwTrace *trace, guint step);

GwVisit gw_trace_cell_at (const GwTrace *trace, GwSideId side, GwPoint cell, guint step);
guint gw_trace_count_waiting (const GwTrace *trace, GwSideId side, guint step);

/* The route by which @side reached @cell, or its last @max_cells cells. NULL if @cell is unseen, or
 * memory is short. */
GwPath *gw_trace_route_to (const GwTrace *trace, GwSideId side, GwPoint cell, guint step,
                           guint max_cells);

/* The same for the cell that @step expanded. NULL at step 0. */
GwPath *gw_trace_route_of_step (const GwTrace *trace, guint step, guint max_cells);

/* What a painter needs of a cell: its state, and for a visited cell its g in whole units. */
typedef struct
{
  guint32 state : 2; /* GwCellState */
  guint32 distance : 30;
} GwSample;

/* The fast way to ask about many cells. */
void gw_trace_sample (const GwTrace *trace, GwSideId side, guint step, const GwIndex *cells,
                      gsize n_cells, GwSample *samples);

/* When a cell first joins the frontier, and when it first leaves it. These times do not depend on
 * the step that is shown, so a painter can keep them between frames. They are on clocks of the back
 * end's choosing, and mean something only beside a GwStepTimes. */
typedef struct
{
  guint32 joins, leaves; /* GW_NEVER if that has not happened yet */
  guint32 distance;
} GwCellTimes;

#define GW_NEVER G_MAXUINT32

/* What those two clocks read after some step. */
typedef struct
{
  guint32 joined, left;
} GwStepTimes;

void gw_trace_read_cell_times (const GwTrace *trace, GwSideId side, const GwIndex *cells,
                               gsize n_cells, GwCellTimes *times);
GwStepTimes gw_trace_get_step_times (const GwTrace *trace, GwSideId side, guint step);

/* A cell that has been visited and is waiting again counts as visited. */
static inline GwCellState
gw_cell_state_from_times (GwCellTimes cell, GwStepTimes step)
{
  return (cell.joins <= step.joined) + (cell.leaves <= step.left);
}
