/* The check against the reference search, and its words and lanes. tests/cli/test_check.py tries it
 * on programs that break ties their own way. */
#include "core/check/check-lanes.h"
#include "core/check/report.h"
#include "random-case.h"
#include "reference.h"
#include "support/drawn-map.h"
#include "support/patterns.h"

static GwCellList *
new_list (void)
{
  GwCellList list = { g_array_new (FALSE, FALSE, sizeof (GwListEntry)), 1U << GW_COORDINATES_X_Y };

  return g_memdup2 (&list, sizeof list);
}

static void
add_entry (GwCellList *list, GwPoint cell)
{
  g_array_append_vals (list->entries, &(GwListEntry){ cell.x, cell.y, list->entries->len + 1 }, 1);
}

static void
choose_every_rule (GwRules *rules)
{
  GwRules all = *rules;

  all.chosen = G_MAXUINT;
  gw_rules_adopt_chosen (rules, &all);
}

static void
assert_lane_is_list (const GwLane *lane, const GwCellList *list)
{
  g_assert_cmpuint (gw_lane_get_steps (lane), >=, list->entries->len);
  for (guint i = 0; i < list->entries->len; i++)
  {
    GwListEntry entry = g_array_index (list->entries, GwListEntry, i);
    GwPoint cell = gw_trace_get_expanded (gw_run_get_trace (lane->run), i + 1);

    assert_point (cell, entry.first, entry.second);
  }
}

/* Takes the second cell of the frontier, where the reference took the first. */
static void
check_departure (const GwMap *map, const GwCellList *right, guint step, GwPoint second)
{
  g_autoptr (GwCellList) list = new_list ();
  g_auto (GwLaneList) lanes = { 0 };
  GwListEntry first = g_array_index (right->entries, GwListEntry, step - 1);

  g_array_append_vals (list->entries, right->entries->data, step - 1);
  add_entry (list, second);

  g_autoptr (GwCheck) check = gw_check_new (map, list, FALSE, NULL, NULL);

  g_assert_cmpuint (gw_check_get_wrong_step (check), ==, step);
  g_assert_true (check->trial.cause == GW_CAUSE_NOT_FIRST
                 || check->trial.cause == GW_CAUSE_OTHER_TIE);
  g_assert_cmpuint (check->allowed->len, ==, 1);
  assert_point (g_array_index (check->allowed, GwPoint, 0), first.first, first.second);

  g_assert_true (gw_check_record_lanes (check, &lanes, NULL, NULL));
  assert_lane_is_list (&lanes.lanes[0], list);
  assert_lane_is_list (&lanes.lanes[1], right);
}

/* With every rule chosen, just one run is right. */
static void
check_map (GwMap *map, guint step)
{
  g_autoptr (Reference) reference =
      reference_new (map->grid, &map->rules, &map->starts, &map->ends);
  g_autoptr (GwCellList) list = new_list ();
  GwPoint second = GW_NOWHERE;

  while (!reference_is_over (reference))
  {
    reference_sort_frontier (reference);
    if (reference->steps + 1 == step && reference->frontier->len > 1)
      second = ((ReferenceCell *) reference->frontier->pdata[1])->cell;
    add_entry (list, reference_step (reference).taken.cell);
  }
  for (int pass = 0; pass < 2; pass++)
  {
    g_autoptr (GwCheck) check = gw_check_new (map, list, FALSE, NULL, NULL);

    g_assert_cmpint (check->trial.verdict, ==, GW_VERDICT_RIGHT);
    choose_every_rule (&map->rules);
  }
  /* An overestimate may reopen a cell, and the Euclidean h has a tolerance. */
  if (gw_point_is_somewhere (second) && !gw_rules_overestimate (&map->rules)
      && map->rules.heuristic != GW_HEURISTIC_EUCLIDEAN)
    check_departure (map, list, step, second);
}

static void
test_against_reference (gconstpointer data)
{
  const Variant *variant = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (13);

  for (int i = count_cases (300); i > 0; i--)
  {
    g_autoptr (GwMap) map = random_map (random, variant, 1, 12);

    describe_on_failure (map);
    if (variant->bidirectional || variant->algorithm->jumps)
      g_assert_false (gw_check_accept_map (map, FALSE, NULL));
    else
      check_map (map, 2 + (guint) i % 9);
  }
}

