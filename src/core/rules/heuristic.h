/* Estimates of the cost between two cells, as if every cell were plain. */
#pragma once

#include <math.h>

#include "core/grid/cost.h"
#include "core/grid/markers.h"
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

/* Any estimate but the Euclidean, for one end, with nothing left to decide. */
typedef struct
{
  GwPoint end;
  GwCost longer, shorter; /* for each cell of the two distances, across and down */
} GwAim;

static inline GwAim
gw_aim_at (const GwRules *rules, GwPoint end)
{
  GwCost diagonal =
      gw_heuristic_estimate (rules->heuristic, &rules->costs, (GwPoint){ 0, 0 }, (GwPoint){ 1, 1 });

  return (GwAim){ end, rules->costs.straight, diagonal - rules->costs.straight };
}

static inline GwCost
gw_aim_estimate (const GwAim *aim, GwPoint from)
{
  guint across = (guint) ABS (from.x - aim->end.x);
  guint down = (guint) ABS (from.y - aim->end.y);

  return MAX (across, down) * aim->longer + MIN (across, down) * aim->shorter;
}

/* The least over @ends. */
static inline GwCost
gw_heuristic_estimate_least (const GwRules *rules, GwPoint from, const GwMarkers *ends)
{
  GwCost least = G_MAXUINT64;

  /* A root for each end would take most of the search's time. */
  if (rules->heuristic == GW_HEURISTIC_EUCLIDEAN && ends->count > 1)
    return gw_heuristic_estimate (rules->heuristic, &rules->costs, from,
                                  gw_markers_find_closest (ends, from));

  for (guint i = 0; i < ends->count; i++)
  {
    GwCost h = gw_heuristic_estimate (rules->heuristic, &rules->costs, from, ends->cells[i]);

    least = MIN (least, h);
  }
  return least;
}

/* Multiplying g by 100 instead of dividing here would be exact, but could overflow. */
static inline GwCost
gw_heuristic_weigh (guint weight, GwCost h)
{
  return weight * h / GW_WEIGHT_ONE;
}
