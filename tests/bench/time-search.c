/* Times one search on one map, for tests/bench/searches or under a profiler. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bare-bfs.h"
#include "core/search/search.h"
#include "workload.h"

typedef struct
{
  Workload work;
  GwSearch *search; /* NULL when the bare loop is timed */
  BareBfs *bare;
  double n_expanded;
  double lengths[MAX_QUERIES];
} Bench;

/* @field is a line of the kernel's status file that is given in kB. */
static double
memory_bytes (const char *field)
{
  g_autofree char *status = NULL;
  g_autoptr (GError) error = NULL;

  g_file_get_contents ("/proc/self/status", &status, NULL, &error);
  exit_on_error (error);
  return 1024 * g_ascii_strtod (strstr (status, field) + strlen (field), NULL);
}

static double
answer (Bench *bench, int query)
{
  GwPoint start = bench->work.starts[query], end = bench->work.ends[query];
  g_autoptr (GwPath) path = NULL;
  GwOutcome outcome;

  if (bench->bare != NULL)
  {
    int length = bare_bfs_run (bench->bare, start, end);

    bench->n_expanded += bench->bare->n_expanded;
    return length;
  }
  gw_search_begin (bench->search, &GW_MARKERS_OF (start), &GW_MARKERS_OF (end));
  outcome = gw_search_finish (bench->search);
  bench->n_expanded += gw_trace_get_steps (gw_search_get_trace (bench->search));
  if (outcome == GW_NO_PATH)
    return -1;
  if (outcome != GW_FOUND || (path = gw_search_build_path (bench->search)) == NULL)
    g_error ("Out of memory");
  return gw_cost_to_double (gw_path_cost (path, bench->work.grid, &GW_USUAL_MOVE_COSTS),
                            GW_COST_STRAIGHT);
}

static void
choose (GwRules *rules, const char *setting)
{
  g_auto (GStrv) parts = g_strsplit (setting, "=", 2);
  g_autoptr (GError) error = NULL;

  for (GwRule rule = 0; rule < GW_N_RULES && g_strv_length (parts) == 2; rule++)
    if (g_str_equal (parts[0], gw_rule_get_key (rule)))
    {
      gw_rules_set (rules, rule, parts[1], &error);
      exit_on_error (error);
      return;
    }
  g_printerr ("%s does not set a rule. Write one as in diagonals=never.\n", setting);
  exit (EXIT_FAILURE);
}

static GwSearch *
new_search (GwGrid *grid, const char *algorithm, char **settings)
{
  g_autoptr (GError) error = NULL;
  GwRules rules = gw_rules_default ();
  GwSearch *search;

  gw_rules_set (&rules, GW_RULE_ALGORITHM, algorithm, &error);
  exit_on_error (error);
  choose (&rules, g_str_equal (algorithm, "bfs") ? "diagonals=never" : "diagonals=both-open");
  for (int i = 0; settings != NULL && settings[i] != NULL; i++)
    choose (&rules, settings[i]);
  search = gw_search_new (grid, &rules, &error);
  exit_on_error (error);
  return search;
}

static void
measure (Bench *bench, double seconds, double bytes_before)
{
  const GwGrid *grid = bench->work.grid;
  double began, elapsed, n_queries = 0;

  /* The first query pays for mapping the memory. */
  if (seconds > 0)
    answer (bench, bench->work.n_queries - 1);
  bench->n_expanded = 0;
  began = cpu_seconds ();
  /* The batches double, since reading the clock costs about as much as a short query. */
  for (int passes = 1; (elapsed = cpu_seconds () - began) < seconds || n_queries == 0; passes *= 2)
    for (int pass = 0; pass < passes; pass++)
    {
      for (int i = 0; i < bench->work.n_queries; i++)
        bench->lengths[i] = answer (bench, i);
      n_queries += bench->work.n_queries;
    }
  printf ("%.3f us/query %.0f expanded/query %.2f ns/expanded %.2f bytes/cell\n",
          elapsed * 1e6 / n_queries, bench->n_expanded / n_queries,
          elapsed * 1e9 / MAX (bench->n_expanded, 1),
          (memory_bytes ("VmHWM:") - bytes_before) / (grid->width * grid->height));
}

int
main (int argc, char **argv)
{
  double seconds = 1, bytes_before;
  gboolean lengths = FALSE;
  g_auto (GStrv) settings = NULL;
  const GOptionEntry entries[] = {
    { "seconds", 0, 0, G_OPTION_ARG_DOUBLE, &seconds, "Repeat for at least this long", "1" },
    { "rule", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings, "Such as ties=oldest", "KEY=VALUE" },
    { "lengths", 0, 0, G_OPTION_ARG_NONE, &lengths, "Also print each path's length" },
    { NULL },
  };
  g_autoptr (GOptionContext) context =
      g_option_context_new ("ALGORITHM|bare MAP|{flood,rubble,halves,short}:SIDE");
  g_autoptr (GError) error = NULL;
  Bench bench = { 0 };

  setlocale (LC_CTYPE, "");
  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  exit_on_error (error);
  if (argc != 3)
  {
    g_printerr ("Name an algorithm and a map. See --help.\n");
    return EXIT_FAILURE;
  }
  bench.work = workload_load (argv[2]);
  bytes_before = memory_bytes ("VmRSS:");
  if (g_str_equal (argv[1], "bare"))
    bench.bare = bare_bfs_new (bench.work.grid);
  else
    bench.search = new_search (bench.work.grid, argv[1], settings);
  measure (&bench, seconds, bytes_before);
  for (int i = 0; lengths && i < bench.work.n_queries; i++)
    printf ("%.6f\n", bench.lengths[i]);
  g_clear_pointer (&bench.bare, bare_bfs_free);
  g_clear_pointer (&bench.search, gw_search_free);
  gw_grid_unref (bench.work.grid);
  return EXIT_SUCCESS;
}
