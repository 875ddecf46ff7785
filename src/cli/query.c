#include "cli/query.h"

#include <glib/gi18n.h>

#include "cli/input.h"
#include "cli/map-input.h"
#include "cli/progress.h"
#include "cli/rule-flags.h"
#include "formats/sheet/marker.h"

static gboolean
apply_marker (const char *flag, const char *value, const GwGrid *grid, GwPoint *marker,
              GError **error)
{
  if (value == NULL || gw_marker_parse (value, grid, marker, error))
    return TRUE;
  g_prefix_error (error, "%s: ", flag);
  return FALSE;
}

static gboolean
check_markers (const GwMap *map, GError **error)
{
  gboolean has_start = gw_point_is_somewhere (map->start);
  gboolean has_end = gw_point_is_somewhere (map->end);
  const char *message = _ ("The map has no start or end. Give them with --from X,Y and --to X,Y.");

  if (has_start && has_end)
    return TRUE;
  if (has_start)
    message = _ ("The map has no end. Give one with --to X,Y.");
  else if (has_end)
    message = _ ("The map has no start. Give one with --from X,Y.");
  return gw_usage_error (error, "%s", message);
}

GwMap *
gw_query_load (GwInvocation *invocation, const GOptionEntry *own_options, gboolean needs_markers,
               GError **error)
{
  g_autofree char *from = NULL, *to = NULL;
  g_auto (GwReadingFlags) input = { 0 };
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, (gpointer) &from,
      N_ ("The start’s column and row, from 0,0 at the top left"), "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_STRING, (gpointer) &to, N_ ("The end’s column and row"), "X,Y" },
    G_OPTION_ENTRY_NULL,
  };

  if (own_options != NULL)
    g_option_context_add_main_entries (invocation->options, own_options, NULL);
  g_option_context_add_main_entries (invocation->options, entries, NULL);
  gw_reading_flags_add (&input, invocation->options);

  g_autoptr (GwRuleFlags) flags = gw_rule_flags_new (invocation->options);
  const char *path = gw_invocation_parse (invocation, error);
  GwMapUse use = { from != NULL, to != NULL, gw_rule_flags_promise_least_cost (flags, FALSE) };
  g_autoptr (GwLoadedMap) loaded =
      path != NULL ? gw_input_load_map (path, &input, use, error) : NULL;
  g_autoptr (GwMap) map = loaded != NULL ? g_steal_pointer (&loaded->map) : NULL;
  gboolean is_unmarked =
      map != NULL && !gw_point_is_somewhere (map->start) && !gw_point_is_somewhere (map->end);

  if (map == NULL || !apply_marker ("--from", from, map->grid, &map->start, error)
      || !apply_marker ("--to", to, map->grid, &map->end, error))
    return NULL;
  if (needs_markers && is_unmarked)
  {
    gw_take_openings (map, loaded->notices);
    gw_warn_each_about_file (path, loaded->notices);
  }
  if ((needs_markers && !check_markers (map, error)) || !gw_rule_flags_apply (flags, map, error))
    return NULL;
  return g_steal_pointer (&map);
}

GwLaneView
gw_query_search (GwLaneList *list, const GwMap *map, GwRunGoal goal, GError **error)
{
  g_auto (GwProgress) progress = gw_progress_begin (_ ("Searching…"));
  GwJob job = { NULL, gw_progress_update, &progress };

  gw_lane_list_add_rules (list, &map->rules);
  gw_lane_list_run (list, map, goal, GW_THE_END, &job, error);
  return gw_lane_get_view (&list->lanes[0], GW_THE_END);
}
