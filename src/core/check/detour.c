#include "core/check/detour.h"

#include "core/check/replay.h"
#include "core/trace/backend.h"

gboolean
gw_detour_is_possible (const GwTrace *trace, guint step)
{
  return !gw_rules_use_jumps (gw_trace_get_rules (trace)) && step < GW_MAX_DETOUR_STEPS / 2
         && gw_trace_get_origins (trace, GW_FORWARD)->count == 1
         && gw_trace_get_targets (trace, GW_FORWARD)->count == 1;
}

static gboolean
has_found_end (const GwReplay *replay, const GwRules *rules, GwPoint end)
{
  return gw_replay_get_visit (replay, end).state
         >= (rules->end_test == GW_END_TEST_OFFER ? GW_CELL_WAITING : GW_CELL_VISITED);
}

GwRun *
gw_detour_record (const GwTrace *trace, guint step, GwPoint cell, GError **error)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  const GwMarkers *starts = gw_trace_get_origins (trace, GW_FORWARD);
  const GwMarkers *ends = gw_trace_get_targets (trace, GW_FORWARD);
  GwSearchModel model = gw_search_model_new (rules);
  g_autoptr (GwReplay) replay = gw_replay_new (trace->grid, error);
  g_autoptr (GwTraceLog) log =
      replay != NULL ? gw_trace_log_new (trace->grid, rules, starts, ends, error) : NULL;
  g_autoptr (GwPath) path = NULL;
  guint n_steps = 0;
  GwResult result = { .unit = rules->costs.unit, .is_unjudged = TRUE };

  if (log == NULL)
    return NULL;
  gw_replay_begin (replay, &model, starts->cells[0], ends->cells[0], log);
  for (; n_steps < GW_MAX_DETOUR_STEPS && !has_found_end (replay, rules, ends->cells[0]); n_steps++)
  {
    GwPoint next = n_steps < step ? gw_trace_get_expanded (trace, n_steps + 1) : cell;

    if (n_steps > step && !gw_point_is_somewhere (next = gw_replay_get_first (replay)))
      break;
    if (!gw_replay_take (replay, next, error))
      return NULL;
  }

  result.expanded = gw_trace_count_expanded (gw_trace_log_get_trace (log), n_steps);
  if (has_found_end (replay, rules, ends->cells[0]))
    path = gw_trace_route_to (gw_trace_log_get_trace (log), GW_FORWARD, ends->cells[0], n_steps,
                              G_MAXUINT);
  result.is_cut_short = path == NULL && gw_point_is_somewhere (gw_replay_get_first (replay));
  if (path != NULL)
  {
    result.path = path;
    result.moves = path->n_cells - 1;
    result.cost = result.least_cost = gw_path_cost (path, trace->grid, &rules->costs);
  }
  return gw_run_new_recording (g_steal_pointer (&log), &result);
}
