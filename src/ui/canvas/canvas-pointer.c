#include "ui/canvas/canvas-pointer.h"

#include <math.h>

#include "ui/canvas/canvas-keys.h"
#include "ui/canvas/canvas-menu.h"

#define ZOOM_FOR_EACH_NOTCH 1.25
#define TOUCHPAD_PIXELS_FOR_EACH_NOTCH 25.0

/* On a large map a marker is drawn larger than its cell, and can be grabbed by this much of it. */
#define GRAB_RADIUS 7.0

typedef struct
{
  GtkWidget *canvas;
  GwWorkspace *workspace;
  GwEditor *editor;
  gboolean panning, editing;
  GwPress press; /* what the button and the keys made of it */
  double x, y;
  GwPoint grab_offset; /* from the pointer's cell to the marker that it holds */
  double pinch_scale;
  GtkGesture *long_press;
  gboolean may_be_long_press; /* a finger is down, and draws nothing yet */
  GwPoint menu_cell;          /* where releasing the right button opens the menu, or GW_NOWHERE */
} Pointer;

static GwPoint
cell_under (const Pointer *self)
{
  return gw_viewport_cell_at (gw_workspace_get_viewport (self->workspace), self->x, self->y);
}

static double
distance_to (const Pointer *self, GwPoint cell)
{
  const GwViewport *viewport = gw_workspace_get_viewport (self->workspace);

  return hypot (viewport->x + (cell.x + 0.5) * viewport->cell_size - self->x,
                viewport->y + (cell.y + 0.5) * viewport->cell_size - self->y);
}

static GwPoint
find_nearest_marker (const Pointer *self)
{
  const GwMap *map = gw_workspace_get_map (self->workspace);
  GwPoint nearest = gw_map_get_end (map);

  for (GwMarker kind = GW_MARKER_START; kind <= GW_MARKER_END; kind++)
  {
    const GwMarkers *markers = gw_map_get_markers (map, kind);

    for (guint i = 0; i < markers->count; i++)
      if (distance_to (self, markers->cells[i]) < distance_to (self, nearest))
        nearest = markers->cells[i];
  }
  return nearest;
}

/* GW_NOWHERE unless a press would take hold of one. */
static GwPoint
marker_under (const Pointer *self)
{
  GwPoint nearest = find_nearest_marker (self);
  gboolean is_tiny = gw_workspace_get_viewport (self->workspace)->cell_size < GRAB_RADIUS;

  if (gw_workspace_get_practising (self->workspace)
      || !gw_pen_grabs_marker (gw_editor_get_pen (self->editor),
                               gw_workspace_get_map (self->workspace), nearest))
    return GW_NOWHERE;
  return gw_point_equal (nearest, cell_under (self))
                 || (is_tiny && distance_to (self, nearest) <= GRAB_RADIUS)
             ? nearest
             : GW_NOWHERE;
}

static gboolean
can_grab (const Pointer *self)
{
  return gw_point_is_somewhere (marker_under (self))
         || gw_box_holds (gw_editor_get_selection (self->editor), cell_under (self));
}

static void
on_motion (Pointer *self, double x, double y)
{
  if (self->panning)
    return;

  self->x = x;
  self->y = y;
  gw_workspace_set_pointer (self->workspace, cell_under (self));
  if (!self->editing)
    gtk_widget_set_cursor_from_name (self->canvas, can_grab (self) ? "grab" : NULL);
}

static void
on_leave (Pointer *self)
{
  gw_workspace_set_pointer (self->workspace, GW_NOWHERE);
}

static void
end_drag (Pointer *self)
{
  self->panning = self->may_be_long_press = FALSE;
  self->menu_cell = GW_NOWHERE;
  if (self->editing)
    gw_editor_release (self->editor);
  self->editing = FALSE;
  gtk_widget_set_cursor (self->canvas, NULL);
}

static void
press (Pointer *self)
{
  GwPoint cell = cell_under (self);
  GwPoint marker = marker_under (self);

  if (self->press == GW_PRESS_ERASING || !gw_point_is_somewhere (marker))
    marker = cell;
  self->grab_offset = (GwPoint){ marker.x - cell.x, marker.y - cell.y };

  gtk_widget_grab_focus (self->canvas);
  gw_canvas_keys_hide_cursor (self->canvas);
  gw_workspace_set_cursor (self->workspace, marker);
  if (gw_workspace_get_practising (self->workspace) && self->press != GW_PRESS_ERASING)
  {
    gw_practice_guess (gw_workspace_get_practice (self->workspace), cell);
    return;
  }
  self->editing = TRUE;
  gw_editor_press (self->editor, marker, self->press);
}

