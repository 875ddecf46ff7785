/* A trace is the search's own memory, read through the queries in trace.h. Private to core. */
#pragma once

#include "core/side.h"

struct GwTrace
{
  GwGrid *grid;
  GwRules rules;
  GwMoves moves;
  guint n_sides;
  GwSide sides[2];
};
