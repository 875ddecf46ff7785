#include "core/lanes/lane.h"

/* Two searches with more steps than this between them take too much memory to hold at once. */
#define MAX_STEPS_WITH_STALE 5000000

void
gw_lane_clear (GwLane *lane)
{
  g_clear_pointer (&lane->run, gw_run_unref);
  g_clear_pointer (&lane->stale, gw_run_unref);
  g_clear_error (&lane->error);
  gw_halo_clear (&lane->halo);
}

gboolean
gw_lane_is_done (const GwLane *lane)
{
  return lane->error != NULL || (lane->run != NULL && gw_run_get_result (lane->run) != NULL);
}

guint
gw_lane_get_steps (const GwLane *lane)
{
  return lane->run != NULL ? gw_trace_get_steps (gw_run_get_trace (lane->run)) : 0;
}

gboolean
gw_lane_has_caught_up (const GwLane *lane, guint wanted_step)
{
  return gw_lane_is_done (lane) || (lane->run != NULL && gw_lane_get_steps (lane) >= wanted_step);
}

void
gw_lane_invalidate (GwLane *lane, guint wanted_step)
{
  if (lane->run != NULL && (lane->stale == NULL || gw_lane_has_caught_up (lane, wanted_step)))
  {
    g_clear_pointer (&lane->stale, gw_run_unref);
    lane->stale = g_steal_pointer (&lane->run);
  }
  g_clear_pointer (&lane->run, gw_run_unref);
  g_clear_error (&lane->error);
}

void
gw_lane_work (GwLane *lane, const GwMap *map, GwRunGoal goal, guint wanted_step)
{
  g_autoptr (GError) error = NULL;

  if (gw_lane_is_done (lane))
    return;

  if (lane->run == NULL)
    lane->run = gw_run_new (map, &lane->rules, &lane->halo, goal, &error);
  else
    gw_run_work (lane->run, &error);

  if (error != NULL)
  {
    g_clear_pointer (&lane->run, gw_run_unref);
    g_clear_pointer (&lane->stale, gw_run_unref);
    lane->error = g_steal_pointer (&error);
  }
  else if (lane->stale != NULL
           && (gw_lane_has_caught_up (lane, wanted_step)
               || gw_lane_get_steps (lane) + gw_trace_get_steps (gw_run_get_trace (lane->stale))
                      > MAX_STEPS_WITH_STALE))
    g_clear_pointer (&lane->stale, gw_run_unref);
}

GwLaneView
gw_lane_get_view (const GwLane *lane, guint wanted_step)
{
  gboolean stale = lane->stale != NULL && !gw_lane_has_caught_up (lane, wanted_step);
  GwRun *run = stale ? lane->stale : lane->run;
  GwLaneView view = { .run = run,
                      .stale = stale,
                      .failure = lane->error != NULL ? lane->error->message : NULL,
                      .passable = lane->halo.grid };

  if (run == NULL)
    return view;

  view.trace = gw_run_get_trace (run);
  view.step = MIN (wanted_step, gw_trace_get_steps (view.trace));
  if (view.step == gw_trace_get_steps (view.trace))
    view.result = gw_run_get_result (run);
  return view;
}
