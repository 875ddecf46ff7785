#include "cli/query.h"

#include <glib/gi18n.h>

#include "cli/input.h"
#include "cli/map-input.h"
#include "cli/progress.h"
#include "formats/sheet/marker.h"

/* The markers that are given replace the file's. */
static gboolean
apply_markers (char **values, GwMap *map, GwMarker kind, GError **error)
{
  GwMarkers *markers = gw_map_get_markers (map, kind);
  gboolean allows_walls = kind == GW_MARKER_END && gw_rules_find_nearest (&map->rules);

  if (values != NULL)
    markers->count = 0;
  for (char **value = values; value != NULL && *value != NULL; value++)
    if (!gw_markers_parse (*value, map, kind, allows_walls, markers, error))
    {
      g_prefix_error (error, "%s: ", kind == GW_MARKER_START ? "--from" : "--to");
      return FALSE;
    }
  return TRUE;
}

static gboolean
check_markers (const GwMap *map, GError **error)
{
  gboolean has_start =
      map->starts.count > 0 || !gw_rules_need_marker (&map->rules, GW_MARKER_START);
  gboolean has_end = map->ends.count > 0 || !gw_rules_need_marker (&map->rules, GW_MARKER_END);
  const char *message = _ ("The map has no start or end. Give them with --from X,Y and --to X,Y.");

  if (has_start && has_end)
    return TRUE;
  if (has_start)
    message = _ ("The map has no end. Give one with --to X,Y.");
  else if (has_end)
    message = _ ("The map has no start. Give one with --from X,Y.");
  return gw_usage_error (error, "%s", message);
}

char **
gw_query_parse (GwQuery *query, GwInvocation *invocation, const GOptionEntry *own_options,
                GError **error)
{
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING_ARRAY, (gpointer) &query->from,
      N_ ("The start’s column and row, from 0,0 at the top left, or metres as 1.5m,-2m; repeat for "
          "several"),
      "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_STRING_ARRAY, (gpointer) &query->to,
      N_ ("The end’s column and row; repeat for several"), "X,Y" },
    G_OPTION_ENTRY_NULL,
  };

  if (own_options != NULL)
    g_option_context_add_main_entries (invocation->options, own_options, NULL);
  g_option_context_add_main_entries (invocation->options, entries, NULL);
  gw_reading_flags_add (&query->reading, invocation->options);
  query->rules = gw_rule_flags_new (invocation->options);
  return gw_invocation_parse_operands (invocation, error);
}

GwMap *
gw_query_read_map (const GwQuery *query, const char *path, gboolean needs_markers, GError **error)
{
  GwMapUse use = { query->from != NULL, query->to != NULL,
                   gw_rule_flags_promise_least_cost (query->rules, FALSE) };
  g_autoptr (GwLoadedMap) loaded =
      path != NULL ? gw_input_load_map (path, &query->reading, use, error) : NULL;
  g_autoptr (GwMap) map = loaded != NULL ? g_steal_pointer (&loaded->map) : NULL;
  gboolean is_unmarked = map != NULL && map->starts.count == 0 && map->ends.count == 0;

  if (map == NULL || !gw_rule_flags_apply (query->rules, map, error)
      || !apply_markers (query->from, map, GW_MARKER_START, error)
      || !apply_markers (query->to, map, GW_MARKER_END, error))
    return NULL;
  if (needs_markers && is_unmarked && !check_markers (map, NULL))
  {
    gw_take_openings (map, loaded->notices);
    gw_warn_each_about_file (path, loaded->notices);
  }
  if (needs_markers && !check_markers (map, error))
    return NULL;
  return g_steal_pointer (&map);
}

void
gw_query_clear (GwQuery *query)
{
  g_strfreev (query->from);
  g_strfreev (query->to);
  gw_reading_flags_clear (&query->reading);
  g_clear_pointer (&query->rules, gw_rule_flags_free);
}

GwMap *
gw_query_load (GwInvocation *invocation, const GOptionEntry *own_options, gboolean needs_markers,
               GError **error)
{
  g_auto (GwQuery) query = { 0 };
  char **operands = gw_query_parse (&query, invocation, own_options, error);

  return gw_query_read_map (&query, gw_invocation_take_file (invocation, operands, error),
                            needs_markers, error);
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
