#include "ui/canvas/canvas-keys.h"

#include "ui/canvas/canvas-menu.h"

#define DATA_KEY "gw-keys"
#define LONG_MOVE 10

typedef struct
{
  GtkWidget *canvas;
  GwWorkspace *workspace;
  GwStroke *stroke; /* lasts while Shift is held */
  gboolean in_use;
} Keys;

static void
end_stroke (Keys *self)
{
  g_clear_pointer (&self->stroke, gw_stroke_end);
}

static GwStroke *
begin_stroke (Keys *self, GwTool tool)
{
  return gw_stroke_begin (gw_workspace_get_document (self->workspace), tool,
                          self->workspace->terrain_cost, self->workspace->cursor);
}

static void
show_cursor (Keys *self)
{
  GwViewport viewport = self->workspace->viewport;

  self->in_use = TRUE;
  gw_viewport_reveal (&viewport, self->workspace->cursor);
  gw_workspace_set_viewport (self->workspace, &viewport);
  gw_workspace_set_subject (self->workspace, self->workspace->cursor);
}

static void
move_cursor (Keys *self, GwDirection direction, GdkModifierType modifiers)
{
  GwWorkspace *workspace = self->workspace;

  if ((modifiers & GDK_SHIFT_MASK) == 0 || workspace->practising)
    end_stroke (self);
  else if (self->stroke == NULL)
    self->stroke = begin_stroke (self, workspace->tool);

  gw_workspace_set_cursor (workspace,
                           gw_point_moved (workspace->cursor, direction,
                                           (modifiers & GDK_CONTROL_MASK) != 0 ? LONG_MOVE : 1));
  if (self->stroke != NULL)
    gw_stroke_move (self->stroke, workspace->cursor);
}

static void
use_tool (Keys *self, GwTool tool)
{
  end_stroke (self);
  gw_stroke_end (begin_stroke (self, tool));
}

static gboolean
open_menu (Keys *self)
{
  end_stroke (self);
  show_cursor (self);
  gw_canvas_menu_open (self->canvas, self->workspace->cursor);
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
    if (self->workspace->practising)
      gw_practice_guess (gw_workspace_get_practice (self->workspace), self->workspace->cursor);
    else
      use_tool (self, self->workspace->tool);
    break;
  case GDK_KEY_Delete:
  case GDK_KEY_BackSpace:
    use_tool (self, GW_TOOL_ERASER);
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

static void
on_focus_leave (Keys *self)
{
  gw_canvas_keys_put_away (self->canvas);
}

gboolean
gw_canvas_keys_in_use (GtkWidget *canvas)
{
  Keys *self = g_object_get_data (G_OBJECT (canvas), DATA_KEY);

  return self->in_use;
}

void
gw_canvas_keys_show_cursor (GtkWidget *canvas)
{
  show_cursor (g_object_get_data (G_OBJECT (canvas), DATA_KEY));
}

void
gw_canvas_keys_put_away (GtkWidget *canvas)
{
  Keys *self = g_object_get_data (G_OBJECT (canvas), DATA_KEY);

  end_stroke (self);
  self->in_use = FALSE;
  gw_workspace_set_subject (self->workspace, self->workspace->pointer);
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
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), self);
  g_signal_connect_swapped (canvas, "unmap", G_CALLBACK (end_stroke), self);
  gtk_widget_add_controller (canvas, keys);
  gtk_widget_add_controller (canvas, focus);
}
