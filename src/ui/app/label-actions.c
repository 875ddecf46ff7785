#include "ui/app/label-actions.h"

#include "model/support/signals.h"
#include "ui/workspace/settings.h"

#define DATA_KEY "gw-labelled-workspace"
#define AUTOMATIC "automatic"

typedef struct
{
  const char *action;
  const char *values[5]; /* the first shows nothing, and the last is the inspector's */
  guint n_values;
} Choice;

/* In the order of GwNumbers. */
static const Choice numbers = { "numbers", { "none", "distance", "order", "scores" }, 4 };
static const Choice arrows = { "arrows", { "hidden", "shown" }, 2 };

static guint
get_automatic (GActionGroup *window, const Choice *choice)
{
  g_autoptr (GVariant) inspector = g_action_group_get_action_state (window, "inspector");

  return inspector != NULL && g_variant_get_boolean (inspector) ? choice->n_values - 1 : 0;
}

static guint
get_shown (GActionGroup *window, const Choice *choice)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (window, choice->action);

  for (guint i = 0; i < choice->n_values; i++)
    if (g_str_equal (choice->values[i], g_variant_get_string (state, NULL)))
      return i;
  return get_automatic (window, choice);
}

static void
update (GActionGroup *window)
{
  gw_workspace_set_labels (g_object_get_data (G_OBJECT (window), DATA_KEY),
                           get_shown (window, &numbers), get_shown (window, &arrows) != 0);
}

/* Coming round to what the inspector would show gives the choice back to it. */
static void
show_next (GActionGroup *window, const Choice *choice)
{
  guint next = (get_shown (window, choice) + 1) % choice->n_values;

  g_action_group_change_action_state (window, choice->action,
                                      g_variant_new_string (next == get_automatic (window, choice)
                                                                ? AUTOMATIC
                                                                : choice->values[next]));
}

static void
change_choice (GSimpleAction *action, GVariant *value, gpointer window)
{
  const Choice *choice =
      g_str_equal (g_action_get_name (G_ACTION (action)), numbers.action) ? &numbers : &arrows;
  const char *name = g_variant_get_string (value, NULL);

  if (g_str_equal (name, AUTOMATIC) || g_strv_contains (choice->values, name))
    g_simple_action_set_state (action, value);
}

static void
next_numbers (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_next (window, &numbers);
}

static void
toggle_arrows (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_next (window, &arrows);
}

static void
follow_practice (GSimpleAction *action, GwPractice *practice)
{
  g_simple_action_set_enabled (action, gw_practice_get_state (practice) == GW_PRACTICE_OFF);
}

void
gw_label_actions_add (GActionMap *window, GwWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { "numbers", NULL, "s", "'" AUTOMATIC "'", change_choice },
    { "arrows", NULL, "s", "'" AUTOMATIC "'", change_choice },
    { "next-numbers", next_numbers },
    { "toggle-arrows", toggle_arrows },
  };

  g_object_set_data (G_OBJECT (window), DATA_KEY, workspace);
  g_action_map_add_action_entries (window, entries, G_N_ELEMENTS (entries), window);
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    gw_listen (gw_workspace_get_practice (workspace), "changed", follow_practice,
               g_action_map_lookup_action (window, entries[i].name));
  gw_settings_remember_action (window, numbers.action);
  gw_settings_remember_action (window, arrows.action);
  g_signal_connect (window, "action-state-changed::numbers", G_CALLBACK (update), NULL);
  g_signal_connect (window, "action-state-changed::arrows", G_CALLBACK (update), NULL);
  g_signal_connect (window, "action-state-changed::inspector", G_CALLBACK (update), NULL);
  update (G_ACTION_GROUP (window));
}
