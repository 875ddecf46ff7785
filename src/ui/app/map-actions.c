#include "ui/app/map-actions.h"

#include "model/playback/comparison.h"
#include "model/support/signals.h"
#include "ui/workspace/settings.h"

#define DATA_KEY "gw-workspace"
#define ZOOM_STEP 1.5

static const char *const tool_names[] = {
  [GW_TOOL_START] = "start",
  [GW_TOOL_END] = "end",
  [GW_TOOL_WALLS] = "walls",
  [GW_TOOL_TERRAIN] = "terrain",
};

static void
run (GwWorkspace *workspace)
{
  if (gw_playback_is_playing (gw_workspace_get_playback (workspace)))
    gw_playback_pause (gw_workspace_get_playback (workspace));
  else
    gw_playback_play (gw_workspace_get_playback (workspace));
}

static void
to_start (GwWorkspace *workspace)
{
  gw_playback_seek (gw_workspace_get_playback (workspace), 0);
}

static void
step_back (GwWorkspace *workspace)
{
  gw_playback_seek (gw_workspace_get_playback (workspace),
                    MAX (gw_playback_get_step (gw_workspace_get_playback (workspace)), 1) - 1);
}

static void
step_forward (GwWorkspace *workspace)
{
  gw_playback_seek (gw_workspace_get_playback (workspace),
                    gw_playback_get_step (gw_workspace_get_playback (workspace)) + 1);
}

static void
to_end (GwWorkspace *workspace)
{
  gw_playback_seek (gw_workspace_get_playback (workspace), GW_THE_END);
}

static void
seek (GSimpleAction *action, GVariant *step, gpointer workspace)
{
  gw_playback_seek (gw_workspace_get_playback (workspace), g_variant_get_uint32 (step));
}

/* The state follows the lanes, since a map that is opened may bring a comparison. */
static void
change_compare (GSimpleAction *action, GVariant *state, gpointer data)
{
  GwWorkspace *workspace = data;
  GwRules second = gw_comparison_suggest (&gw_workspace_get_map (workspace)->rules);

  gw_document_set_comparison (gw_workspace_get_document (workspace),
                              g_variant_get_boolean (state) ? &second : NULL);
}

static void
follow_comparison (GSimpleAction *action, GwPlayback *playback)
{
  g_simple_action_set_state (action,
                             g_variant_new_boolean (gw_playback_get_n_lanes (playback) > 1));
}

static void
clear_search (GwWorkspace *workspace)
{
  gw_playback_clear (gw_workspace_get_playback (workspace));
}

static void
clear (GwWorkspace *workspace)
{
  gw_playback_clear (gw_workspace_get_playback (workspace));
  gw_document_clear (gw_workspace_get_document (workspace));
}

static void
undo (GwWorkspace *workspace)
{
  gw_document_undo (gw_workspace_get_document (workspace));
}

static void
redo (GwWorkspace *workspace)
{
  gw_document_redo (gw_workspace_get_document (workspace));
}

/* About the cell cursor if that is in view, since that is where a keyboard user is working. */
static void
zoom (GwWorkspace *workspace, double factor)
{
  GwViewport viewport = workspace->viewport;
  double x = viewport.x + (workspace->cursor.x + 0.5) * viewport.cell_size;
  double y = viewport.y + (workspace->cursor.y + 0.5) * viewport.cell_size;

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
  GwViewport viewport = workspace->viewport;

  gw_viewport_fit (&viewport);
  gw_workspace_set_viewport (workspace, &viewport);
}

static void
change_tool (GSimpleAction *action, GVariant *name, gpointer workspace)
{
  for (gsize tool = 0; tool < G_N_ELEMENTS (tool_names); tool++)
    if (g_str_equal (tool_names[tool], g_variant_get_string (name, NULL)))
    {
      gw_workspace_set_tool (workspace, tool);
      g_simple_action_set_state (action, name);
    }
}

static void
change_terrain_cost (GSimpleAction *action, GVariant *value, gpointer window)
{
  int cost = g_variant_get_int32 (value);

  if (cost < GW_OPEN || cost > GW_MAX_TERRAIN)
    return;
  gw_workspace_set_terrain_cost (g_object_get_data (window, DATA_KEY), (guint8) cost);
  g_simple_action_set_state (action, value);
  g_action_group_change_action_state (window, "tool",
                                      g_variant_new_string (tool_names[GW_TOOL_TERRAIN]));
}

static void
change_speed (GSimpleAction *action, GVariant *speed, gpointer workspace)
{
  gw_playback_set_speed (gw_workspace_get_playback (workspace), g_variant_get_uint32 (speed));
  g_simple_action_set_state (action, speed);
}

static void
enable (GActionMap *window, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (window, name);

  /* A window drops its actions as it closes. */
  if (action != NULL)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static void
update_enabled (GActionMap *window)
{
  GwWorkspace *workspace = g_object_get_data (G_OBJECT (window), DATA_KEY);

  enable (window, "undo", gw_document_can_undo (gw_workspace_get_document (workspace)));
  enable (window, "redo", gw_document_can_redo (gw_workspace_get_document (workspace)));
  enable (window, "clear-search",
          gw_playback_get_phase (gw_workspace_get_playback (workspace)) != GW_PHASE_IDLE);
}

/* These would give the next step away, or choose a tool that a click no longer uses. */
static void
follow_practice (GActionMap *window)
{
  static const char *const names[] = { "run",     "step-forward", "to-end", "seek",
                                       "compare", "inspector",    "tool",   "terrain-cost" };
  GwWorkspace *workspace = g_object_get_data (G_OBJECT (window), DATA_KEY);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    enable (window, names[i], !workspace->practising);
}

void
gw_map_actions_add (GActionMap *window, GwWorkspace *workspace)
{
  static const struct
  {
    const char *name;
    void (*activate) (GwWorkspace *workspace);
  } commands[] = {
    { "run", run },
    { "to-start", to_start },
    { "step-back", step_back },
    { "step-forward", step_forward },
    { "to-end", to_end },
    { "clear-search", clear_search },
    { "clear", clear },
    { "undo", undo },
    { "redo", redo },
    { "zoom-in", zoom_in },
    { "zoom-out", zoom_out },
    { "zoom-fit", zoom_fit },
  };
  static const GActionEntry choices[] = {
    { "tool", NULL, "s", "'walls'", change_tool },
    { "speed", NULL, "u", "uint32 0", change_speed },
    { "seek", seek, "u" },
    { "compare", NULL, NULL, "false", change_compare },
  };
  static const GActionEntry cost = { "terrain-cost", NULL, "i", G_STRINGIFY (GW_FIRST_TERRAIN_COST),
                                     change_terrain_cost };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
  {
    g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

    gw_listen (action, "activate", commands[i].activate, workspace);
    g_action_map_add_action (window, G_ACTION (action));
  }
  g_action_map_add_action_entries (window, choices, G_N_ELEMENTS (choices), workspace);
  g_action_map_add_action_entries (window, &cost, 1, window);
  gw_settings_remember_action (window, "speed");

  g_object_set_data (G_OBJECT (window), DATA_KEY, workspace);
  gw_listen (gw_workspace_get_playback (workspace), "lanes-changed", follow_comparison,
             g_action_map_lookup_action (window, "compare"));
  gw_listen (gw_workspace_get_document (workspace), "state-changed", update_enabled, window);
  gw_listen (gw_workspace_get_playback (workspace), "changed", update_enabled, window);
  gw_listen (gw_workspace_get_practice (workspace), "changed", follow_practice, window);
  update_enabled (window);
}
