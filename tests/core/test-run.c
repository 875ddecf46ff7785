/* Whole runs: what they find, how good they say it is, and in what words. */
#include "base/error.h"
#include "core/lanes/run.h"
#include "core/search/search.h"
#include "random-case.h"
#include "reference-search.h"
#include "reference.h"
#include "support/drawn-map.h"
#include "support/paths.h"
#include "support/searches.h"

static GwRun *
finished_run (const GwMap *map, const GwRules *rules)
{
  GwRun *run = gw_run_new (map, rules, NULL, GW_RUN_TO_VERDICT, NULL);

  finish_run (run);
  return run;
}

static void
assert_described (const GwResult *result, const char *want)
{
  g_autofree char *verdict = gw_result_describe (result);

  g_assert_cmpstr (verdict, ==, want);
}

static void
assert_verdict (const GwMap *map, const char *want)
{
  g_autoptr (GwRun) run = finished_run (map, &map->rules);

  assert_described (gw_run_get_result (run), want);
}

/* By the reference's breadth-first search, whose g counts moves. */
static guint
fewest_moves (const GwMap *map)
{
  GwRules rules = map->rules;
  g_autoptr (Reference) reference = NULL;

  rules.algorithm = find_algorithm ("bfs");
  reference = reference_new (map->grid, &rules, &map->starts, &map->ends);
  while (!reference_is_over (reference))
    reference_step (reference);
  return (guint) reference_cell (reference, reference->end)->g.whole;
}

static int
measure_to_ends (const GwMap *map, GwPoint cell)
{
  int least = G_MAXINT;

  for (const GwPoint *end = map->ends.cells; end < map->ends.cells + map->ends.count; end++)
    least =
        MIN (least, (end->x - cell.x) * (end->x - cell.x) + (end->y - cell.y) * (end->y - cell.y));
  return least;
}

static void
check_nearest (const GwMap *map, const GwWay *way)
{
  g_autoptr (Reference) costs = reference_relax (map->grid, &map->rules, &map->starts);
  int distance = measure_to_ends (map, way->cell);

  g_assert_cmpuint (way->cost, ==,
                    reference_check_path (map->grid, &map->rules, way->path, &map->starts,
                                          &GW_MARKERS_OF (way->cell)));
  for (const ReferenceCell *each = costs->cells;
       each < costs->cells + (gsize) map->grid->width * map->grid->height; each++)
    if (each->state != GW_CELL_UNSEEN)
    {
      g_assert_cmpint (measure_to_ends (map, each->cell), >=, distance);
      g_assert_true (measure_to_ends (map, each->cell) > distance
                     || reference_cost (costs, each->g) >= way->cost);
    }
}

static void
check_flood (const GwMap *map, const GwResult *result)
{
  g_autoptr (ReferenceSearch) reference = reference_search_new (map);
  gboolean is_from_end = map->rules.flood == GW_FLOOD_FROM_END;
  GwMarkers last = { 1 };

  while (!reference->over)
    last.cells[0] = reference_search_step (reference).taken.cell;
  g_assert_null (result->path);
  g_assert_cmpuint (result->expanded, ==, reference->steps);
  g_assert_true (gw_point_equal (result->farthest.cell, last.cells[0]));
  g_assert_cmpuint (result->farthest.cost, ==,
                    reference_check_path (reference->grid, &map->rules, result->farthest.path,
                                          is_from_end ? &last : &map->starts,
                                          is_from_end ? &map->ends : &last));
}

