#include "core/lanes/lane-list.h"

/* A slice can be over in a microsecond, which is less than a report takes. */
#define SLICES_PER_REPORT 32

GwLaneList
gw_lane_list_of_map (const GwMap *map)
{
  GwLaneList list = { 0 };

  gw_lane_list_add_rules (&list, &map->rules);
  if (map->comparing)
    gw_lane_list_add_rules (&list, &map->second_rules);
  return list;
}

void
gw_lane_list_add_rules (GwLaneList *list, const GwRules *rules)
{
  g_return_if_fail (list->count < GW_MAX_LANES);

  list->lanes[list->count++] = (GwLane){ *rules };
}

void
gw_lane_list_add_recording (GwLaneList *list, GwRun *recording)
{
  g_return_if_fail (list->count < GW_MAX_LANES && gw_run_is_recording (recording));

  list->lanes[list->count++] =
      (GwLane){ *gw_trace_get_rules (gw_run_get_trace (recording)), gw_run_ref (recording) };
}

void
gw_lane_list_add_copy (GwLaneList *list, const GwLane *lane)
{
  if (lane->run != NULL && gw_run_is_recording (lane->run))
    gw_lane_list_add_recording (list, lane->run);
  else
    gw_lane_list_add_rules (list, &lane->rules);
}

GwLaneList
gw_lane_list_copy (const GwLaneList *list)
{
  GwLaneList copy = { 0 };

  for (guint i = 0; i < list->count; i++)
    gw_lane_list_add_copy (&copy, &list->lanes[i]);
  return copy;
}

void
gw_lane_list_clear (GwLaneList *list)
{
  while (list->count > 0)
    gw_lane_clear (&list->lanes[--list->count]);
}

gboolean
gw_lane_list_is_done (const GwLaneList *list)
{
  return gw_lane_list_has_caught_up (list, GW_THE_END);
}

gboolean
gw_lane_list_has_caught_up (const GwLaneList *list, guint wanted_step)
{
  for (guint i = 0; i < list->count; i++)
    if (!gw_lane_has_caught_up (&list->lanes[i], wanted_step))
      return FALSE;
  return TRUE;
}

void
gw_lane_list_update_halos (GwLaneList *list, const GwMap *map)
{
  /* A search will fail in the same way, and say why. */
  for (guint i = 0; i < list->count; i++)
    gw_map_update_halo (map, &list->lanes[i].rules, &list->lanes[i].halo, NULL);
}

gboolean
gw_lane_list_has_whole_halos (const GwLaneList *list)
{
  for (guint i = 0; i < list->count; i++)
    if (!gw_halo_is_whole (&list->lanes[i].halo))
      return FALSE;
  return TRUE;
}

guint
gw_lane_list_count_steps (const GwLaneList *list)
{
  guint most = 0;

  for (guint i = 0; i < list->count; i++)
    most = MAX (most, gw_lane_get_steps (&list->lanes[i]));
  return most;
}

guint
gw_lane_list_count_moves (const GwLaneList *list)
{
  guint most = 0;

  for (guint i = 0; i < list->count; i++)
  {
    const GwResult *result = gw_lane_get_view (&list->lanes[i], GW_THE_END).result;
    const GwPath *route = result != NULL ? gw_result_get_route (result) : NULL;

    most = MAX (most, route != NULL ? route->n_cells - 1 : 0);
  }
  return most;
}

gboolean
gw_lane_list_run (GwLaneList *list, const GwMap *map, GwRunGoal goal, guint last_step,
                  const GwJob *job, GError **error)
{
  goffset n_open = gw_grid_n_open (map->grid);
  /* Going one step further tells whether @last_step is the search's last. */
  guint wanted_step = last_step == GW_THE_END ? GW_THE_END : last_step + 1;

  do
    gw_lane_list_update_halos (list, map);
  while (!gw_lane_list_has_whole_halos (list));
  for (guint i = 0; i < list->count; i++)
  {
    GwLane *lane = &list->lanes[i];

    for (guint slice = 0; !gw_lane_has_caught_up (lane, wanted_step); slice++)
    {
      if (slice % SLICES_PER_REPORT == 0
          && !gw_job_report (job, i * n_open + gw_lane_get_steps (lane), list->count * n_open,
                             error))
        return FALSE;
      gw_lane_work (lane, map, goal, wanted_step);
    }
    if (lane->error != NULL)
    {
      g_propagate_error (error, g_error_copy (lane->error));
      return FALSE;
    }
  }
  return TRUE;
}
