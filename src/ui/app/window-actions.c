#include "ui/app/window-actions.h"

#include "core/check/check.h"
#include "ui/check/check-dialog.h"
#include "ui/dialogs/note-dialog.h"
#include "ui/dialogs/resize-dialog.h"
#include "ui/editing/edit-actions.h"
#include "ui/widgets/property-action.h"
#include "ui/widgets/simple-action.h"

#define ZOOM_STEP 1.5

static void
run_or_pause (GwPlayback *playback)
{
  if (gw_playback_is_playing (playback))
    gw_playback_pause (playback);
  else
    gw_playback_play (playback);
}

static void
to_start (GwPlayback *playback)
{
  gw_playback_seek (playback, 0);
}

static void
step_back (GwPlayback *playback)
{
  gw_playback_seek (playback, MAX (gw_playback_get_step (playback), 1) - 1);
}

static void
step_forward (GwPlayback *playback)
{
  gw_playback_seek (playback, gw_playback_get_step (playback) + 1);
}

static void
to_end (GwPlayback *playback)
{
  gw_playback_seek (playback, GW_THE_END);
}

static void
seek (GwPlayback *playback, GVariant *step)
{
  gw_playback_seek (playback, g_variant_get_uint32 (step));
}

static void
clear_map (GwWorkspace *workspace)
{
  gw_playback_clear (gw_workspace_get_playback (workspace));
  gw_document_clear (gw_workspace_get_document (workspace));
}

/* The cell cursor keeps its place if it is in view, since a keyboard user is working there. */
static void
zoom (GwWorkspace *workspace, double factor)
{
  GwViewport viewport = *gw_workspace_get_viewport (workspace);
  GwPoint cursor = gw_workspace_get_cursor (workspace);
  double x = viewport.x + (cursor.x + 0.5) * viewport.cell_size;
  double y = viewport.y + (cursor.y + 0.5) * viewport.cell_size;

  if (x < 0 || y < 0 || x > viewport.width || y > viewport.height)
  {
    x = viewport.width / 2;
    y = viewport.height / 2;
  }
  gw_viewport_zoom (&viewport, factor, x, y);
  gw_workspace_set_viewport (workspace, &viewport);
}

static void
zoom_in (GwWorkspace *workspace)
{
  zoom (workspace, ZOOM_STEP);
}

static void
zoom_out (GwWorkspace *workspace)
{
  zoom (workspace, 1 / ZOOM_STEP);
}

static void
zoom_fit (GwWorkspace *workspace)
{
  GwViewport viewport = *gw_workspace_get_viewport (workspace);

  gw_viewport_fit (&viewport);
  gw_workspace_set_viewport (workspace, &viewport);
}

static void
open_or_close_rules (GwWorkspace *workspace)
{
  g_object_set (workspace, "rules-lane", gw_workspace_get_rules_lane (workspace) < 0 ? 0 : -1,
                NULL);
}

static void
show_nearest (GwLanesView *view)
{
  GwDocument *document = gw_view_get_document (view);
  g_autoptr (GwMap) map = gw_map_copy (gw_document_get_map (document));

  /* The button is about to be hidden. */
  gw_lanes_view_focus_grid (view);
  gw_rules_set (&map->rules, GW_RULE_NEAREST, "true", NULL);
  gw_document_set_rules (document, &map->rules);
  if (!map->comparing)
    return;
  gw_rules_set (&map->second_rules, GW_RULE_NEAREST, "true", NULL);
  gw_document_set_comparison (document, &map->second_rules);
}

static void
edit_note (GtkWidget *view)
{
  gw_note_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)), gw_view_get_document (view));
}

static void
resize (GtkWidget *view)
{
  gw_resize_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)), gw_view_get_document (view));
}

static void
check (GtkWidget *view)
{
  g_autoptr (GError) error = NULL;

  /* The dialog has its own way to change the search, but none to change the map. */
  if (gw_check_accept_map (gw_workspace_get_map (gw_view_get_workspace (view)), TRUE, &error))
    gw_check_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)), gw_view_get_workspace (view));
  else
    gw_workspace_show_notice (gw_view_get_workspace (view), error->message);
}

typedef enum
{
  PRACTISING = 1 << 0,
  CHECKING = 1 << 1,
  PRESENTING = 1 << 2,
} Mode;

/* Practice must not give the next step away, and its clicks use no tool. A check has both lanes to
 * itself. A slide has no place for bars or panels. */
