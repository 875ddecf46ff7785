#include "cli/query.h"

#include <glib/gi18n.h>

#include "cli/input.h"
#include "cli/map-input.h"
#include "cli/progress.h"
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

char **
gw_query_parse (GwQuery *query, GwInvocation *invocation, const GOptionEntry *own_options,
                GError **error)
{
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, (gpointer) &query->from,
      N_ ("The start’s column and row, from 0,0 at the top left"), "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_STRING, (gpointer) &query->to, N_ ("The end’s column and row"),
      "X,Y" },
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
  gboolean is_unmarked =
      map != NULL && !gw_point_is_somewhere (map->start) && !gw_point_is_somewhere (map->end);

  if (map == NULL || !apply_marker ("--from", query->from, map->grid, &map->start, error)
      || !apply_marker ("--to", query->to, map->grid, &map->end, error))
    return NULL;
  if (needs_markers && is_unmarked)
  {
    gw_take_openings (map, loaded->notices);
    gw_warn_each_about_file (path, loaded->notices);
  }
  if ((needs_markers && !check_markers (map, error))
      || !gw_rule_flags_apply (query->rules, map, error))
    return NULL;
  return g_steal_pointer (&map);
}

void
gw_query_clear (GwQuery *query)
{
  g_free (query->from);
  g_free (query->to);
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
