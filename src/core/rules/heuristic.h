/* Estimates of the cost between two cells, as if every cell were plain. */
#pragma once

#include <math.h>

#include "core/grid/cost.h"
#include "core/rules/rules.h"

static inline GwCost
gw_heuristic_estimate (GwHeuristic heuristic, const GwMoveCosts *costs, GwPoint from, GwPoint to)
{
  GwCost across = (GwCost) ABS (to.x - from.x);
  GwCost down = (GwCost) ABS (to.y - from.y);

  switch (heuristic)
  {
  case GW_HEURISTIC_MANHATTAN:
    return (across + down) * costs->straight;
  case GW_HEURISTIC_OCTILE:
    return MAX (across, down) * costs->straight
           + MIN (across, down) * (costs->diagonal - costs->straight);
  case GW_HEURISTIC_EUCLIDEAN:
    return (GwCost) llround ((double) costs->straight
                             * sqrt ((double) (across * across + down * down)));
  case GW_HEURISTIC_CHEBYSHEV:
  default:
    return MAX (across, down) * costs->straight;
  }
}

/* Multiplying g by 100 instead of dividing here would be exact, but could overflow. */
static inline GwCost
gw_heuristic_weigh (guint weight, GwCost h)
{
  return weight * h / GW_WEIGHT_ONE;
}
