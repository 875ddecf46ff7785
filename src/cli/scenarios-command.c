#include <glib/gi18n.h>
#include <time.h>

#include "base/error.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/map-input.h"
#include "cli/progress.h"
#include "cli/rule-flags.h"
#include "core/search/search.h"
#include "formats/io/writer.h"
#include "formats/readers/scenario-fit.h"

#define MAX_LISTED_MISMATCHES 10

typedef struct
{
  const GwScenario *scenario;
  gboolean found;
  GwCost cost;
} Answer;

typedef struct
{
  guint queries, no_path;
  gboolean checks_lengths;
  GArray *mismatches; /* of Answer */
  double total_cost;  /* could overflow a GwCost */
  guint64 expanded, scanned;
  double setup_seconds, search_seconds;
} Totals;

static GwScenarioFile *
load_scenarios (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = gw_input_read (path, error);
  GwScenarioFile *file = bytes != NULL ? gw_scenario_file_read (bytes, error) : NULL;

  if (file == NULL)
    gw_input_prefix_error (path, error);
  else
    gw_input_warn_each (path, file->notices);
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
  gw_input_prefix_error (path, error);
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
    gw_input_prefix_error (path, error);
    return NULL;
  }
  gw_input_warn_each (found, loaded->notices);
  gw_scenario_choose_rules (&loaded->map->rules);
  return g_steal_pointer (&loaded->map);
}

/* Fails only when memory is short. */
static gboolean
run_query (GwSearch *search, const GwGrid *grid, const GwScenario *scenario, Totals *totals)
{
  gw_search_begin (search, scenario->start, scenario->end);

  GwOutcome outcome = gw_search_finish (search);
  g_autoptr (GwPath) path = outcome == GW_FOUND ? gw_search_build_path (search) : NULL;

  if (path == NULL && outcome != GW_NO_PATH)
    return FALSE;

  Answer answer = { scenario, path != NULL, path != NULL ? gw_path_cost (path, grid) : 0 };

  totals->queries++;
  totals->no_path += answer.found ? 0 : 1;
  totals->total_cost += gw_cost_to_double (answer.cost);
  totals->expanded += gw_trace_get_steps (gw_search_get_trace (search));
  totals->scanned += gw_search_get_scanned (search);
  if (totals->checks_lengths && !gw_scenario_matches (scenario, answer.found, answer.cost))
    g_array_append_val (totals->mismatches, answer);
  return TRUE;
}

