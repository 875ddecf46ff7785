#include "ui/workspace/workspace.h"

#include "model/support/signals.h"

/* A route is traced afresh for each frame, so only this much of its near end is shown. */
#define LONGEST_ROUTE 50000

G_DEFINE_FINAL_TYPE (GwWorkspace, gw_workspace, G_TYPE_OBJECT)

static guint view_changed_signal;

GwDocument *
gw_workspace_get_document (GwWorkspace *self)
{
  return self->document;
}

GwPlayback *
gw_workspace_get_playback (GwWorkspace *self)
{
  return self->playback;
}

GwPractice *
gw_workspace_get_practice (GwWorkspace *self)
{
  return self->practice;
}

GwJobs *
gw_workspace_get_jobs (GwWorkspace *self)
{
  return self->jobs;
}

const GwMap *
gw_workspace_get_map (GwWorkspace *self)
{
  return gw_document_get_map (self->document);
}

const GwViewport *
gw_workspace_get_viewport (GwWorkspace *self)
{
  return &self->viewport;
}

GwNumbers
gw_workspace_get_numbers (GwWorkspace *self)
{
  return self->numbers;
}

gboolean
gw_workspace_get_arrows (GwWorkspace *self)
{
  return self->arrows;
}

gboolean
gw_workspace_get_practising (GwWorkspace *self)
{
  return self->practising;
}

void
gw_workspace_set_viewport (GwWorkspace *self, const GwViewport *viewport)
{
  self->viewport = *viewport;
  g_signal_emit (self, view_changed_signal, 0);
}

void
gw_workspace_set_tool (GwWorkspace *self, GwTool tool)
{
  self->tool = tool;
  g_signal_emit (self, view_changed_signal, 0);
}

void
gw_workspace_set_terrain_cost (GwWorkspace *self, guint8 cost)
{
  self->terrain_cost = cost;
  g_signal_emit (self, view_changed_signal, 0);
}

void
gw_workspace_set_pointer (GwWorkspace *self, GwPoint cell)
{
  if (!gw_grid_contains (gw_workspace_get_map (self)->grid, cell))
    cell = GW_NOWHERE;
  if (gw_point_equal (cell, self->pointer))
    return;

  self->pointer = self->subject = cell;
  g_signal_emit (self, view_changed_signal, 0);
}

void
gw_workspace_set_cursor (GwWorkspace *self, GwPoint cell)
{
  const GwGrid *grid = gw_workspace_get_map (self)->grid;

  self->cursor =
      (GwPoint){ CLAMP (cell.x, 0, grid->width - 1), CLAMP (cell.y, 0, grid->height - 1) };
  g_signal_emit (self, view_changed_signal, 0);
}

void
gw_workspace_set_subject (GwWorkspace *self, GwPoint cell)
{
  if (gw_point_equal (cell, self->subject))
    return;

  self->subject = cell;
  g_signal_emit (self, view_changed_signal, 0);
}

void
gw_workspace_set_labels (GwWorkspace *self, GwNumbers numbers, gboolean arrows)
{
  self->numbers = numbers;
  self->arrows = arrows;
  g_signal_emit (self, view_changed_signal, 0);
}

gboolean
gw_workspace_can_explain (GwWorkspace *self, guint lane)
{
  GwLaneView view = gw_playback_get_view (self->playback, lane);

  return view.trace != NULL && !view.stale && !self->practising;
}

static GwPath *
trace_route (const GwLaneView *view, GwPoint cell)
{
  GwPath *route = NULL;

  for (guint side = 0; side < gw_trace_get_n_sides (view->trace) && route == NULL; side++)
    route = gw_trace_route_to (view->trace, side, cell, view->step, LONGEST_ROUTE);
  return route;
}

static GwPath *
choose_route (GwWorkspace *self, const GwLaneView *view)
{
  GwPath *route = self->practising ? NULL : trace_route (view, self->pointer);

  return route != NULL ? route : gw_trace_route_of_step (view->trace, view->step, LONGEST_ROUTE);
}

GwScene
gw_workspace_build_scene (GwWorkspace *self, guint lane)
{
  GwLaneView view = gw_playback_get_view (self->playback, lane);
  GwScene scene = gw_scene_of_map (gw_workspace_get_map (self));

  scene.pointer = self->pointer;
  if (view.trace == NULL)
    return scene;

  gw_scene_show_lane (&scene, &view);
  scene.numbers = self->practising ? GW_NUMBERS_NONE : self->numbers;
  scene.arrows = self->arrows && !self->practising;
  /* The search that ends first in a comparison does not wait for the other. */
  if (scene.path != NULL && view.step == gw_playback_get_step (self->playback))
    scene.path_moves = gw_playback_get_path_moves (self->playback);
  else if (scene.mark_step && !gw_playback_is_playing (self->playback))
  {
    scene.path = choose_route (self, &view);
    scene.path_moves = LONGEST_ROUTE;
  }

  /* Before the search ends, the path is already the pointer's route. */
  if (gw_workspace_can_explain (self, lane) && !gw_playback_is_playing (self->playback)
      && !(scene.mark_step && gw_point_equal (self->subject, self->pointer)))
    scene.route = trace_route (&view, self->subject);
  return scene;
}

static void
refit (GwWorkspace *self)
{
  const GwMap *map = gw_workspace_get_map (self);

  self->viewport = gw_viewport_new (map->grid->width, map->grid->height, self->viewport.width,
                                    self->viewport.height);
  self->pointer = self->subject = GW_NOWHERE;
}

static void
on_map_replaced (GwWorkspace *self)
{
  refit (self);
  gw_workspace_set_cursor (self, gw_workspace_get_map (self)->start);
}

static void
on_map_resized (GwWorkspace *self)
{
  refit (self);
  gw_workspace_set_cursor (self, self->cursor);
}

static void
on_practice_changed (GwWorkspace *self)
{
  self->practising = gw_practice_get_state (self->practice) != GW_PRACTICE_OFF;
  g_signal_emit (self, view_changed_signal, 0);
}

static void
gw_workspace_finalize (GObject *object)
{
  GwWorkspace *self = GW_WORKSPACE (object);

  g_object_unref (self->jobs);
  g_object_unref (self->practice);
  g_object_unref (self->playback);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gw_workspace_parent_class)->finalize (object);
}

static void
gw_workspace_class_init (GwWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_workspace_finalize;

  view_changed_signal = gw_signal_new (klass, "view-changed");
}

static void
gw_workspace_init (GwWorkspace *self)
{
  self->document = gw_document_new ();
  self->playback = gw_playback_new (self->document);
  self->practice = gw_practice_new (self->document, self->playback);
  self->jobs = gw_jobs_new ();
  self->tool = GW_TOOL_WALLS;
  self->terrain_cost = GW_FIRST_TERRAIN_COST;
  gw_listen (self->document, "replaced", on_map_replaced, self);
  gw_listen (self->document, "resized", on_map_resized, self);
  gw_listen (self->practice, "changed", on_practice_changed, self);
  on_map_replaced (self);
}

GwWorkspace *
gw_workspace_new (void)
{
  return g_object_new (GW_TYPE_WORKSPACE, NULL);
}
