/* Estimates of the cost between two cells, in units of a cell that costs 1. */
#pragma once

#include <math.h>

#include "core/grid/cost.h"
#include "core/rules/rules.h"

static inline GwCost
gw_heuristic_estimate (GwHeuristic heuristic, GwPoint from, GwPoint to)
{
  GwCost across = (GwCost) ABS (to.x - from.x);
  GwCost down = (GwCost) ABS (to.y - from.y);

  switch (heuristic)
  {
  case GW_HEURISTIC_MANHATTAN:
    return (across + down) * GW_COST_STRAIGHT;
  case GW_HEURISTIC_OCTILE:
    return MAX (across, down) * GW_COST_STRAIGHT
           + MIN (across, down) * (GW_COST_DIAGONAL - GW_COST_STRAIGHT);
  case GW_HEURISTIC_EUCLIDEAN:
    return (GwCost) llround ((double) GW_COST_STRAIGHT
                             * sqrt ((double) (across * across + down * down)));
  case GW_HEURISTIC_CHEBYSHEV:
  default:
    return MAX (across, down) * GW_COST_STRAIGHT;
  }
}

/* Multiplying g by 100 instead of dividing here would be exact, but could overflow. */
static inline GwCost
gw_heuristic_weigh (guint weight, GwCost h)
{
  return weight * h / GW_WEIGHT_ONE;
}