static void
check_result (const GwMap *given)
{
  g_autoptr (GwGrid) passable = reference_new_passable (given);
  GwMap blocked = *given, *map = &blocked;
  g_autoptr (GwRun) run = NULL;
  const GwResult *result;
  guint steps;

  blocked.grid = passable;

  GwCost least = reference_least_cost (map->grid, &map->rules, &map->starts, &map->ends);

  describe_on_failure (given);
  run = finished_run (given, &map->rules);
  result = gw_run_get_result (run);
  steps = gw_trace_get_steps (gw_run_get_trace (run));
  if (map->rules.flood != GW_FLOOD_OFF)
  {
    check_flood (given, result);
    return;
  }
  g_assert_cmpint (result->nearest.path != NULL, ==, map->rules.nearest && least == G_MAXUINT64);
  if (result->nearest.path != NULL)
    check_nearest (map, &result->nearest);
  g_assert_cmpuint (result->expanded, ==,
                    steps
                        - (!map->rules.count_end
                           && gw_trace_get_step (gw_run_get_trace (run), steps).n_neighbours == 0));
  g_assert_cmpint (result->path != NULL, ==, least != G_MAXUINT64);
  g_assert_cmpint (result->shortfall == GW_SHORTFALL_NONE, ==, result->cost == result->least_cost);
  g_assert_true (map->rules.algorithm->jumps || result->scanned == 0);
  if (result->path == NULL)
    return;

  g_assert_cmpuint (result->moves, ==, result->path->n_cells - 1);
  g_assert_cmpuint (
      result->cost, ==,
      reference_check_path (map->grid, &map->rules, result->path, &map->starts, &map->ends));
  g_assert_cmpuint (result->least_cost, ==, least);
  g_assert_false (has_loop (map->grid, result->path));
  if (result->cost != least)
    g_assert_cmpint (result->shortfall, ==, reference_shortfall (map->grid, &map->rules));
  if (g_str_equal (map->rules.algorithm->id, "bfs"))
    g_assert_cmpuint (result->moves, ==, fewest_moves (map));
}

static void
test_results (gconstpointer variant)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = count_cases (1500); i > 0; i--)
  {
    g_autoptr (GwMap) map =
        i % 30 == 0 ? random_strip (random, variant) : random_map (random, variant, 1, 16);

    add_random_question (random, map);
    check_result (map);
  }
}

/* Pruning assumes that a cell is first visited by a cheapest route, and two sides assume that
 * their routes first meet where the path is joined. An overestimate undoes both. */
static void
test_overestimates (gconstpointer algorithm)
{
  static const char *const weights[] = { "1.2", "2", "3", "10" };
  Variant variant = { algorithm, gw_algorithm_follows (algorithm, GW_RULE_BIDIRECTIONAL) };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int i = count_cases (variant.bidirectional ? 1000 : 4000); i > 0; i--)
  {
    g_autoptr (GwMap) map = random_map (random, &variant, 4, 24);

    g_assert_true (gw_rules_set (&map->rules, GW_RULE_HEURISTIC_WEIGHT,
                                 weights[i % G_N_ELEMENTS (weights)], NULL));
    check_result (map);
  }
}

static GwMap *
map_with_rules (const char *rows, const char *const values[GW_N_RULES])
{
  GwMap *map = drawn_map (rows);

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    g_assert_true (gw_rules_set (&map->rules, rule, values[rule], NULL));
  return map;
}

static void
test_crossing_jumps (void)
{
  static const char *const rules[GW_N_RULES] = { "jps", [GW_RULE_HEURISTIC] = "euclidean", "10" };
  g_autoptr (GwMap) map = map_with_rules ("........\n...#....\n.......S\nE.......", rules);

  check_result (map);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *rows, *rules[GW_N_RULES], *hint;
  } cases[] = {
    { "SE", { "jps", NULL, "never" }, "both-open" },
    { "SE", { "jps", NULL, "one-open" }, "both-open" },
    { "SE", { "jps", NULL, "always" }, "both-open" },
    { "SE2", { "jps" }, "terrain" },
    { "SE", { "jps", "true" }, "bidirectional" },
    { "SE", { "dfs", "true" }, "bidirectional" },
    { "SE", { "greedy", "true" }, "bidirectional" },
    { "SE", { "bfs", "true", [GW_RULE_END_TEST] = "offer" }, "end-test to visit" },
    { "SE", { "jps", [GW_RULE_END_TEST] = "offer" }, "end-test to visit" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    g_autoptr (GwMap) map = map_with_rules (cases[i].rows, cases[i].rules);
    g_autoptr (GError) error = NULL;

    g_assert_false (gw_rules_check (&map->rules, map->grid, NULL));
    g_assert_null (gw_search_new (map->grid, &map->rules, NULL));
    g_assert_null (gw_run_new (map, &map->rules, NULL, GW_RUN_TO_VERDICT, &error));
    g_assert_error (error, GW_ERROR, GW_ERROR_INVALID);
    g_test_message ("%s", error->message);
    g_assert_true (g_regex_match_simple (cases[i].hint, error->message, G_REGEX_CASELESS, 0));
  }
}

