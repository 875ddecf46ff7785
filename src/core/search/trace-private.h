/* A trace is the search's own memory, read through the queries in trace.h. Private to core. */
#pragma once

#include "core/search/side.h"

struct GwTrace
{
  GwGrid *grid;
  GwRules rules;
  GwMoves moves;
  guint n_sides;
  guint serial;
  GwSide sides[2];
};

/* The sides take turns, and each counts only its own steps. */
static inline guint
gw_trace_to_side_step (const GwTrace *trace, GwSideId side, guint step)
{
  return (step + trace->n_sides - 1 - side) / trace->n_sides;
}
