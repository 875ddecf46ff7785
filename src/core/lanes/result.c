#include "core/lanes/result.h"

#include <glib/gi18n.h>

#include "base/wording.h"

#define SHOWN_DECIMALS 2
#define MOST_DECIMALS 6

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
  default:
    return _ ("This search promises only some path.");
  }
}

static char *
describe_moves (const GwResult *result)
{
  guint moves = result->moves;
  guint excess = (guint) ((result->cost - result->least_cost) / GW_COST_STRAIGHT);

  if (excess == 0)
    return g_strdup_printf (ngettext ("Path found: %u move, the shortest possible.",
                                      "Path found: %u moves, the shortest possible.", moves),
                            moves);
  return g_strdup_printf (ngettext ("Path found: %u move, %u more than the shortest.",
                                    "Path found: %u moves, %u more than the shortest.", moves),
                          moves, excess);
}

/* A real excess must never be rounded to 0. */
static int
choose_decimals (GwCost excess)
{
  return excess > 0 && excess < GW_COST_STRAIGHT / 100 ? MOST_DECIMALS : SHOWN_DECIMALS;
}

static char *
describe_cost (const GwResult *result)
{
  GwCost excess = result->cost - result->least_cost;
  char cost[GW_COST_TEXT_SIZE];
  char more[GW_COST_TEXT_SIZE];

  gw_cost_format (result->cost, choose_decimals (excess), cost);
  if (excess == 0)
    return g_strdup_printf (_ ("It costs %s, the least possible."), cost);
  return g_strdup_printf (_ ("It costs %s, which is %s more than the least possible."), cost,
                          gw_cost_format (excess, choose_decimals (excess), more));
}

char *
gw_result_judge (const GwResult *result)
{
  GwCost excess = result->cost - result->least_cost;
  char more[GW_COST_TEXT_SIZE];

  if (result->path == NULL)
    return g_strdup (_ ("No path."));
  if (excess == 0)
    return g_strdup (_ ("The least possible cost."));

  gw_cost_format (excess, choose_decimals (excess), more);
  switch (result->shortfall)
  {
  case GW_SHORTFALL_IGNORES_TERRAIN:
    return g_strdup_printf (_ ("%s above the least: it ignores terrain."), more);
  case GW_SHORTFALL_COUNTS_DIAGONAL_AS_ONE:
  case GW_SHORTFALL_IGNORES_BOTH:
    return g_strdup_printf (_ ("%s above the least: it counts only moves."), more);
  case GW_SHORTFALL_OVERESTIMATES:
    return g_strdup_printf (_ ("%s above the least: it overestimates."), more);
  default:
    return g_strdup_printf (_ ("%s above the least: it makes no promise."), more);
  }
}

static char *
describe_moves_and_cost (const GwResult *result)
{
  guint moves = result->moves;
  g_autofree char *cost = describe_cost (result);
  g_autofree char *found = NULL;

  if (result->has_fewest_moves)
    found = g_strdup_printf (ngettext ("Path found: %u move, the fewest possible.",
                                       "Path found: %u moves, the fewest possible.", moves),
                             moves);
  else
    found =
        g_strdup_printf (ngettext ("Path found: %u move.", "Path found: %u moves.", moves), moves);
  return gw_join_sentences (found, cost);
}

char *
gw_result_describe (const GwResult *result)
{
  g_autofree char *visited = g_strdup_printf (
      ngettext ("%u cell visited.", "%u cells visited.", result->expanded), result->expanded);
  char *text;

  if (result->path == NULL)
    text = g_strdup (_ ("No path: the end cannot be reached."));
  else if (result->moves == 0)
    text = g_strdup (_ ("Path found: 0 moves, as the start is the end."));
  else if (result->cost_is_moves)
    text = describe_moves (result);
  else
    text = describe_moves_and_cost (result);

  if (result->shortfall != GW_SHORTFALL_NONE)
    gw_append_sentence (&text, describe_shortfall (result->shortfall));
  gw_append_sentence (&text, visited);
  if (result->scanned > 0)
  {
    gulong count = result->scanned;
    g_autofree char *scanned =
        g_strdup_printf (ngettext ("%lu cell scanned.", "%lu cells scanned.", count), count);

    gw_append_sentence (&text, scanned);
  }

  return text;
}
