#include <glib/gi18n.h>
#include <time.h>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/map-input.h"
#include "cli/progress.h"
#include "cli/rule-flags.h"
#include "core/search/search.h"
#include "formats/readers/scenario-fit.h"

#define MAX_LISTED_MISMATCHES 10

typedef struct
{
  const GwScenario *scenario;
  gboolean found;
  GwCost cost;
  guint moves, expanded;
  guint64 scanned;
} Answer;

typedef struct
{
  guint queries, no_path;
  gboolean checks_lengths;
  GArray *mismatches; /* of Answer */
  GArray *answers;    /* every one, if they are wanted; else NULL */
  double total_cost;  /* could overflow a GwCost */
  unsigned long long expanded, scanned;
  double setup_seconds, search_seconds;
} Totals;

static GwScenarioFile *
load_scenarios (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = gw_input_read (path, error);
  GwScenarioFile *file = bytes != NULL ? gw_scenario_file_read (bytes, error) : NULL;

  if (file == NULL)
    gw_blame_file (path, error);
  else
    gw_warn_each_about_file (path, file->notices);
  return file;
}

static char *
find_map (const GwScenarioFile *file, const char *path, GError **error)
{
  g_autofree char *folder_path = g_path_get_dirname (path);
  g_autoptr (GFile) folder = g_file_new_for_path (folder_path);
  g_autoptr (GFile) map = gw_scenario_file_find_map (file, folder);

  if (map != NULL)
    return g_file_get_path (map);
  gw_usage_error (error,
                  _ ("The map “%s” was not found. Put it beside this file, or name it with --map."),
                  file->map_name);
  gw_blame_file (path, error);
  return NULL;
}

/* @map_path may be NULL. */
static GwMap *
load_map (const GwScenarioFile *file, const char *path, const char *map_path,
          const GwReadingFlags *input, GwMapUse use, GError **error)
{
  g_autofree char *found = map_path != NULL ? g_strdup (map_path) : find_map (file, path, error);
  g_autoptr (GwLoadedMap) loaded =
      found != NULL ? gw_input_load_map (found, input, use, error) : NULL;

  if (loaded == NULL)
    return NULL;

  g_autoptr (GFile) map_file = g_file_new_for_path (found);

  if (!gw_scenario_file_fit_map (file, loaded, map_file, error))
  {
    gw_blame_file (path, error);
    return NULL;
  }
  gw_warn_each_about_file (found, loaded->notices);
  gw_scenario_choose_rules (&loaded->map->rules);
  return g_steal_pointer (&loaded->map);
}

/* Fails only when memory is short. */
static gboolean
run_query (GwSearch *search, const GwMap *map, const GwScenario *scenario, Totals *totals)
{
  const GwTrace *trace = gw_search_get_trace (search);

  gw_search_begin (search, &GW_MARKERS_OF (scenario->start), &GW_MARKERS_OF (scenario->end));

  GwOutcome outcome = gw_search_finish (search);
  g_autoptr (GwPath) path = outcome == GW_FOUND ? gw_search_build_path (search) : NULL;

  if (path == NULL && outcome != GW_NO_PATH)
    return FALSE;

  Answer answer = { scenario,
                    path != NULL,
                    path != NULL ? gw_path_cost (path, map->grid, &map->rules.costs) : 0,
                    path != NULL ? path->n_cells - 1 : 0,
                    gw_trace_count_expanded (trace, gw_trace_get_steps (trace)),
                    gw_search_get_scanned (search) };

  totals->queries++;
  totals->no_path += answer.found ? 0 : 1;
  totals->total_cost += gw_cost_to_double (answer.cost, map->rules.costs.unit);
  totals->expanded += answer.expanded;
  totals->scanned += answer.scanned;
  if (totals->answers != NULL)
    g_array_append_val (totals->answers, answer);
  if (totals->checks_lengths && !gw_scenario_matches (scenario, answer.found, answer.cost))
    g_array_append_val (totals->mismatches, answer);
  return TRUE;
}

