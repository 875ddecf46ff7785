#include "ui/canvas/canvas-keys.h"

#include "ui/canvas/canvas-menu.h"

#include <glib/gi18n.h>

#define DATA_KEY "gw-keys"
#define LONG_MOVE 10

/* How long a drag that the keyboard began goes on. */
typedef enum
{
  NOT_DRAGGING,
  WHILE_SHIFT_IS_HELD,
  UNTIL_SPACE,
} Drag;

typedef struct
{
  GtkWidget *canvas;
  GwWorkspace *workspace;
  GwEditor *editor;
  Drag drag;
  gboolean is_cursor_shown, has_given_hint;
} Keys;

/* Another edit, such as Undo, may have ended it. */
static Drag
get_drag (Keys *self)
{
  return gw_editor_is_dragging (self->editor) ? self->drag : NOT_DRAGGING;
}

static void
end_drag (Keys *self)
{
  if (self->drag != NOT_DRAGGING)
    gw_editor_release (self->editor);
  self->drag = NOT_DRAGGING;
}

static void
begin_drag (Keys *self, GwPress press, Drag drag)
{
  self->drag = drag;
  gw_editor_press (self->editor, gw_workspace_get_cursor (self->workspace), press);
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
  gboolean drags = (modifiers & GDK_SHIFT_MASK) != 0 && !gw_workspace_get_practising (workspace);

  if (drags
      && (self->drag == NOT_DRAGGING
          || (self->drag == UNTIL_SPACE && get_drag (self) == NOT_DRAGGING)))
    begin_drag (self, GW_PRESS_PLAIN, WHILE_SHIFT_IS_HELD);
  else if (!drags && get_drag (self) != UNTIL_SPACE)
    end_drag (self);
  gw_workspace_set_cursor (workspace, gw_point_moved (cursor, direction, distance));
  if (self->drag != NOT_DRAGGING)
    gw_editor_move (self->editor, gw_workspace_get_cursor (workspace));
}

static void
click (Keys *self, GwPress press)
{
  begin_drag (self, press, UNTIL_SPACE);
  end_drag (self);
}

static void
use_tool (Keys *self, GdkModifierType modifiers)
{
  GwPen pen = gw_editor_get_pen (self->editor);

  if (gw_workspace_get_practising (self->workspace))
    gw_practice_guess (gw_workspace_get_practice (self->workspace),
                       gw_workspace_get_cursor (self->workspace));
  else if (get_drag (self) == UNTIL_SPACE)
    end_drag (self);
  else if (pen.tool == GW_TOOL_SELECT
           || (gw_tool_draws (pen.tool) && pen.shape != GW_SHAPE_FREEHAND))
  {
    begin_drag (self, GW_PRESS_PLAIN, UNTIL_SPACE);
    if (!self->has_given_hint)
      gw_workspace_show_notice (
          self->workspace, _ ("Move with the arrow keys. Return finishes, and Escape cancels."));
    self->has_given_hint = TRUE;
  }
  else
    click (self, (modifiers & GDK_SHIFT_MASK) != 0 ? GW_PRESS_ADDING : GW_PRESS_PLAIN);
}

static void
erase (Keys *self)
{
  if (gw_box_is_empty (gw_editor_get_selection (self->editor)))
    click (self, GW_PRESS_ERASING);
  else
    gw_editor_erase_selection (self->editor);
}

static gboolean
open_menu (Keys *self)
{
  end_drag (self);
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
    use_tool (self, modifiers);
    break;
  case GDK_KEY_Delete:
  case GDK_KEY_BackSpace:
    erase (self);
    break;
  case GDK_KEY_Escape:
    return gw_editor_cancel (self->editor);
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
  if ((key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R) && self->drag == WHILE_SHIFT_IS_HELD)
    end_drag (self);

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

  end_drag (self);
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
  self->editor = gw_workspace_get_editor (workspace);
  g_object_set_data_full (G_OBJECT (canvas), DATA_KEY, self, g_free);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (gw_canvas_keys_hide_cursor), canvas);
  g_signal_connect_swapped (canvas, "unmap", G_CALLBACK (end_drag), self);
  gtk_widget_add_controller (canvas, keys);
  gtk_widget_add_controller (canvas, focus);
}
