#include "ui/editing/edit-actions.h"

#include "ui/editing/cell-clipboard.h"
#include "ui/editing/cost-dialog.h"
#include "ui/editing/markers-dialog.h"
#include "ui/widgets/property-action.h"
#include "ui/widgets/simple-action.h"

static const char *const turn_actions[] = {
  [GW_FLIP_HORIZONTALLY] = "flip-horizontally",
  [GW_FLIP_VERTICALLY] = "flip-vertically",
  [GW_ROTATE_RIGHT] = "rotate-right",
  [GW_ROTATE_LEFT] = "rotate-left",
};

static GwEditor *
get_editor (gpointer view)
{
  return gw_workspace_get_editor (gw_view_get_workspace (view));
}

static gboolean
has_selection (gpointer view)
{
  return !gw_box_is_empty (gw_editor_get_selection (get_editor (view)));
}

static void
grow_brush (GwEditor *editor)
{
  g_object_set (editor, "brush-size",
                MIN (gw_editor_get_pen (editor).brush_size + 1, GW_MAX_BRUSH_SIZE), NULL);
}

static void
shrink_brush (GwEditor *editor)
{
  g_object_set (editor, "brush-size", MAX (gw_editor_get_pen (editor).brush_size - 1, 1), NULL);
}

static void
turn_selection (GwEditor *editor, GVariant *parameter, GAction *action)
{
  for (GwTurn turn = 0; turn < G_N_ELEMENTS (turn_actions); turn++)
    if (g_str_equal (g_action_get_name (action), turn_actions[turn]))
      gw_editor_turn_selection (editor, turn);
}

static void
cut (GwView *view)
{
  gw_copy_cells (view);
  gw_editor_erase_selection (get_editor (view));
}

static void
copy (GtkWidget *view)
{
  gtk_widget_activate_action (view, has_selection (view) ? "win.copy-cells" : "win.copy-picture",
                              NULL);
}

/* Cells that were cut are meant for this map, even once nothing is selected. */
static void
paste (GtkWidget *view)
{
  gtk_widget_activate_action (view,
                              has_selection (view) || gw_clipboard_has_cells (GW_VIEW (view))
                                  ? "win.paste-cells"
                                  : "win.paste-map",
                              NULL);
}

static void
choose_cost (GtkWidget *view)
{
  gw_cost_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)), get_editor (view));
}

static void
edit_markers (GtkWidget *view)
{
  gw_markers_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)), gw_view_get_document (view));
}

static void
add_selection_action (GActionMap *window, const char *name, GCallback function, gpointer receiver,
                      GwEditor *editor)
{
  gw_add_action (window, name, function, receiver);
  gw_enable_action_while (window, name, editor, "has-selection");
}

void
gw_edit_actions_add (GActionMap *window, GwLanesView *view)
{
  GwEditor *editor = get_editor (view);

  gw_add_property_action (window, "tool", editor, "tool");
  gw_add_property_action (window, "shape", editor, "shape");
  gw_add_property_action (window, "erasing", editor, "erasing");
  gw_add_property_action (window, "selecting", editor, "selecting");
  gw_add_property_action (window, "brush-size", editor, "brush-size");
  gw_add_property_action (window, "terrain-cost", editor, "terrain-cost");
  gw_add_action (window, "grow-brush", grow_brush, editor);
  gw_add_action (window, "shrink-brush", shrink_brush, editor);
  gw_add_action (window, "choose-cost", choose_cost, view);
  gw_add_action (window, "edit-markers", edit_markers, view);
  gw_add_action (window, "select-all", gw_editor_select_all, editor);
  gw_add_action (window, "copy", copy, view);
  gw_add_action (window, "paste", paste, view);
  gw_add_action (window, "paste-cells", gw_paste_cells, view);
  gw_add_action (window, "copy-path", gw_copy_path, view);

  add_selection_action (window, "cut", G_CALLBACK (cut), view, editor);
  add_selection_action (window, "copy-cells", G_CALLBACK (gw_copy_cells), view, editor);
  add_selection_action (window, "erase-selection", G_CALLBACK (gw_editor_erase_selection), editor,
                        editor);
  for (GwTurn turn = 0; turn < G_N_ELEMENTS (turn_actions); turn++)
    add_selection_action (window, turn_actions[turn], G_CALLBACK (turn_selection), editor, editor);
}
