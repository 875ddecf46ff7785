#include "core/lanes/result.h"

#include <glib/gi18n.h>

#include "base/wording.h"

GwResult
gw_result_copy (const GwResult *result)
{
  GwPath *paths[] = { result->path, result->nearest.path, result->farthest.path };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    if (paths[i] != NULL)
      gw_path_ref (paths[i]);
  return *result;
}

void
gw_result_clear (GwResult *result)
{
  g_clear_pointer (&result->path, gw_path_unref);
  g_clear_pointer (&result->nearest.path, gw_path_unref);
  g_clear_pointer (&result->farthest.path, gw_path_unref);
}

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

  if (gw_result_is_flood (result))
    return g_strdup (_ ("A flood has no one path."));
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

/* As "7 moves away", with the cost if that is another number. */
static char *
describe_way (const GwResult *result, const GwWay *way)
{
  guint moves = way->path->n_cells - 1;

  if (result->cost_is_moves)
    return g_strdup_printf (ngettext ("%u move away", "%u moves away", moves), moves);
  return g_strdup_printf (ngettext ("%u move away (cost %s)", "%u moves away (cost %s)", moves),
                          moves, gw_cost_text (way->cost, result->unit));
}

static char *
describe_flood (const GwResult *result)
{
  g_autofree char *way = describe_way (result, &result->farthest);

  /* Translators: as in “The flood reaches 40 cells. The farthest is (3, 4), 7 moves away.” */
  return g_strdup_printf (
      ngettext ("The flood reaches %u cell. The farthest is %s, %s.",
                "The flood reaches %u cells. The farthest is %s, %s.", result->expanded),
      result->expanded, gw_cell_text (result->notation, result->farthest.cell), way);
}

static char *
describe_no_path (const GwResult *result)
{
  char *text = g_strdup (result->has_several_ends ? _ ("No path: no end can be reached.")
                                                  : _ ("No path: the end cannot be reached."));

  if (result->nearest.path != NULL)
  {
    g_autofree char *way = describe_way (result, &result->nearest);

    /* Translators: as in “The nearest cell is (3, 4), 7 moves away.” */
    gw_append_printf (&text, _ ("The nearest cell is %s, %s."),
                      gw_cell_text (result->notation, result->nearest.cell), way);
  }
  return text;
}

static void
append_route (char **text, const GwResult *result)
{
  const GwPath *route = gw_result_get_route (result);

  if (result->path != NULL && (result->has_several_starts || result->has_several_ends))
    gw_append_printf (text, _ ("It runs from %s to %s."),
                      gw_cell_text (result->notation, gw_path_get (route, 0)),
                      gw_cell_text (result->notation, gw_path_get (route, route->n_cells - 1)));
  if (route != NULL && result->scale.resolution > 0)
    gw_append_printf (text, _ ("The path is %s m long."),
                      gw_measure_rounded (gw_scale_measure_path (&result->scale, route), 2));
}

char *
gw_result_describe (const GwResult *result)
{
  gulong scanned = result->scanned;
  char *text;

  if (gw_result_is_flood (result))
    return describe_flood (result);
  if (result->path == NULL)
    text = describe_no_path (result);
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
  append_route (&text, result);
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