static void
on_drag_begin (Pointer *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  const GwGrid *grid = gw_workspace_get_map (self->workspace)->grid;
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  gboolean has_menu;

  end_drag (self);
  self->x = x;
  self->y = y;
  self->panning = button == GDK_BUTTON_MIDDLE;
  if (self->panning)
    gtk_widget_set_cursor_from_name (self->canvas, "grabbing");
  if (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY)
    return;

  self->press = (modifiers & GDK_SHIFT_MASK) != 0 ? GW_PRESS_ADDING : GW_PRESS_PLAIN;
  if (button == GDK_BUTTON_SECONDARY)
    self->press = GW_PRESS_ERASING;
  has_menu = gw_canvas_menu_can_open (self->canvas, cell_under (self));
  if (has_menu && button == GDK_BUTTON_SECONDARY
      && gw_grid_get (grid, cell_under (self)) == GW_OPEN)
    self->menu_cell = cell_under (self);
  self->may_be_long_press = has_menu && gtk_gesture_is_active (self->long_press);
  if (!self->may_be_long_press)
    press (self);
}

static void
on_drag_end (Pointer *self, double dx, double dy, GtkEventController *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);
  GwPoint cell = self->menu_cell;

  /* A click that asks for the menu erases nothing, whatever the shape and the brush. */
  if (gw_point_is_somewhere (cell) && gw_editor_is_dragging (self->editor))
    gw_editor_cancel (self->editor);
  end_drag (self);
  if (event != NULL && gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE)
    gw_canvas_menu_open (self->canvas, cell);
}

static void
on_long_press (Pointer *self)
{
  if (!self->may_be_long_press)
    return;
  end_drag (self);
  gw_workspace_set_described_cell (self->workspace, cell_under (self));
  gw_canvas_menu_open (self->canvas, cell_under (self));
}

static void
on_long_press_cancelled (Pointer *self)
{
  if (!self->may_be_long_press)
    return;
  self->may_be_long_press = FALSE;
  press (self);
}

static void
move_stroke (Pointer *self, double x, double y)
{
  GwPoint cell = gw_viewport_cell_at (gw_workspace_get_viewport (self->workspace), x, y);

  if (!gw_point_equal (cell, self->menu_cell))
    self->menu_cell = GW_NOWHERE;
  gw_editor_move (self->editor,
                  (GwPoint){ cell.x + self->grab_offset.x, cell.y + self->grab_offset.y });
}

/* GTK merges the movements within a frame, which would cut the corners of a fast stroke. */
static void
replay_merged_movements (Pointer *self, GdkEvent *event)
{
  g_autofree GdkTimeCoord *history = NULL;
  guint length = 0;
  double x;
  double y;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || !gdk_event_get_position (event, &x, &y))
    return;

  history = gdk_event_get_history (event, &length);
  for (guint i = 0; i < length; i++)
    move_stroke (self, self->x + history[i].axes[GDK_AXIS_X] - x,
                 self->y + history[i].axes[GDK_AXIS_Y] - y);
}

static void
on_drag_update (Pointer *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GwViewport viewport = *gw_workspace_get_viewport (self->workspace);
  double x;
  double y;

  if (self->may_be_long_press)
    return;
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->panning)
  {
    gw_viewport_pan (&viewport, x + dx - self->x, y + dy - self->y);
    gw_workspace_set_viewport (self->workspace, &viewport);
  }
  self->x = x + dx;
  self->y = y + dy;

  if (!self->editing)
    return;
  replay_merged_movements (self,
                           gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)));
  move_stroke (self, self->x, self->y);
}

static void
zoom (Pointer *self, double factor)
{
  GwViewport viewport = *gw_workspace_get_viewport (self->workspace);

  gw_viewport_zoom (&viewport, factor, self->x, self->y);
  gw_workspace_set_viewport (self->workspace, &viewport);
  gw_workspace_set_pointer (self->workspace, cell_under (self));
}

static gboolean
on_scroll (Pointer *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  zoom (self, pow (ZOOM_FOR_EACH_NOTCH, is_wheel ? -dy : -dy / TOUCHPAD_PIXELS_FOR_EACH_NOTCH));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (Pointer *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  end_drag (self);
  self->pinch_scale = 1;
  gtk_gesture_get_bounding_box_center (gesture, &self->x, &self->y);
}

static void
on_pinch (Pointer *self, double scale)
{
  zoom (self, scale / self->pinch_scale);
  self->pinch_scale = scale;
}

void
gw_canvas_pointer_attach (GtkWidget *canvas, GwWorkspace *workspace)
{
  Pointer *self = g_new0 (Pointer, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->canvas = canvas;
  self->workspace = workspace;
  self->editor = gw_workspace_get_editor (workspace);
  self->long_press = gtk_gesture_long_press_new ();
  g_object_set_data_full (G_OBJECT (canvas), "gw-pointer", self, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (self->long_press), TRUE);
  /* The long press must see each event before the drag does. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->long_press),
                                              GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (self->long_press, "pressed", G_CALLBACK (on_long_press), self);
  g_signal_connect_swapped (self->long_press, "cancelled", G_CALLBACK (on_long_press_cancelled),
                            self);

  /* Ending a stroke edits the map, so it cannot wait until the window is half gone. */
  g_signal_connect_swapped (canvas, "unmap", G_CALLBACK (end_drag), self);
  gtk_widget_add_controller (canvas, motion);
  gtk_widget_add_controller (canvas, scroll);
  gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (self->long_press));
}