static const struct
{
  const char *name;
  guint modes;
} disabled_actions[] = {
  { "run", PRACTISING },
  { "step-forward", PRACTISING },
  { "to-end", PRACTISING },
  { "seek", PRACTISING },
  { "numbers", PRACTISING },
  { "arrows", PRACTISING },
  { "next-numbers", PRACTISING },
  { "toggle-arrows", PRACTISING },
  { "tool", PRACTISING },
  { "erasing", PRACTISING },
  { "selecting", PRACTISING },
  { "terrain-cost", PRACTISING },
  { "choose-cost", PRACTISING },
  { "shape", PRACTISING },
  { "brush-size", PRACTISING },
  { "grow-brush", PRACTISING },
  { "shrink-brush", PRACTISING },
  { "select-all", PRACTISING },
  { "paste-cells", PRACTISING },
  { "compare", PRACTISING | CHECKING },
  { "present", PRACTISING | CHECKING },
  { "inspector", PRACTISING | PRESENTING },
  { "check", PRACTISING | PRESENTING },
  { "practice", CHECKING | PRESENTING },
  { "rules", PRESENTING },
};

static void
follow_modes (GtkWidget *view)
{
  GwWorkspace *workspace = gw_view_get_workspace (view);
  GActionMap *window = G_ACTION_MAP (gtk_widget_get_root (view));
  guint modes =
      (gw_workspace_get_practising (workspace) ? PRACTISING : 0)
      | (gw_checker_get_status (gw_workspace_get_checker (workspace)) != NULL ? CHECKING : 0)
      | (gw_workspace_get_presenting (workspace) ? PRESENTING : 0);

  for (gsize i = 0; window != NULL && i < G_N_ELEMENTS (disabled_actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (window, disabled_actions[i].name)),
        (modes & disabled_actions[i].modes) == 0);
}

static void
add_mode_actions (GActionMap *window, GwWorkspace *workspace, GwLanesView *lanes_view)
{
  GwChecker *checker = gw_workspace_get_checker (workspace);
  GwPractice *practice = gw_workspace_get_practice (workspace);

  gw_add_property_action (window, "present", workspace, "presenting");
  gw_add_property_action (window, "practice", workspace, "practising");
  gw_add_action (window, "hint", gw_lanes_view_give_hint, lanes_view);
  gw_add_action (window, "review", gw_practice_review, practice);
  gw_add_action (window, "check", check, lanes_view);
  gw_add_action (window, "check-again", gw_checker_reload, checker);
  gw_add_action (window, "stop-checking", gw_checker_stop, checker);

  gw_enable_action_while (window, "hint", practice, "asking");
  gw_enable_action_while (window, "review", workspace, "practising");
  gw_enable_action_while (window, "check-again", checker, "has-file");
  gw_listen (workspace, "notify::practising", follow_modes, lanes_view);
  gw_listen (workspace, "notify::presenting", follow_modes, lanes_view);
  gw_listen (checker, "notify::checking", follow_modes, lanes_view);
}

void
gw_window_actions_add (GActionMap *window, GwWorkspace *workspace, GwNoteBar *note_bar,
                       GwLanesView *lanes_view)
{
  GwDocument *document = gw_workspace_get_document (workspace);
  GwPlayback *playback = gw_workspace_get_playback (workspace);

  gw_add_action (window, "run", run_or_pause, playback);
  gw_add_action (window, "to-start", to_start, playback);
  gw_add_action (window, "step-back", step_back, playback);
  gw_add_action (window, "step-forward", step_forward, playback);
  gw_add_action (window, "to-end", to_end, playback);
  gw_add_action (window, "clear-search", gw_playback_clear, playback);
  gw_add_action (window, "undo", gw_document_undo, document);
  gw_add_action (window, "redo", gw_document_redo, document);
  gw_add_action (window, "clear", clear_map, workspace);
  gw_add_action (window, "zoom-in", zoom_in, workspace);
  gw_add_action (window, "zoom-out", zoom_out, workspace);
  gw_add_action (window, "zoom-fit", zoom_fit, workspace);
  gw_add_action (window, "next-numbers", gw_workspace_cycle_numbers, workspace);
  gw_add_action (window, "toggle-arrows", gw_workspace_toggle_arrows, workspace);
  gw_add_action (window, "edit-note", edit_note, lanes_view);
  gw_add_action (window, "resize", resize, lanes_view);
  gw_add_action (window, "rules", open_or_close_rules, workspace);
  gw_add_action (window, "show-nearest", show_nearest, lanes_view);
  gw_add_action_with (window, "seek", G_VARIANT_TYPE_UINT32, seek, playback);

  gw_add_property_action (window, "speed", playback, "speed");

  gw_add_property_action (window, "numbers", workspace, "numbers-choice");
  gw_add_property_action (window, "arrows", workspace, "arrows-choice");
  gw_add_property_action (window, "inspector", workspace, "inspecting");
  gw_add_property_action (window, "compare", workspace, "comparing");
  gw_add_property_action (window, "show-note", note_bar, "visible");

  gw_enable_action_while (window, "undo", document, "can-undo");
  gw_enable_action_while (window, "redo", document, "can-redo");
  gw_enable_action_while (window, "show-note", document, "has-note");
  gw_enable_action_while (window, "clear-search", playback, "shown");
  gw_edit_actions_add (window, lanes_view);
  add_mode_actions (window, workspace, lanes_view);
}
