/* One of the searches that are shown side by side. Its source is either rules, which it runs on
 * whatever the map now is, or a recording.
 *
 * An edit replaces the run of a lane that has rules. Until the new run has caught up with the step
 * that is wanted, the lane goes on showing the old one, marked as stale; unless the two grow
 * too large to hold together. */
#pragma once

#include "core/lanes/run.h"

/* Stands for the last step, whatever its number turns out to be. */
#define GW_THE_END G_MAXUINT

/* What to show of a lane. The pointers last until the lane next changes. */
typedef struct
{
  GwRun *run;           /* take a reference to keep the rest for longer */
  const GwTrace *trace; /* NULL if there is nothing to show */
  guint step;
  gboolean stale;
  const GwResult *result; /* NULL unless @step is the last */
  const char *failure;    /* why there can be no search, or NULL */
  const GwGrid *passable; /* the present map with its halo as walls; NULL if it has no halo */
} GwLaneView;

typedef struct
{
  GwRules rules;
  GwRun *run; /* a recording, or a search of the present map; NULL until work begins */
  GwRun *stale;
  GwHalo halo;
  GError *error;
} GwLane;

/* Keeps only the rules. */
void gw_lane_clear (GwLane *lane);

/* The map or the rules have changed while @wanted_step was shown. */
void gw_lane_invalidate (GwLane *lane, guint wanted_step);

gboolean gw_lane_is_done (const GwLane *lane);
gboolean gw_lane_has_caught_up (const GwLane *lane, guint wanted_step);
guint gw_lane_get_steps (const GwLane *lane);

/* Does one slice of the work that is left. */
void gw_lane_work (GwLane *lane, const GwMap *map, GwRunGoal goal, guint wanted_step);

GwLaneView gw_lane_get_view (const GwLane *lane, guint wanted_step);

/* That of the search on show, or else of @map. */
static inline GwNotation
gw_lane_view_get_notation (const GwLaneView *view, const GwMap *map)
{
  return view->trace != NULL ? gw_trace_get_notation (view->trace)
                             : gw_rules_get_notation (&map->rules, map->grid);
}
