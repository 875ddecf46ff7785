/* The back end of GwTrace that is a search's own working memory, so that keeping the history costs
 * the search almost nothing. Private to core. */
#pragma once

#include "core/search/side.h"
#include "core/trace/backend.h"

typedef struct
{
  GwTrace trace;
  GwMoves moves;
  GwSide sides[2];
} GwPackedTrace;

extern const GwTraceBackend gw_packed_trace_backend;

static inline const GwSide *
gw_packed_get_side (const GwTrace *trace, GwSideId side)
{
  return &((const GwPackedTrace *) trace)->sides[side];
}

/* The sides take turns, and each counts only its own steps. */
static inline guint
gw_packed_to_side_step (const GwTrace *trace, GwSideId side, guint step)
{
  return (step + trace->n_sides - 1 - side) / trace->n_sides;
}

/* The two parts of the back end that have files of their own. */
void gw_packed_fill_step (const GwTrace *trace, guint number, GwStep *step);
void gw_packed_fill_frontier (GwFrontier *frontier);
