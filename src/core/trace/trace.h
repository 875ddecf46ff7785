/* A search's history: what was true of any cell after any step computed so far.
 *
 * Step 0 is the frontier holding the start alone. No query takes a step past gw_trace_get_steps().
 * A trace belongs to its search, and grows as that advances. */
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
  GwPoint parent;      /* GW_NOWHERE for the side's origin */
  guint reached_step;  /* when it was first offered */
  guint queued_step;   /* when it took its present place in the frontier */
  guint expanded_step; /* 0 while it is waiting */
  GwCost g;            /* under GW_PROMISE_FEWEST_MOVES, the moves times GW_COST_STRAIGHT */
  GwCost h;            /* unweighted; 0 where the search has none */
  GwCost f;
} GwVisit;

/* What a painter needs of a cell: its state, and for a visited cell its g in whole units. */
typedef struct
{
  guint32 state : 2; /* GwCellState */
  guint32 distance : 30;
} GwSample;

/* Enough to sample a cell at any step that had been computed when it was read. The fields are the
 * search's own. */
typedef struct
{
  guint32 joins, leaves;
  guint32 distance;
} GwCellTimes;

/* A step, in the terms of a GwCellTimes. */
typedef struct
{
  guint32 joined, left;
} GwStepTimes;

/* Never 0, and different for every query of every search. */
guint gw_trace_get_serial (const GwTrace *trace);

const GwGrid *gw_trace_get_grid (const GwTrace *trace);
const GwRules *gw_trace_get_rules (const GwTrace *trace);
guint gw_trace_get_steps (const GwTrace *trace);
guint gw_trace_get_n_sides (const GwTrace *trace);

/* Which side took @step, and which cell it expanded. Steps count from 1. */
GwSideId gw_trace_get_side (const GwTrace *trace, guint step);
GwPoint gw_trace_get_expanded (const GwTrace *trace, guint step);

GwVisit gw_trace_cell_at (const GwTrace *trace, GwSideId side, GwPoint cell, guint step);

/* The fast way to ask about many cells. */
void gw_trace_sample (const GwTrace *trace, GwSideId side, guint step, const GwIndex *cells,
                      gsize n_cells, GwSample *samples);

/* The same in two halves, for cells that are sampled again and again. */
void gw_trace_read_cell_times (const GwTrace *trace, GwSideId side, const GwIndex *cells,
                               gsize n_cells, GwCellTimes *times);
GwStepTimes gw_trace_get_step_times (const GwTrace *trace, GwSideId side, guint step);

static inline GwCellState
gw_cell_state_from_times (GwCellTimes cell, GwStepTimes step_times)
{
  return (cell.joins <= step_times.joined) + (cell.leaves <= step_times.left);
}

guint gw_trace_count_waiting (const GwTrace *trace, GwSideId side, guint step);

/* The route from @side's origin to @cell, or its last @max_cells cells. NULL if @cell is unseen, or
 * memory is short. */
GwPath *gw_trace_route_to (const GwTrace *trace, GwSideId side, GwPoint cell, guint step,
                           guint max_cells);