static double
cpu_seconds_since (clock_t start)
{
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

/* The map as every query finds it. A query that begins or ends in the halo is refused. */
static GwMap *
new_searchable_map (const GArray *scenarios, GwMap *map, GError **error)
{
  g_auto (GwHalo) halo = { 0 };
  g_autoptr (GwMap) searchable = NULL;

  if (gw_rules_flood (&map->rules) || map->rules.nearest)
    return gw_fail_null (
        error, GW_ERROR_INVALID,
        _ ("Each query asks for a path to its end, so use --flood off and --no-nearest."));
  for (guint i = 0; i < (gw_rules_have_radius (&map->rules) ? scenarios->len : 1); i++)
  {
    const GwScenario *scenario = &g_array_index (scenarios, GwScenario, i);

    g_clear_pointer (&searchable, gw_map_free);
    gw_map_set_markers (map, scenario->start, scenario->end);
    searchable = gw_map_new_searchable (map, &map->rules, &halo, error);
    if (searchable == NULL)
    {
      gw_blame_line (error, scenario->line);
      return NULL;
    }
  }
  return g_steal_pointer (&searchable);
}

static gboolean
run_queries (const GArray *scenarios, GwMap *given, Totals *totals, GError **error)
{
  g_auto (GwProgress) progress = gw_progress_begin (_ ("Searching…"));
  clock_t start = clock ();
  g_autoptr (GwMap) map = new_searchable_map (scenarios, given, error);
  g_autoptr (GwSearch) search = map != NULL ? gw_search_new (map->grid, &map->rules, error) : NULL;

  if (search == NULL)
    return FALSE;
  totals->setup_seconds = cpu_seconds_since (start);
  start = clock ();
  for (guint i = 0; i < scenarios->len; i++)
  {
    if (!run_query (search, map, &g_array_index (scenarios, GwScenario, i), totals))
      return gw_fail_memory (error);
    gw_progress_update (i + 1, scenarios->len, &progress);
  }
  totals->search_seconds = cpu_seconds_since (start);
  return TRUE;
}

#define REAL(value)                                                                                \
  g_ascii_formatd ((char[G_ASCII_DTOSTR_BUF_SIZE]){ 0 }, G_ASCII_DTOSTR_BUF_SIZE, "%.6f", value)

static void
write_json (GwWriter *writer, const Totals *totals)
{
  const GArray *mismatches = totals->mismatches;

  gw_write_printf (writer, "{\"queries\": %u", totals->queries);
  if (totals->checks_lengths)
    gw_write_printf (writer, ", \"matched\": %u, \"mismatched\": %u",
                     totals->queries - mismatches->len, mismatches->len);
  else
    gw_write_text (writer, ", \"matched\": null, \"mismatched\": null");
  gw_write_printf (writer,
                   ", \"no_path\": %u, \"total_cost\": %s, \"expanded\": %llu, \"scanned\": %llu, "
                   "\"setup_seconds\": %s, \"search_seconds\": %s, \"mismatched_lines\": [",
                   totals->no_path, REAL (totals->total_cost), totals->expanded, totals->scanned,
                   REAL (totals->setup_seconds), REAL (totals->search_seconds));
  for (guint i = 0; i < mismatches->len; i++)
    gw_write_printf (writer, "%s%u", i == 0 ? "" : ", ",
                     g_array_index (mismatches, Answer, i).scenario->line);
  gw_write_text (writer, "]}\n");
}

static void
write_each (GwWriter *writer, const Totals *totals, GwCost unit)
{
  gw_write_text (
      writer,
      "line,start_x,start_y,end_x,end_y,published,found,moves,cost,expanded,scanned,matches\n");
  for (guint i = 0; i < totals->answers->len; i++)
  {
    const Answer *answer = &g_array_index (totals->answers, Answer, i);
    const GwScenario *scenario = answer->scenario;

    gw_write_printf (writer, "%u,%d,%d,%d,%d,%s,", scenario->line, scenario->start.x,
                     scenario->start.y, scenario->end.x, scenario->end.y,
                     gw_measure_for_data (scenario->length));
    if (answer->found)
      gw_write_printf (writer, "true,%u,%s", answer->moves, gw_cost_for_data (answer->cost, unit));
    else
      gw_write_text (writer, "false,,");
    gw_write_printf (writer, ",%u,%" G_GUINT64_FORMAT ",", answer->expanded, answer->scanned);
    if (totals->checks_lengths)
      gw_write_text (writer, gw_scenario_matches (scenario, answer->found, answer->cost) ? "true"
                                                                                         : "false");
    gw_write_char (writer, '\n');
  }
}

static const char *
explain_no_comparison (void)
{
  return _ ("Nothing was compared: the published lengths hold only for a search that promises the "
            "least cost, with --diagonals both-open, the usual move costs and no radius.");
}

static void
write_mismatch (GwWriter *writer, const Answer *answer)
{
  const GwScenario *scenario = answer->scenario;
  double cost = gw_cost_to_double (answer->cost, GW_COST_STRAIGHT);

  if (!answer->found)
    gw_write_printf (writer, _ ("Line %u: The published length is %.3f, but there is no path."),
                     scenario->line, scenario->length);
  else if (!gw_scenario_has_path (scenario))
    gw_write_printf (writer,
                     _ ("Line %u: The file says that there is no path, but one costs %.3f."),
                     scenario->line, cost);
  else
    gw_write_printf (writer, _ ("Line %u: The published length is %.3f, but the path costs %.3f."),
                     scenario->line, scenario->length, cost);
  gw_write_char (writer, '\n');
}

static void
write_summary (GwWriter *writer, const Totals *totals)
{
  guint differing = totals->mismatches->len;

  for (guint i = 0; i < MIN (differing, MAX_LISTED_MISMATCHES); i++)
    write_mismatch (writer, &g_array_index (totals->mismatches, Answer, i));
  if (differing > MAX_LISTED_MISMATCHES)
    gw_write_text (writer, "…\n");
  gw_write_printf (writer,
                   _ ("Queries: %u\nWith no path: %u\nTotal cost: %.2f\nCells "
                      "expanded: %llu\nSearch time: %.3f s"),
                   totals->queries, totals->no_path, totals->total_cost, totals->expanded,
                   totals->search_seconds);
  gw_write_char (writer, '\n');
  if (!totals->checks_lengths)
    gw_write_text (writer, explain_no_comparison ());
  else if (differing == 0)
    gw_write_text (writer, _ ("Every length matches the published one."));
  else
    gw_write_printf (writer,
                     ngettext ("%u length differs from the published one.",
                               "%u lengths differ from the published ones.", differing),
                     differing);
  gw_write_char (writer, '\n');
}

static void
scenarios (GwInvocation *invocation, GError **error)
{
  gboolean as_json = FALSE, lists_each = FALSE;
  g_autofree char *map_path = NULL;
  g_auto (GwReadingFlags) input = { 0 };
  const GOptionEntry entries[] = {
    { "map", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &map_path,
      N_ ("Use this map, not the one that the file names"), N_ ("MAP") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the totals as JSON") },
    { "each", 0, 0, G_OPTION_ARG_NONE, &lists_each,
      N_ ("Print a CSV row for each query, in place of the totals") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (invocation->options, entries, NULL);
  gw_reading_flags_add (&input, invocation->options);

  g_autoptr (GwRuleFlags) flags = gw_rule_flags_new (invocation->options);
  const char *path = gw_invocation_parse (invocation, error);

  if (path != NULL && as_json && lists_each)
    path =
        gw_fail_null (error, GW_ERROR_INVALID, _ ("Give %s or %s, not both."), "--json", "--each");

  GwMapUse use = { TRUE, TRUE, gw_rule_flags_promise_least_cost (flags, TRUE) };
  g_autoptr (GwScenarioFile) file = path != NULL ? load_scenarios (path, error) : NULL;
  g_autoptr (GwMap) map = file != NULL ? load_map (file, path, map_path, &input, use, error) : NULL;

  if (map == NULL || !gw_rule_flags_apply (flags, map, error))
    return;

  g_autoptr (GArray) mismatches = g_array_new (FALSE, FALSE, sizeof (Answer));
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (Answer));
  Totals totals = { .checks_lengths = gw_scenario_lengths_apply (&map->rules),
                    .mismatches = mismatches,
                    .answers = lists_each ? answers : NULL };

  if (!run_queries (file->scenarios, map, &totals, error))
    return;
  if (lists_each)
    write_each (invocation->writer, &totals, map->rules.costs.unit);
  else
    (as_json ? write_json : write_summary) (invocation->writer, &totals);
  if (!totals.checks_lengths && (as_json || lists_each))
    gw_report (explain_no_comparison ());
  invocation->answer_is_no = mismatches->len > 0;
}

const GwCommand gw_scenarios_command = {
  .name = "scenarios",
  .operand = N_ ("FILE"),
  .summary = N_ ("Run a Moving AI scenario file and check its published lengths"),
  .examples = "  gridwave-cli scenarios arena.map.scen --algorithm jps\n",
  .run = scenarios,
};
