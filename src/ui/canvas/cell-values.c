#include "ui/canvas/cell-values.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/trace/precedence.h"

#define DECIMALS 2

static char *
describe_distance (const GwRules *rules, GwSideId side, const GwVisit *visit)
{
  guint moves = (guint) (visit->g / GW_COST_STRAIGHT);
  char g[GW_COST_TEXT_SIZE];

  if (gw_rules_count_moves (rules))
    return g_strdup_printf (
        side == GW_FORWARD ? ngettext ("%u move from the start.", "%u moves from the start.", moves)
                           : ngettext ("%u move from the end.", "%u moves from the end.", moves),
        moves);
  return g_strdup_printf (side == GW_FORWARD ? _ ("Cost from the start: %s.")
                                             : _ ("Cost from the end: %s."),
                          gw_cost_format (visit->g, DECIMALS, g));
}

static char *
describe_scores (const GwRules *rules, const GwVisit *visit)
{
  char g[GW_COST_TEXT_SIZE], h[GW_COST_TEXT_SIZE], f[GW_COST_TEXT_SIZE];

  gw_cost_format (visit->g, DECIMALS, g);
  gw_cost_format (visit->h, DECIMALS, h);
  gw_cost_format (visit->f, DECIMALS, f);
  if (gw_rules_get_main_reason (rules) == GW_REASON_LOWER_H)
    return g_strdup_printf (_ ("g = %s, h = %s."), g, h);
  return g_strdup_printf (_ ("g = %s, h = %s, f = %s."), g, h, f);
}

static void
add_sentence (char **text, char *owned)
{
  gw_append_sentence (text, owned);
  g_free (owned);
}

static void
add_sentences (char **text, const GwRules *rules, GwSideId side, const GwVisit *visit)
{
  add_sentence (text, describe_distance (rules, side, visit));
  if (gw_rules_use_heuristic (rules))
    add_sentence (text, describe_scores (rules, visit));
  if (gw_point_is_somewhere (visit->parent))
    add_sentence (
        text, g_strdup_printf (_ ("Its parent is (%d, %d)."), visit->parent.x, visit->parent.y));
  if (visit->state == GW_CELL_VISITED)
    add_sentence (text, g_strdup_printf (_ ("Reached at step %u, expanded at step %u."),
                                         visit->reached_step, visit->expanded_step));
  else
    add_sentence (
        text, g_strdup_printf (_ ("Reached at step %u, and still waiting."), visit->reached_step));
}

char *
gw_describe_cell_values (GwWorkspace *workspace, guint lane, GwPoint cell)
{
  GwLaneView view = gw_playback_get_view (gw_workspace_get_playback (workspace), lane);
  char *text = NULL;

  if (!gw_workspace_can_explain (workspace, lane)
      || !gw_grid_contains (gw_trace_get_grid (view.trace), cell))
    return NULL;
  for (guint side = 0; side < gw_trace_get_n_sides (view.trace); side++)
  {
    GwVisit visit = gw_trace_cell_at (view.trace, side, cell, view.step);

    if (visit.state != GW_CELL_UNSEEN)
      add_sentences (&text, gw_trace_get_rules (view.trace), side, &visit);
  }
  return text;
}
