#include "ui/editing/tools-button.h"

#include "model/support/signals.h"
#include "ui/bars/lazy-menu.h"
#include "ui/compat/accessible.h"

#include <glib/gi18n.h>

static const char *
choose_icon (GwPen pen)
{
  static const char *const shapes[] = {
    [GW_SHAPE_FREEHAND] = "tool-pen-symbolic",
    [GW_SHAPE_LINE] = "tool-line-symbolic",
    [GW_SHAPE_RECTANGLE] = "tool-rectangle-symbolic",
    [GW_SHAPE_FILLED_RECTANGLE] = "tool-filled-rectangle-symbolic",
    [GW_SHAPE_FILL] = "tool-fill-symbolic",
  };

  if (pen.tool == GW_TOOL_SELECT)
    return "tool-select-symbolic";
  return pen.tool == GW_TOOL_ERASER ? "tool-eraser-symbolic" : shapes[pen.shape];
}

/* The eraser and Select have no button of their own, so this one looks pressed for them. */
static void
show_tool (GtkMenuButton *button, GParamSpec *pspec, GwEditor *editor)
{
  GwPen pen = gw_editor_get_pen (editor);

  gtk_menu_button_set_icon_name (button, choose_icon (pen));
  if (pen.tool == GW_TOOL_ERASER || pen.tool == GW_TOOL_SELECT)
    gtk_widget_add_css_class (GTK_WIDGET (button), "chosen");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (button), "chosen");
}

static void
add_brush_sizes (GMenu *menu)
{
  static const int sizes[] = { 1, 2, 3, 5, 8, 16, 32, GW_MAX_BRUSH_SIZE };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
  {
    g_autofree char *name = g_strdup_printf ("%d × %d", sizes[i], sizes[i]);
    g_autofree char *action = g_strdup_printf ("win.brush-size(%d)", sizes[i]);

    g_menu_append (menu, name, action);
  }
}

/* The chosen tool is about to be used there, and Space must not open the menu again. */
static void
focus_grid_when_closed (GwLanesView *view, GParamSpec *pspec, GtkMenuButton *button)
{
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (gw_lanes_view_focus_grid), view,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_handlers_disconnect_by_data (button, view);
}

void
gw_tools_button_set_up (GtkMenuButton *button, GwLanesView *view)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/gridwave/editing/tools-menu.ui");
  GwEditor *editor = gw_workspace_get_editor (gw_view_get_workspace (view));

  add_brush_sizes (G_MENU (gtk_builder_get_object (builder, "brush_sizes")));
  gw_set_lazy_menu (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  gw_listen (button, "notify::popover", focus_grid_when_closed, view);
  gw_listen (editor, "notify", show_tool, button);
  show_tool (button, NULL, editor);
  gw_set_accessible_name (button, _ ("Drawing Tools"));
}
