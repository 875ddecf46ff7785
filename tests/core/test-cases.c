/* The worked cases in tests/cases: one JSON object a line, simple enough to read with patterns. */
#include "core/lanes/run.h"
#include "support/drawn-map.h"
#include "support/searches.h"

/* Returns the first group of @pattern, or NULL. */
static char *
extract (const char *line, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, line, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static GwRun *
run_case (const char *line)
{
  g_autofree char *quoted_rows = extract (line, "\"rows\": ?\\[\"(.*?)\"\\]");
  g_auto (GStrv) rows = g_regex_split_simple ("\", ?\"", quoted_rows, 0, 0);
  g_autofree char *drawing = g_strjoinv ("\n", rows);
  g_autoptr (GwMap) map = drawn_map (drawing);

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    g_autofree char *pattern = g_strdup_printf ("\"%s\": ?\"?([\\w.,-]+)", gw_rule_get_key (rule));
    g_autofree char *value = extract (line, pattern);

    g_assert_true (gw_rules_set (&map->rules, rule, value, NULL));
  }
  return run_to_verdict (map);
}

static void
append_cell (GString *list, GwPoint cell)
{
  g_string_append_printf (list, "%s[%d,%d]", list->len > 0 ? "," : "", cell.x, cell.y);
}

static void
test_classic_bfs (gconstpointer line)
{
  g_autoptr (GwRun) run = run_case (line);
  const GwResult *result = gw_run_get_result (run);
  g_autofree char *want_found = extract (line, "\"found\":(\\w+)");
  g_autofree char *want_order = extract (line, "\"order\":\\[([^\"]*)\\]");
  g_autofree char *want_path = extract (line, "\"path\":\\[([^\"]*)\\]");
  g_autoptr (GString) order = g_string_new (NULL);
  g_autoptr (GString) path = g_string_new (NULL);

  for (guint step = 1; step <= result->expanded; step++)
    append_cell (order, gw_trace_get_expanded (gw_run_get_trace (run), step));
  for (guint i = 0; result->path != NULL && i < result->path->n_cells; i++)
    append_cell (path, gw_path_get (result->path, i));

  g_assert_cmpstr (result->path != NULL ? "true" : "false", ==, want_found);
  g_assert_cmpstr (order->str, ==, want_order);
  g_assert_cmpstr (path->str, ==, want_path);
}

static void
test_cs50 (gconstpointer line)
{
  g_autoptr (GwRun) run = run_case (line);
  const GwResult *result = gw_run_get_result (run);
  g_autofree char *expanded = extract (line, "\"expanded\": (\\d+)");
  g_autofree char *spaced_path = extract (line, "\"path\": \\[([^\"]*)\\]");
  g_autoptr (GString) want = g_string_new (spaced_path);
  g_autoptr (GString) path = g_string_new (NULL);

  for (guint i = 0; result->path != NULL && i < result->path->n_cells; i++)
    append_cell (path, gw_path_get (result->path, i));
  g_string_replace (want, " ", "", 0);
  g_assert_cmpuint (result->expanded, ==, g_ascii_strtoull (expanded, NULL, 10));
  g_assert_cmpstr (path->str, ==, want->str);
}

static void
test_pitfall (gconstpointer line)
{
  g_autofree char *cost = extract (line, "\"cost\": ([0-9.]+)");
  g_autofree char *expanded = extract (line, "\"expanded\": (\\d+)");
  g_autoptr (GwRun) run = run_case (line);
  const GwResult *result = gw_run_get_result (run);

  g_assert_cmpint (result->path != NULL, ==, cost != NULL);
  if (cost != NULL)
    g_assert_cmpfloat_with_epsilon (gw_cost_to_double (result->cost, result->unit),
                                    g_ascii_strtod (cost, NULL), 1e-6);
  if (expanded != NULL)
    g_assert_cmpuint (result->expanded, ==, g_ascii_strtoull (expanded, NULL, 10));
}

static void
add_each_line (const char *name, GTestDataFunc test)
{
  g_autofree char *file = g_strconcat (name, ".jsonl", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "cases", file, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_nonnull (lines[0]);
  for (int i = 0; lines[i] != NULL; i++)
  {
    g_autofree char *test_path = g_strdup_printf ("/cases/%s/line-%d", name, i + 1);

    g_test_add_data_func_full (test_path, g_strdup (lines[i]), test, g_free);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_each_line ("classic-bfs", test_classic_bfs);
  add_each_line ("cs50", test_cs50);
  add_each_line ("pitfalls", test_pitfall);
  return g_test_run ();
}
