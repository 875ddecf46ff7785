#include "model/playback/comparison.h"

#include <glib/gi18n.h>

#include "core/explain/titles.h"

#define UNKNOWN "–"

GwRules
gw_comparison_suggest (const GwRules *first)
{
  g_autofree char *diagonals = gw_rules_get (first, GW_RULE_DIAGONALS);
  GwRules second = *first;

  gw_rules_set (&second, GW_RULE_ALGORITHM,
                gw_algorithm_get_rival (first->algorithm, gw_rules_flood (first))->id, NULL);
  if (second.diagonals != first->diagonals)
    gw_rules_set (&second, GW_RULE_DIAGONALS, diagonals, NULL);
  return second;
}

const char *
gw_figure_get_heading (GwFigure figure)
{
  static const char *const headings[GW_N_FIGURES] = {
    N_ ("Search"), N_ ("Expanded"), N_ ("Largest frontier"),
    N_ ("Moves"),  N_ ("Cost"),     N_ ("Verdict"),
  };

  return _ (headings[figure]);
}

char *
gw_comparison_name (const GwLaneList *list, guint lane)
{
  g_autofree char *name = gw_lane_list_name (list, lane),
                  *other = gw_lane_list_name (list, list->count - 1 - lane);

  if (!g_str_equal (name, other))
    return g_steal_pointer (&name);
  /* Translators: %s is a search that is on both sides of a comparison. */
  return g_strdup_printf (lane == 0 ? _ ("%s, left") : _ ("%s, right"), name);
}

gboolean
gw_figure_is_better (GwFigure figure, const GwLaneView *view, const GwLaneView *other)
{
  const GwResult *own = view->result, *others = other->result;

  if (own == NULL || others == NULL || view->stale || other->stale)
    return FALSE;
  if (figure == GW_FIGURE_EXPANDED)
    return own->expanded < others->expanded;
  if (figure == GW_FIGURE_LARGEST_FRONTIER)
    return own->largest_frontier < others->largest_frontier;
  if (own->path == NULL || others->path == NULL)
    return FALSE;
  if (figure == GW_FIGURE_MOVES)
    return own->moves < others->moves;
  /* The sides may have different units, so the costs are compared as they are shown. */
  return figure == GW_FIGURE_COST
         && g_ascii_strtod (gw_cost_text (own->cost, own->unit), NULL)
                < g_ascii_strtod (gw_cost_text (others->cost, others->unit), NULL);
}

char *
gw_figure_describe (GwFigure figure, const GwLaneList *list, guint lane, const GwLaneView *view)
{
  const GwResult *result = view->result;

  if (figure == GW_FIGURE_SEARCH)
    return gw_comparison_name (list, lane);
  if (figure == GW_FIGURE_VERDICT && view->failure != NULL)
    return g_strdup (view->failure);
  if (view->trace == NULL || view->stale)
    return g_strdup (UNKNOWN);
  if (figure == GW_FIGURE_EXPANDED)
    return g_strdup_printf ("%'u", gw_trace_count_expanded (view->trace, view->step));
  if (result == NULL)
    return g_strdup (UNKNOWN);
  if (figure == GW_FIGURE_LARGEST_FRONTIER)
    return g_strdup_printf ("%'u", result->largest_frontier);
  if (figure == GW_FIGURE_VERDICT)
    return gw_result_judge (result);
  if (result->path == NULL)
    return g_strdup (UNKNOWN);
  return figure == GW_FIGURE_MOVES ? g_strdup_printf ("%'u", result->moves)
                                   : g_strdup (gw_cost_text (result->cost, result->unit));
}
