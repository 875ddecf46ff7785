#include "export/replay.h"

#include "base/error.h"

#define STEPS_PER_REPORT 4096

gboolean
gw_replay_run (GwReplay *replay, const GwMap *map, guint lane, guint last_step, const GwJob *job,
               GError **error)
{
  goffset n_open = gw_grid_n_open (map->grid);
  GwOutcome outcome = GW_SEARCHING;

  replay->search = gw_search_new (map->grid, gw_map_get_rules (map, lane), error);
  if (replay->search == NULL)
    return FALSE;

  /* Going one step further tells whether @last_step is the search's last. */
  gw_search_begin (replay->search, map->start, map->end);
  while (outcome == GW_SEARCHING && gw_replay_get_steps (replay) <= last_step)
  {
    goffset done = lane * n_open + MIN (gw_replay_get_steps (replay), n_open);

    if (!gw_job_report (job, done * GW_SEARCH_PERCENT, gw_map_count_lanes (map) * n_open * 100,
                        error))
      return FALSE;
    outcome = gw_search_advance (replay->search, STEPS_PER_REPORT);
  }

  replay->ended = outcome != GW_SEARCHING;
  if (outcome == GW_FOUND)
    replay->path = gw_search_build_path (replay->search);
  if (outcome == GW_OUT_OF_MEMORY || (outcome == GW_FOUND && replay->path == NULL))
  {
    gw_set_memory_error (error);
    return FALSE;
  }
  return TRUE;
}

void
gw_replay_clear (GwReplay *replay)
{
  g_clear_pointer (&replay->path, gw_path_unref);
  g_clear_pointer (&replay->search, gw_search_free);
}

const GwTrace *
gw_replay_get_trace (const GwReplay *replay)
{
  return gw_search_get_trace (replay->search);
}

guint
gw_replay_get_steps (const GwReplay *replay)
{
  return gw_trace_get_steps (gw_replay_get_trace (replay));
}

gboolean
gw_replay_has_ended_by (const GwReplay *replay, guint step)
{
  return replay->ended && step >= gw_replay_get_steps (replay);
}
