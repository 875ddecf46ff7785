/* What a back end of GwTrace provides. Private to core.
 *
 * A back end's struct begins with a GwTrace. Its functions are those of trace.h and frontier.h,
 * whose wrappers have already checked the arguments. */
#pragma once

#include "core/grid/markers.h"
#include "core/grid/path.h"
#include "core/rules/rules.h"
#include "core/trace/sample.h"

typedef struct GwTrace GwTrace;
typedef struct GwFrontier GwFrontier;

struct GwFrontier
{
  const GwTrace *trace;
  GwSideId side;
  guint step;
  guint length;
  GArray *listed; /* of GwIndex, first to leave first */

  /* Optional, for a back end that does not list every cell at once. The first gives a cell that
   * need not be listed. The second lists some more, and has @cursor to keep its place. */
  GwIndex (*get) (const GwFrontier *frontier, guint position);
  void (*list_more) (GwFrontier *frontier);
  GwIndex cursor;
};

typedef struct
{
  guint (*get_steps) (const GwTrace *trace);
  GwPoint (*get_expanded) (const GwTrace *trace, guint step);
  guint (*count_waiting) (const GwTrace *trace, GwSideId side, guint step);
  GwPath *(*route_to) (const GwTrace *trace, GwSideId side, GwPoint cell, guint step,
                       guint max_cells);

  /* These fill in what the wrapper cannot: all of a visit but its cell, h and f; the neighbours of
   * a step; and the cells of a frontier. */
  void (*fill_visit) (const GwTrace *trace, GwSideId side, guint step, GwVisit *visit);
  void (*fill_step) (const GwTrace *trace, guint number, GwStep *step);
  void (*fill_frontier) (GwFrontier *frontier);

  /* These take many cells in one call, so the interface costs a painter nothing. */
  void (*sample) (const GwTrace *trace, GwSideId side, guint step, const GwIndex *cells,
                  gsize n_cells, GwSample *samples);
  void (*read_cell_times) (const GwTrace *trace, GwSideId side, const GwIndex *cells, gsize n_cells,
                           GwCellTimes *times);
  GwStepTimes (*get_step_times) (const GwTrace *trace, GwSideId side, guint step);
} GwTraceBackend;

struct GwTrace
{
  const GwTraceBackend *backend;
  GwGrid *grid; /* the back end holds a reference */
  GwRules rules;
  guint n_sides;
  guint serial;
  GwMarkers origins[2]; /* the cells that each side begins with, and the other looks for */
  guint8 *owners;       /* see gw_trace_get_owners() */
};

void gw_trace_init (GwTrace *trace, const GwTraceBackend *backend, GwGrid *grid,
                    const GwRules *rules);

/* Call this for each new query. It gives the trace a new serial. */
void gw_trace_begin (GwTrace *trace, const GwMarkers *starts, const GwMarkers *ends);
