#include "window/harness/harness.h"

static const char *grid_name;
static double pointer_x, pointer_y;
static gboolean is_dragging;

void
use_grid (const char *name)
{
  grid_name = name;
  is_dragging = FALSE;
}

GtkWidget *
get_grid (void)
{
  GtkWidget *grid = find_widget (GTK_WIDGET (get_window ()), GTK_TYPE_WIDGET, grid_name);

  g_assert_nonnull (grid);
  return grid;
}

/* The widget keeps it alive. Returns NULL if it has none. */
static GObject *
get_controller (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
  {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (G_OBJECT_TYPE (controller) == type)
      return controller;
  }
  return NULL;
}

static void
emit_at_pointer (GType controller, const char *signal)
{
  g_signal_emit_by_name (get_controller (get_grid (), controller), signal, pointer_x, pointer_y);
}

static void
move_pointer (double x, double y)
{
  const GwViewport *viewport = gw_workspace_get_viewport (get_workspace ());

  pointer_x = viewport->x + (x + 0.5) * viewport->cell_size;
  pointer_y = viewport->y + (y + 0.5) * viewport->cell_size;
  emit_at_pointer (GTK_TYPE_EVENT_CONTROLLER_MOTION, "motion");
  if (is_dragging)
    emit_at_pointer (GTK_TYPE_GESTURE_DRAG, "drag-update");
}

static void
begin_drag (guint button)
{
  mouse_set_button (button);
  is_dragging = TRUE;
  emit_at_pointer (GTK_TYPE_GESTURE_DRAG, "drag-begin");
}

void
point_at (double x, double y)
{
  move_pointer (x, y);
  settle ();
}

void
hold_button (guint button)
{
  begin_drag (button);
  settle ();
}

void
release_button (void)
{
  is_dragging = FALSE;
  mouse_set_releasing (TRUE);
  emit_at_pointer (GTK_TYPE_GESTURE_DRAG, "drag-end");
  mouse_set_releasing (FALSE);
  settle ();
}

void
drag (guint button, double from_x, double from_y, double to_x, double to_y)
{
  move_pointer (from_x, from_y);
  begin_drag (button);
  if (to_x != from_x || to_y != from_y)
    move_pointer (to_x, to_y);
  release_button ();
}

void
click_cell (double x, double y)
{
  drag (GDK_BUTTON_PRIMARY, x, y, x, y);
}

void
turn_wheel (int notches)
{
  for (int i = 0; i < ABS (notches); i++)
    g_signal_emit_by_name (get_controller (get_grid (), GTK_TYPE_EVENT_CONTROLLER_SCROLL), "scroll",
                           0.0, notches > 0 ? -1.0 : 1.0, &(gboolean){ FALSE });
  settle ();
}

void
point_at_widget (GtkWidget *widget)
{
  g_autoptr (GPtrArray) parts = find_all (widget, GTK_TYPE_WIDGET, NULL);

  g_signal_emit_by_name (get_controller (get_grid (), GTK_TYPE_EVENT_CONTROLLER_MOTION), "leave");
  for (guint i = 0; i < parts->len; i++)
  {
    GObject *motion = get_controller (parts->pdata[i], GTK_TYPE_EVENT_CONTROLLER_MOTION);

    if (motion != NULL)
      g_signal_emit_by_name (motion, "enter", 1.0, 1.0);
  }
  settle ();
}

static gboolean
is_grid_described_as (const char *description)
{
  g_autofree char *actual = dup_description (get_grid ());

  return g_str_equal (actual, description);
}

void
expect_grid_description (const char *description)
{
  wait_until_described (is_grid_described_as (description), description);
}
