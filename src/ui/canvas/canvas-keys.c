#include "ui/canvas/canvas-keys.h"

#include "ui/canvas/canvas-menu.h"

#define DATA_KEY "gw-keys"
#define LONG_MOVE 10

typedef struct
{
  GtkWidget *canvas;
  GwWorkspace *workspace;
  GwStroke *stroke; /* lasts while Shift is held */
  gboolean is_cursor_shown;
} Keys;

static void
end_stroke (Keys *self)
{
  g_clear_pointer (&self->stroke, gw_stroke_end);
}

static void
show_cursor (Keys *self)
{
  GwViewport viewport = *gw_workspace_get_viewport (self->workspace);

  self->is_cursor_shown = TRUE;
  gw_viewport_reveal (&viewport, gw_workspace_get_cursor (self->workspace));
  gw_workspace_set_viewport (self->workspace, &viewport);
  gw_workspace_set_described_cell (self->workspace, gw_workspace_get_cursor (self->workspace));
}

static void
move_cursor (Keys *self, GwDirection direction, GdkModifierType modifiers)
{
  GwWorkspace *workspace = self->workspace;
  GwPoint cursor = gw_workspace_get_cursor (workspace);
  int distance = (modifiers & GDK_CONTROL_MASK) != 0 ? LONG_MOVE : 1;

  if ((modifiers & GDK_SHIFT_MASK) == 0 || gw_workspace_get_practising (workspace))
    end_stroke (self);
  else if (self->stroke == NULL)
    self->stroke = gw_workspace_begin_stroke (workspace, cursor, FALSE);

  gw_workspace_set_cursor (workspace, gw_point_moved (cursor, direction, distance));
  if (self->stroke != NULL)
    gw_stroke_move (self->stroke, gw_workspace_get_cursor (workspace));
}

static void
press_at_cursor (Keys *self, gboolean erase)
{
  GwPoint cursor = gw_workspace_get_cursor (self->workspace);

  if (gw_workspace_get_practising (self->workspace) && !erase)
  {
    gw_practice_guess (gw_workspace_get_practice (self->workspace), cursor);
    return;
  }
  end_stroke (self);
  gw_stroke_end (gw_workspace_begin_stroke (self->workspace, cursor, erase));
}

static gboolean
open_menu (Keys *self)
{
  end_stroke (self);
  show_cursor (self);
  gw_canvas_menu_open (self->canvas, gw_workspace_get_cursor (self->workspace));
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (Keys *self, guint key, guint code, GdkModifierType modifiers)
{
  switch (key)
  {
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    move_cursor (self, GW_RIGHT, modifiers);
    break;
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    move_cursor (self, GW_LEFT, modifiers);
    break;
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    move_cursor (self, GW_DOWN, modifiers);
    break;
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    move_cursor (self, GW_UP, modifiers);
    break;
  case GDK_KEY_space:
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    press_at_cursor (self, FALSE);
    break;
  case GDK_KEY_Delete:
  case GDK_KEY_BackSpace:
    press_at_cursor (self, TRUE);
    break;
  case GDK_KEY_Menu:
    return open_menu (self);
  case GDK_KEY_F10:
    return (modifiers & GDK_SHIFT_MASK) != 0 ? open_menu (self) : GDK_EVENT_PROPAGATE;
  default:
    return GDK_EVENT_PROPAGATE;
  }
  show_cursor (self);
  return GDK_EVENT_STOP;
}

static void
on_key_released (Keys *self, guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_stroke (self);

  /* The key that brought the focus here was pressed elsewhere, but is released here. */
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    show_cursor (self);
}

gboolean
gw_canvas_keys_is_cursor_shown (GtkWidget *canvas)
{
  Keys *self = g_object_get_data (G_OBJECT (canvas), DATA_KEY);

  return self->is_cursor_shown;
}

void
gw_canvas_keys_show_cursor (GtkWidget *canvas)
{
  show_cursor (g_object_get_data (G_OBJECT (canvas), DATA_KEY));
}

void
gw_canvas_keys_hide_cursor (GtkWidget *canvas)
{
  Keys *self = g_object_get_data (G_OBJECT (canvas), DATA_KEY);

  end_stroke (self);
  self->is_cursor_shown = FALSE;
  gw_workspace_set_described_cell (self->workspace, gw_workspace_get_pointer (self->workspace));
  gtk_widget_queue_draw (canvas);
}

void
gw_canvas_keys_attach (GtkWidget *canvas, GwWorkspace *workspace)
{
  Keys *self = g_new0 (Keys, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->canvas = canvas;
  self->workspace = workspace;
  g_object_set_data_full (G_OBJECT (canvas), DATA_KEY, self, g_free);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (gw_canvas_keys_hide_cursor), canvas);
  g_signal_connect_swapped (canvas, "unmap", G_CALLBACK (end_stroke), self);
  gtk_widget_add_controller (canvas, keys);
  gtk_widget_add_controller (canvas, focus);
}
