#include "ui/workspace/lane-scene.h"

#include "core/explain/narration.h"

/* A route is traced afresh for each frame, so only this much of its near end is shown. */
#define LONGEST_ROUTE 50000

gboolean
gw_workspace_is_checking_path (GwWorkspace *self)
{
  return gw_playback_has_given_lanes (gw_workspace_get_playback (self))
         && gw_checker_get_source (gw_workspace_get_checker (self))->is_path;
}

static gboolean
hides_values (GwWorkspace *self)
{
  return gw_workspace_get_practising (self) || gw_workspace_is_checking_path (self);
}

gboolean
gw_workspace_can_explain (GwWorkspace *self, guint lane)
{
  GwLaneView view = gw_playback_get_view (gw_workspace_get_playback (self), lane);

  return view.trace != NULL && !view.stale && !hides_values (self);
}

char *
gw_workspace_explain_cell (GwWorkspace *self, guint lane, GwPoint cell)
{
  GwLaneView view = gw_playback_get_view (gw_workspace_get_playback (self), lane);

  return gw_workspace_can_explain (self, lane) ? gw_narrate_visits (&view, cell) : NULL;
}

static GwPath *
trace_route (const GwLaneView *view, GwPoint cell)
{
  GwPath *route = NULL;

  for (guint side = 0; side < gw_trace_get_n_sides (view->trace) && route == NULL; side++)
    route = gw_trace_route_to (view->trace, side, cell, view->step, LONGEST_ROUTE);
  return route;
}

/* On a slide the route must match the words, wherever the pointer was left. */
static gboolean
points_out_routes (GwWorkspace *self)
{
  return !gw_workspace_get_practising (self) && !gw_workspace_get_presenting (self);
}

static GwPath *
choose_route (GwWorkspace *self, const GwLaneView *view)
{
  GwPath *route =
      points_out_routes (self) ? trace_route (view, gw_workspace_get_pointer (self)) : NULL;

  return route != NULL ? route : gw_trace_route_of_step (view->trace, view->step, LONGEST_ROUTE);
}

static void
add_marks (GwWorkspace *self, GwScene *scene)
{
  GwPlayback *playback = gw_workspace_get_playback (self);
  const GwCheckerStatus *check = gw_checker_get_status (gw_workspace_get_checker (self));
  const GwPracticeStatus *practice = gw_practice_get_status (gw_workspace_get_practice (self));

  scene->wrong_cell = practice->wrong_cell;
  scene->right_cell = practice->right_cell;
  scene->named_cell = practice->named_cell;
  if (check != NULL && !scene->stale
      && gw_playback_get_wanted_step (playback) >= gw_playback_get_stop_step (playback))
  {
    scene->wrong_cell = check->wrong_cell;
    scene->right_cell = check->right_cell;
  }
}

static GwScene
build_scene_without_routes (GwWorkspace *self, const GwLaneView *view)
{
  GwScene scene = gw_scene_of_map (gw_workspace_get_map (self));

  scene.pointer = gw_workspace_get_pointer (self);
  gw_scene_show_lane (&scene, view);
  if (view->trace == NULL)
    return scene;

  add_marks (self, &scene);
  scene.numbers = hides_values (self) ? GW_NUMBERS_NONE : gw_workspace_get_numbers (self);
  scene.arrows = gw_workspace_get_arrows (self) && !hides_values (self);
  return scene;
}

static void
add_tool (GwWorkspace *self, GwScene *scene)
{
  GwEditor *editor = gw_workspace_get_editor (self);
  GwPen pen = gw_editor_get_pen (editor);
  GwPoint cell = gw_workspace_get_described_cell (self);

  scene->selection = gw_editor_get_selection (editor);
  if (gw_tool_draws (pen.tool) && pen.shape <= GW_SHAPE_LINE && pen.brush_size > 1
      && gw_point_is_somewhere (cell) && !gw_workspace_get_practising (self))
    scene->brush = gw_brush_at (cell, pen.brush_size);
}

GwScene
gw_workspace_build_scene (GwWorkspace *self, guint lane)
{
  GwPlayback *playback = gw_workspace_get_playback (self);
  GwLaneView view = gw_playback_get_view (playback, lane);
  GwScene scene = build_scene_without_routes (self, &view);
  GwPoint described_cell = gw_workspace_get_described_cell (self);

  add_tool (self, &scene);
  /* The search that ends first in a comparison does not wait for the other. */
  if (scene.path != NULL && view.step == gw_playback_get_step (playback))
    scene.path_moves = gw_playback_get_path_moves (playback);
  else if (scene.mark_step && !gw_playback_is_playing (playback))
  {
    scene.path = choose_route (self, &view);
    scene.path_moves = LONGEST_ROUTE;
  }

  /* Before the search ends, the path is already the pointer's route. */
  if (points_out_routes (self) && gw_workspace_can_explain (self, lane)
      && !gw_playback_is_playing (playback)
      && !(scene.mark_step && gw_point_equal (described_cell, scene.pointer)))
    scene.route = trace_route (&view, described_cell);
  return scene;
}

GwMapKey
gw_workspace_get_map_key (GwWorkspace *self)
{
  GwPlayback *playback = gw_workspace_get_playback (self);
  GwMapKey key = { 0 };

  for (guint lane = 0; lane < gw_playback_get_n_lanes (playback); lane++)
  {
    GwLaneView view = gw_playback_get_view (playback, lane);
    g_auto (GwScene) scene = build_scene_without_routes (self, &view);

    gw_map_key_add_scene (&key, &scene, gw_workspace_get_viewport (self));
  }
  return key;
}
