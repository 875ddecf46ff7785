#include "core/lanes/result.h"

#include <glib/gi18n.h>

#include "base/wording.h"

static const char *
describe_shortfall (GwShortfall shortfall)
{
  switch (shortfall)
  {
  case GW_SHORTFALL_IGNORES_TERRAIN:
    return _ ("This search ignores terrain.");
  case GW_SHORTFALL_COUNTS_DIAGONAL_AS_ONE:
    return _ ("This search counts a diagonal as one move.");
  case GW_SHORTFALL_IGNORES_BOTH:
    return _ ("This search ignores terrain and counts a diagonal as one move.");
  case GW_SHORTFALL_OVERESTIMATES:
    return _ ("The heuristic overestimates.");
  case GW_SHORTFALL_STOPS_EARLY:
    return _ ("This search stops as soon as it reaches the end.");
  default:
    return _ ("This search promises only some path.");
  }
}

static char *
describe_moves (const GwResult *result)
{
  guint moves = result->moves;
  guint excess = (guint) ((result->cost - result->least_cost) / result->unit);

  if (excess == 0)
    return g_strdup_printf (ngettext ("Path found: %u move, the shortest possible.",
                                      "Path found: %u moves, the shortest possible.", moves),
                            moves);
  return g_strdup_printf (ngettext ("Path found: %u move, %u more than the shortest.",
                                    "Path found: %u moves, %u more than the shortest.", moves),
                          moves, excess);
}

/* A real excess must never be rounded to 0. */
#define cost_beside_excess(cost, excess, unit)                                                     \
  gw_cost_rounded (cost, unit, (excess) > 0 && (excess) < (unit) / 100 ? 6 : 2)

char *
gw_result_judge (const GwResult *result)
{
  GwCost excess = result->cost - result->least_cost;
  const char *more = cost_beside_excess (excess, excess, result->unit);

  if (result->path == NULL)
    return g_strdup (_ ("No path."));
  if (excess == 0)
    return g_strdup (_ ("The least possible cost."));

  switch (result->shortfall)
  {
  case GW_SHORTFALL_IGNORES_TERRAIN:
    return g_strdup_printf (_ ("%s above the least: it ignores terrain."), more);
  case GW_SHORTFALL_COUNTS_DIAGONAL_AS_ONE:
  case GW_SHORTFALL_IGNORES_BOTH:
    return g_strdup_printf (_ ("%s above the least: it counts only moves."), more);
  case GW_SHORTFALL_OVERESTIMATES:
    return g_strdup_printf (_ ("%s above the least: it overestimates."), more);
  case GW_SHORTFALL_STOPS_EARLY:
    return g_strdup_printf (_ ("%s above the least: it stops early."), more);
  default:
    return g_strdup_printf (_ ("%s above the least: it makes no promise."), more);
  }
}

static char *
describe_moves_and_cost (const GwResult *result)
{
  guint moves = result->moves;
  GwCost excess = result->cost - result->least_cost;
  const char *cost = cost_beside_excess (result->cost, excess, result->unit);
  char *text = g_strdup_printf (
      result->has_fewest_moves ? ngettext ("Path found: %u move, the fewest possible.",
                                           "Path found: %u moves, the fewest possible.", moves)
                               : ngettext ("Path found: %u move.", "Path found: %u moves.", moves),
      moves);

  if (excess == 0)
    gw_append_printf (&text, _ ("It costs %s, the least possible."), cost);
  else
    gw_append_printf (&text, _ ("It costs %s, which is %s more than the least possible."), cost,
                      cost_beside_excess (excess, excess, result->unit));
  return text;
}

char *
gw_result_describe (const GwResult *result)
{
  gulong scanned = result->scanned;
  char *text;

  if (result->path == NULL)
    text = g_strdup (_ ("No path: the end cannot be reached."));
  else if (result->moves == 0)
    text = g_strdup (_ ("Path found: 0 moves, as the start is the end."));
  else if (result->is_unjudged)
    text = g_strdup_printf (
        ngettext ("Path found: %u move.", "Path found: %u moves.", result->moves), result->moves);
  else if (result->cost_is_moves)
    text = describe_moves (result);
  else
    text = describe_moves_and_cost (result);

  if (result->shortfall != GW_SHORTFALL_NONE)
    gw_append_sentence (&text, describe_shortfall (result->shortfall));
  gw_append_printf (&text,
                    result->leaves_out_end
                        ? ngettext ("%u cell visited, not counting the end.",
                                    "%u cells visited, not counting the end.", result->expanded)
                        : ngettext ("%u cell visited.", "%u cells visited.", result->expanded),
                    result->expanded);
  if (scanned > 0)
    gw_append_printf (&text, ngettext ("%lu cell scanned.", "%lu cells scanned.", scanned),
                      scanned);
  return text;
}