static void
test_work_comes_in_slices (void)
{
  g_autoptr (GwMap) map = gw_map_new_empty (1000, 1000, NULL);
  g_autoptr (GwRun) run = gw_run_new (map, &map->rules, NULL, GW_RUN_TO_VERDICT, NULL);
  guint n_preparing = 0;

  for (; gw_trace_get_steps (gw_run_get_trace (run)) == 0; n_preparing++)
    g_assert_true (gw_run_work (run, NULL));
  g_assert_cmpuint (n_preparing, >, 2);
  g_assert_null (gw_run_get_result (run));
  while (gw_run_get_result (run) == NULL)
    g_assert_true (gw_run_work (run, NULL));
  g_assert_cmpuint (gw_run_get_result (run)->moves, ==, 1000);
}

static void
test_edits_do_not_reach_a_run (void)
{
  g_autoptr (GwMap) map = drawn_map ("S..E");
  g_autoptr (GwRun) run = gw_run_new (map, &map->rules, NULL, GW_RUN_TO_VERDICT, NULL);

  g_assert_true (gw_grid_make_writable (&map->grid, NULL));
  gw_grid_set (map->grid, (GwPoint){ 1, 0 }, GW_WALL);
  g_clear_pointer (&map, gw_map_free);
  finish_run (run);
  g_assert_cmpuint (gw_run_get_result (run)->moves, ==, 3);
}

static void
test_default_map (void)
{
  g_autoptr (GwMap) map = gw_map_new_empty (GW_DEFAULT_SIDE, GW_DEFAULT_SIDE, NULL);

  assert_verdict (map, "Path found: 20 moves, the shortest possible. 360 cells visited.");
  map->ends.cells[0] = map->starts.cells[0];
  assert_verdict (map, "Path found: 0 moves, as the start is the end. 1 cell visited.");
}