/* @cells has two digits for each, x and y, with spaces between. */
static GwCheck *
check_digits (const char *rows, const char *const rules[GW_N_RULES], const char *cells,
              gboolean is_path, const GwJob *job, GError **error)
{
  g_autoptr (GwMap) map = drawn_map (rows);
  g_autoptr (GwCellList) list = new_list ();

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    g_assert_true (gw_rules_set (&map->rules, rule, rules[rule], NULL));
  for (gsize i = 0; i < strlen (cells); i += 3)
    add_entry (list, (GwPoint){ cells[i] - '0', cells[i + 1] - '0' });
  return gw_check_new (map, list, is_path, job, error);
}

static void
test_words (void)
{
  static const struct
  {
    const char *rows, *rules[GW_N_RULES], *cells, *pattern;
    gboolean is_path;
  } cases[] = {
    { "S.E",
      { "bfs" },
      "00 10 00 20 10",
      "Your Breadth-First search is right. It took 3 cells, in an order that the rules allow. 1 "
      "repeat of a visited cell was skipped. 1 cell after the end was ignored. It fits these "
      "rules: *" },
    { "S..\n..E",
      { "bfs" },
      "00 10 20 21",
      "Step 3 of your Breadth-First search is wrong. Your program took (2, 0), but (0, 1) had "
      "waited longer, *. (0, 1) should have come next. Likely cause: It uses a stack where it "
      "needs a queue. *popleft()*check it as a path instead." },
    { "S...\n....\n...E",
      { "bfs" },
      "00 10 01 02 20 11 12 30 21 22 31 32",
      "*keep each level in a set*" },
    { "E.S.",
      { "bfs" },
      "20 30",
      "Your Breadth-First search stops too soon. Every step is right, up to (3, 0). But it had not "
      "reached the end*It never moves left.*" },
    { "S.#\n.9#\n..E",
      { "astar" },
      "00 10 11",
      "*took (1, 1), but (0, 1) was waiting with a lower value: f = 4 against 12.*This assumes "
      "heuristic=manhattan.*" },
    { "S.\n.E",
      { "bfs", [GW_RULE_ORDER] = "right,left,down,up" },
      "00 01",
      "*That ties with (1, 0), which the rule order=right,left,down,up puts first.*It would be "
      "right if ties and order were automatic.*" },
    { "S#\n#E",
      { "bfs" },
      "00 11",
      "*only a diagonal move could have reached*there is no path. It would be right with "
      "diagonals=always.*" },
    { "S.E",
      { "bfs" },
      "10 20",
      "*It begins with (1, 0), but a search begins at the start, (0, 0). Check that your program "
      "prints the start too*" },
    { "S9E\n...",
      { "astar" },
      "00 10 20",
      "Your path is not the cheapest. It costs 10, and the cheapest costs 4. It first goes astray "
      "at step 2, from (0, 0) to (1, 0). (0, 1) should have come next.*",
      TRUE },
    { "S9E\n...",
      { "bfs" },
      "20 10 00",
      "Your path is right. It joins the start and the end in 2 legal moves. No path has fewer.",
      TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    g_autoptr (GwCheck) check =
        check_digits (cases[i].rows, cases[i].rules, cases[i].cells, cases[i].is_path, NULL, NULL);
    g_auto (GwCheckReport) report = gw_check_report (check);
    g_autofree char *text = g_strjoin (" ", report.heading, report.account, report.advice, NULL);

    assert_matches (text, cases[i].pattern);
  }
}

static void
test_path_lanes (void)
{
  g_autoptr (GwCheck) check = check_digits ("S9E\n...", (const char *[GW_N_RULES]){ "astar" },
                                            "20 10 00", TRUE, NULL, NULL);
  g_auto (GwLaneList) lanes = { 0 };

  g_assert_true (gw_check_record_lanes (check, &lanes, NULL, NULL));
  g_assert_cmpuint (gw_run_get_result (lanes.lanes[0].run)->moves, ==, 2);
  g_assert_cmpuint (gw_run_get_result (lanes.lanes[1].run)->moves, ==, 4);
  assert_point (gw_trace_get_expanded (gw_run_get_trace (lanes.lanes[1].run), 2), 2, 1);
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (check_digits ("S.E", (const char *[GW_N_RULES]){ "bfs" }, "00 10", FALSE,
                               &(GwJob){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_variant ("/check/against-reference", test_against_reference);
  g_test_add_func ("/check/words", test_words);
  g_test_add_func ("/check/path-lanes", test_path_lanes);
  g_test_add_func ("/check/cancelling", test_cancelling);
  return g_test_run ();
}
