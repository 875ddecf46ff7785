/* The searches that are shown together. The window, an export and the command line all drive one of
 * these. It is a plain value that must be cleared, and belongs to one thread. */
#pragma once

#include "base/job.h"
#include "core/lanes/lane.h"

#define GW_MAX_LANES 2

typedef struct
{
  guint count;
  GwLane lanes[GW_MAX_LANES];
} GwLaneList;

/* The one or two searches that are saved with @map. */
GwLaneList gw_lane_list_of_map (const GwMap *map);

void gw_lane_list_add_rules (GwLaneList *list, const GwRules *rules);

/* Takes its own reference to @recording, which is from gw_run_new_recording(). */
void gw_lane_list_add_recording (GwLaneList *list, GwRun *recording);

/* Adds a lane with the same rules or recording. They share nothing that changes, so another thread
 * may drive the new one. */
void gw_lane_list_add_copy (GwLaneList *list, const GwLane *lane);
GwLaneList gw_lane_list_copy (const GwLaneList *list);

/* Leaves no lanes. */
void gw_lane_list_clear (GwLaneList *list);

/* Brings a slice of each halo up to date, so that it can be shown before any search has begun. */
void gw_lane_list_update_halos (GwLaneList *list, const GwMap *map);
gboolean gw_lane_list_has_whole_halos (const GwLaneList *list);

gboolean gw_lane_list_is_done (const GwLaneList *list);
gboolean gw_lane_list_has_caught_up (const GwLaneList *list, guint wanted_step);

/* The most of any lane, so far. */
guint gw_lane_list_count_steps (const GwLaneList *list);
guint gw_lane_list_count_moves (const GwLaneList *list);

/* Blocks until each lane can show @last_step, with its result if the search ends there. */
gboolean gw_lane_list_run (GwLaneList *list, const GwMap *map, GwRunGoal goal, guint last_step,
                           const GwJob *job, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwLaneList, gw_lane_list_clear)