static double
cpu_seconds_since (clock_t start)
{
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

static gboolean
run_queries (const GArray *scenarios, const GwMap *map, Totals *totals, GError **error)
{
  g_auto (GwProgress) progress = gw_progress_begin (_ ("Searching…"));
  clock_t start = clock ();
  g_autoptr (GwSearch) search = gw_search_new (map->grid, &map->rules, error);

  if (search == NULL)
    return FALSE;
  totals->setup_seconds = cpu_seconds_since (start);
  start = clock ();
  for (guint i = 0; i < scenarios->len; i++)
  {
    if (!run_query (search, map->grid, &g_array_index (scenarios, GwScenario, i), totals))
      return gw_fail_memory (error);
    gw_progress_update (i + 1, scenarios->len, &progress);
  }
  totals->search_seconds = cpu_seconds_since (start);
  return TRUE;
}

static void
write_count (GwWriter *writer, const char *before, guint64 count)
{
  gw_write_text (writer, before);
  gw_write_number (writer, count);
}

static void
write_real (GwWriter *writer, const char *before, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  gw_write_text (writer, before);
  gw_write_text (writer, g_ascii_formatd (text, sizeof text, "%.6f", value));
}

static void
write_json (GwWriter *writer, const Totals *totals)
{
  const GArray *mismatches = totals->mismatches;

  write_count (writer, "{\"queries\": ", totals->queries);
  if (totals->checks_lengths)
  {
    write_count (writer, ", \"matched\": ", totals->queries - mismatches->len);
    write_count (writer, ", \"mismatched\": ", mismatches->len);
  }
  else
    gw_write_text (writer, ", \"matched\": null, \"mismatched\": null");
  write_count (writer, ", \"no_path\": ", totals->no_path);
  write_real (writer, ", \"total_cost\": ", totals->total_cost);
  write_count (writer, ", \"expanded\": ", totals->expanded);
  write_count (writer, ", \"scanned\": ", totals->scanned);
  write_real (writer, ", \"setup_seconds\": ", totals->setup_seconds);
  write_real (writer, ", \"search_seconds\": ", totals->search_seconds);
  gw_write_text (writer, ", \"mismatched_lines\": [");
  for (guint i = 0; i < mismatches->len; i++)
    write_count (writer, i == 0 ? "" : ", ", g_array_index (mismatches, Answer, i).scenario->line);
  gw_write_text (writer, "]}\n");
}

/* Frees @line. */
static void
write_line (GwWriter *writer, char *line)
{
  gw_write_text (writer, line);
  gw_write_char (writer, '\n');
  g_free (line);
}

static char *
describe_mismatch (const Answer *answer)
{
  const GwScenario *scenario = answer->scenario;
  double cost = gw_cost_to_double (answer->cost);

  if (!answer->found)
    return g_strdup_printf (_ ("Line %u: The published length is %.3f, but there is no path."),
                            scenario->line, scenario->length);
  if (!gw_scenario_has_path (scenario))
    return g_strdup_printf (_ ("Line %u: The file says that there is no path, but one costs %.3f."),
                            scenario->line, cost);
  return g_strdup_printf (_ ("Line %u: The published length is %.3f, but the path costs %.3f."),
                          scenario->line, scenario->length, cost);
}

static char *
describe_comparison (const Totals *totals)
{
  guint differing = totals->mismatches->len;

  if (!totals->checks_lengths)
    return g_strdup (_ ("Nothing was compared: the published lengths hold only for a search that "
                        "promises the least cost, with --diagonals both-open."));
  if (differing == 0)
    return g_strdup (_ ("Every length matches the published one."));
  return g_strdup_printf (ngettext ("%u length differs from the published one.",
                                    "%u lengths differ from the published ones.", differing),
                          differing);
}

static void
write_summary (GwWriter *writer, const Totals *totals)
{
  for (guint i = 0; i < MIN (totals->mismatches->len, MAX_LISTED_MISMATCHES); i++)
    write_line (writer, describe_mismatch (&g_array_index (totals->mismatches, Answer, i)));
  if (totals->mismatches->len > MAX_LISTED_MISMATCHES)
    gw_write_text (writer, "…\n");
  write_line (writer,
              g_strdup_printf (_ ("Queries: %u\nWith no path: %u\nTotal cost: %.2f\nCells "
                                  "expanded: %llu\nSearch time: %.3f s"),
                               totals->queries, totals->no_path, totals->total_cost,
                               (unsigned long long) totals->expanded, totals->search_seconds));
  write_line (writer, describe_comparison (totals));
}

static GwExitStatus
run_and_print (const GwScenarioFile *file, const GwMap *map, gboolean as_json,
               GOutputStream *output, GError **error)
{
  g_autoptr (GArray) mismatches = g_array_new (FALSE, FALSE, sizeof (Answer));
  g_autoptr (GwWriter) writer = gw_writer_new (output, NULL);
  Totals totals = { .checks_lengths = gw_scenario_lengths_apply (&map->rules),
                    .mismatches = mismatches };

  if (!run_queries (file->scenarios, map, &totals, error))
    return GW_EXIT_ERROR;
  if (as_json)
    write_json (writer, &totals);
  else
    write_summary (writer, &totals);
  if (!gw_writer_finish (writer, error))
    return gw_fail_output (error);
  return mismatches->len == 0 ? GW_EXIT_SUCCESS : GW_EXIT_LENGTHS_DIFFER;
}

static GwExitStatus
scenarios (GwInvocation *invocation, GError **error)
{
  gboolean as_json = FALSE;
  g_autofree char *map_path = NULL;
  g_auto (GwReadingFlags) input = { 0 };
  const GOptionEntry entries[] = {
    { "map", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &map_path,
      N_ ("Use this map, not the one that the file names"), N_ ("MAP") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the totals as JSON") },
    G_OPTION_ENTRY_NULL,
  };
  GwExitStatus status;

  g_option_context_add_main_entries (invocation->options, entries, NULL);
  gw_reading_flags_add (&input, invocation->options);

  g_autoptr (GwRuleFlags) flags = gw_rule_flags_new (invocation->options);
  const char *path = gw_invocation_parse (invocation, &status, error);
  GwMapUse use = { TRUE, TRUE, gw_rule_flags_promise_least_cost (flags, TRUE) };
  g_autoptr (GwScenarioFile) file = path != NULL ? load_scenarios (path, error) : NULL;
  g_autoptr (GwMap) map = file != NULL ? load_map (file, path, map_path, &input, use, error) : NULL;

  if (map == NULL || !gw_rule_flags_apply (flags, map, error))
    return status;
  return run_and_print (file, map, as_json, invocation->output, error);
}

const GwCommand gw_scenarios_command = {
  .name = "scenarios",
  .operand = N_ ("FILE"),
  .summary = N_ ("Run a Moving AI scenario file and check its published lengths"),
  .examples = "  gridwave-cli scenarios arena.map.scen --algorithm jps\n",
  .run = scenarios,
};