static void
test_verdicts (void)
{
  static const struct
  {
    const char *rows, *rules[GW_N_RULES], *verdict;
  } cases[] = {
    { "SE", { "bfs" }, "Path found: 1 move, the shortest possible. 2 cells visited." },
    { "S#E", { "bfs" }, "No path: the end cannot be reached. 1 cell visited." },
    { "S.\n.E",
      { "bfs", NULL, "always" },
      "Path found: 1 move, the fewest possible. It costs 1.41, the least possible. "
      "4 cells visited." },
    { "S9E\n...",
      { "bfs" },
      "Path found: 2 moves, the fewest possible. It costs 10, which is 6 more than the least "
      "possible. This search ignores terrain. 4 cells visited." },
    { "S.E\n...",
      { "bfs", NULL, "always", "down-right,up-right,right,left,down,up,down-left,up-left" },
      "Path found: 2 moves, the fewest possible. It costs 2.83, which is 0.83 more than the least "
      "possible. This search counts a diagonal as one move. 5 cells visited." },
    { "S.E\n.9.",
      { "bfs", NULL, "always", "down-right,up-right,right,left,down,up,down-left,up-left" },
      "Path found: 2 moves, the fewest possible. It costs 14.14, which is 12.14 more than the "
      "least possible. This search ignores terrain and counts a diagonal as one move. "
      "5 cells visited." },
    { "S9E\n...",
      { "astar" },
      "Path found: 4 moves. It costs 4, the least possible. 5 cells visited." },
    { "S9E\n...",
      { "astar", [GW_RULE_HEURISTIC_WEIGHT] = "10" },
      "Path found: 2 moves. It costs 10, which is 6 more than the least possible. "
      "The heuristic overestimates. 3 cells visited." },
    { "S9E\n...",
      { "dijkstra" },
      "Path found: 4 moves. It costs 4, the least possible. 5 cells visited." },
    { "S9E\n...",
      { "greedy" },
      "Path found: 2 moves. It costs 10, which is 6 more than the least possible. "
      "This search promises only some path. 3 cells visited." },
    { "S.\nE.",
      { "dfs" },
      "Path found: 3 moves, 2 more than the shortest. "
      "This search promises only some path. 4 cells visited." },
    { "S.E",
      { "bfs", [GW_RULE_COUNT_END] = "false" },
      "Path found: 2 moves, the shortest possible. 2 cells visited, not counting the end." },
    { "S.E",
      { "bfs", [GW_RULE_END_TEST] = "offer", "false" },
      "Path found: 2 moves, the shortest possible. 2 cells visited." },

    { "S.E",
      { "bfs", [GW_RULE_MOVE_COSTS] = "10,14" },
      "Path found: 2 moves, the fewest possible. It costs 20, the least possible. 3 cells "
      "visited." },
    { "S.\n.E", { "dfs" }, "Path found: 2 moves, the shortest possible. 3 cells visited." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    g_autoptr (GwMap) map = map_with_rules (cases[i].rows, cases[i].rules);

    assert_verdict (map, cases[i].verdict);
  }
}

/* The diagonal into the end, which costs 9, is offered first. */
static void
test_stopping_early (void)
{
  static const char *const rules[GW_N_RULES] = {
    "dijkstra", NULL, "always", [GW_RULE_MOVE_COSTS] = "10,14", [GW_RULE_END_TEST] = "offer"
  };
  g_autoptr (GwMap) map = map_with_rules ("S.\n.E", rules);

  gw_grid_set (map->grid, map->ends.cells[0], 9);
  assert_verdict (map,
                  "Path found: 1 move. It costs 126, which is 26 more than the least possible. "
                  "This search stops as soon as it reaches the end. 1 cell visited.");
}

/* The worked examples in docs/search-rules.md. */
static void
test_examples (void)
{
  static const struct
  {
    const char *rows, *rules[GW_N_RULES], *visits;
  } cases[] = {
    { "S9E\n...", { "astar" }, "0,0 0,1 1,1 2,1 2,0 " },
    { "S...E", { "bfs", "true" }, "0,0 4,0 1,0 3,0 2,0 " },
    { "S...\n.#..\n...E", { "jps" }, "0,0 2,0 3,1 3,2 " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    g_autoptr (GwMap) map = map_with_rules (cases[i].rows, cases[i].rules);
    g_autoptr (GwRun) run = finished_run (map, &map->rules);
    g_autoptr (GString) visits = g_string_new (NULL);

    for (guint step = 1; step <= gw_run_get_result (run)->expanded; step++)
    {
      GwPoint cell = gw_trace_get_expanded (gw_run_get_trace (run), step);

      g_string_append_printf (visits, "%d,%d ", cell.x, cell.y);
    }
    g_assert_cmpstr (visits->str, ==, cases[i].visits);
    g_assert_cmpuint (gw_run_get_result (run)->moves, ==, 4);
  }
}

static void
test_excess (void)
{
  g_autoptr (GwPath) path = gw_path_try_new (100);
  GwResult result = { .path = path,
                      .moves = 99,
                      .cost = 99 * GW_COST_STRAIGHT,
                      .least_cost = 70 * GW_COST_DIAGONAL,
                      .unit = GW_COST_STRAIGHT,
                      .shortfall = GW_SHORTFALL_NO_PROMISE,
                      .expanded = 120 };

  assert_described (&result, "Path found: 99 moves. It costs 99, which is 0.005051 more than the "
                             "least possible. This search promises only some path. "
                             "120 cells visited.");

  result.least_cost = 95 * GW_COST_STRAIGHT;
  result.cost_is_moves = TRUE;
  assert_described (&result, "Path found: 99 moves, 4 more than the shortest. "
                             "This search promises only some path. 120 cells visited.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_variant ("/run/results", test_results);
  g_test_add_data_func ("/run/overestimates/jps", find_algorithm ("jps"), test_overestimates);
  g_test_add_data_func ("/run/overestimates/two-sided-astar", find_algorithm ("astar"),
                        test_overestimates);
  g_test_add_func ("/run/crossing-jumps", test_crossing_jumps);
  g_test_add_func ("/run/examples", test_examples);
  g_test_add_func ("/run/refusals", test_refusals);
  g_test_add_func ("/run/work-comes-in-slices", test_work_comes_in_slices);
  g_test_add_func ("/run/edits-do-not-reach-it", test_edits_do_not_reach_a_run);
  g_test_add_func ("/verdict/default-map", test_default_map);
  g_test_add_func ("/verdict/sentences", test_verdicts);
  g_test_add_func ("/verdict/stopping-early", test_stopping_early);
  g_test_add_func ("/verdict/excess", test_excess);
  return g_test_run ();
}
