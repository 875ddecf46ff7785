/* The log back end of the trace, and the order that it sorts a frontier by. The packed back end,
 * which test-search.c holds to the reference, gives the expected answers. */

#include "core/trace/frontier.h"
#include "core/trace/precedence.h"
#include "random-case.h"
#include "support/drawn-map.h"
#include "support/searches.h"

#define assert_same(a, b, field) g_assert_cmpuint ((a).field, ==, (b).field)
#define assert_same_point(a, b) g_assert_true (gw_point_equal (a, b))

static void
assert_same_visit (GwVisit a, GwVisit b)
{
  assert_same (a, b, state);
  assert_same_point (a.cell, b.cell);
  assert_same_point (a.parent, b.parent);
  assert_same (a, b, reached_step);
  assert_same (a, b, queued_step);
  assert_same (a, b, expanded_step);
  assert_same (a, b, g);
  assert_same (a, b, h);
  assert_same (a, b, f);
}

static void
assert_same_step (GwStep a, GwStep b)
{
  assert_same (a, b, side);
  assert_same_visit (a.taken, b.taken);
  assert_same (a, b, n_neighbours);
  for (guint i = 0; i < a.n_neighbours; i++)
  {
    assert_same_point (a.neighbours[i].cell, b.neighbours[i].cell);
    assert_same (a, b, neighbours[i].direction);
    assert_same (a, b, neighbours[i].fate);
    assert_same (a, b, neighbours[i].offered_g);
    assert_same (a, b, neighbours[i].earlier_g);
  }
}

static GwCellState
get_state_by_times (const GwTrace *trace, GwSideId side, GwIndex cell, guint step)
{
  GwCellTimes times;

  gw_trace_read_cell_times (trace, side, &cell, 1, &times);
  return gw_cell_state_from_times (times, gw_trace_get_step_times (trace, side, step));
}

static void
assert_same_cell (const GwTrace *log, const GwTrace *packed, GwSideId side, GwPoint cell,
                  guint step)
{
  GwIndex index = gw_grid_index (gw_trace_get_grid (log), cell);
  guint max_cells = step % 2 == 0 ? G_MAXUINT : 3;
  g_autoptr (GwPath) a = gw_trace_route_to (log, side, cell, step, max_cells);
  g_autoptr (GwPath) b = gw_trace_route_to (packed, side, cell, step, max_cells);
  GwSample samples[2];

  assert_same_visit (gw_trace_cell_at (log, side, cell, step),
                     gw_trace_cell_at (packed, side, cell, step));
  gw_trace_sample (log, side, step, &index, 1, &samples[0]);
  gw_trace_sample (packed, side, step, &index, 1, &samples[1]);
  assert_same (samples[0], samples[1], state);
  assert_same (samples[0], samples[1], distance);
  g_assert_cmpint (get_state_by_times (log, side, index, step), ==, samples[1].state);
  g_assert_cmpint (a == NULL, ==, b == NULL);
  if (a != NULL && b != NULL)
    g_assert_cmpmem (a->cells, a->n_cells * sizeof (GwPathCell), b->cells,
                     b->n_cells * sizeof (GwPathCell));
}

static void
assert_same_side (const GwTrace *log, const GwTrace *packed, GwSideId side, guint step)
{
  const GwGrid *grid = gw_trace_get_grid (log);
  g_autoptr (GwFrontier) a = gw_frontier_new (log, side, step);
  g_autoptr (GwFrontier) b = gw_frontier_new (packed, side, step);

  g_assert_cmpuint (gw_frontier_get_length (a), ==, gw_frontier_get_length (b));
  for (guint i = 0; i < gw_frontier_get_length (a); i++)
    assert_same_point (gw_frontier_get (a, i), gw_frontier_get (b, i));
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      assert_same_cell (log, packed, side, (GwPoint){ x, y }, step);
}

static void
test_same_as_packed (gconstpointer variant)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (12);

  for (int i = 0; i < count_cases (40); i++)
  {
    g_autoptr (GwMap) map = random_map (random, variant, 1, 11);
    g_autoptr (GwRun) run = run_to_verdict (map);
    g_autoptr (GwRun) recording = record_run (run, map);
    const GwTrace *log = gw_run_get_trace (recording), *packed = gw_run_get_trace (run);

    describe_on_failure (map);
    g_assert_cmpuint (gw_trace_get_steps (log), ==, gw_trace_get_steps (packed));
    g_assert_cmpuint (gw_trace_get_serial (log), !=, gw_trace_get_serial (packed));
    for (guint step = 0; step <= gw_trace_get_steps (log); step++)
    {
      if (step > 0)
        assert_same_step (gw_trace_get_step (log, step), gw_trace_get_step (packed, step));
      for (GwSideId side = 0; side < gw_trace_get_n_sides (log); side++)
        assert_same_side (log, packed, side, step);
    }
  }
}

static void
expand_and_offer (GwTraceLog *log, int x, GwDirection direction, guint g)
{
  GwNeighbour offer = { direction, GW_FATE_JOINS, gw_point_moved ((GwPoint){ x, 0 }, direction, 1),
                        g * GW_COST_STRAIGHT };

  gw_trace_log_add_step (log, (GwPoint){ x, 0 }, &offer, 1);
}

/* A search that forgets to mark what it has visited, and then takes a cell that it never reached.
 */
static void
test_faulty_search (void)
{
  static const char *const states[] = { "wuuu", "vwuu", "wvuu", "vwuu", "vwuv" };
  g_autoptr (GwMap) map = drawn_map ("S..E");
  g_autoptr (GwTraceLog) log =
      gw_trace_log_new (map->grid, &map->rules, &map->starts, &map->ends, NULL);
  const GwTrace *trace = gw_trace_log_get_trace (log);
  g_autoptr (GwPath) route = NULL;
  GwVisit start;

  expand_and_offer (log, 0, GW_RIGHT, 1);
  expand_and_offer (log, 1, GW_LEFT, 2);
  expand_and_offer (log, 0, GW_RIGHT, 3);
  gw_trace_log_add_step (log, map->ends.cells[0], NULL, 0);

  for (guint step = 0; step < G_N_ELEMENTS (states); step++)
  {
    g_autoptr (GwFrontier) frontier = gw_frontier_new (trace, GW_FORWARD, step);

    g_assert_cmpuint (gw_frontier_get_length (frontier), ==, 1);
    g_assert_cmpint ((guchar) states[step][gw_frontier_get (frontier, 0).x], ==, 'w');
    for (int x = 0; x < 4; x++)
      g_assert_cmpint (
          (guchar) "uwv"[gw_trace_cell_at (trace, GW_FORWARD, (GwPoint){ x, 0 }, step).state], ==,
          (guchar) states[step][x]);
  }

  start = gw_trace_cell_at (trace, GW_FORWARD, map->starts.cells[0], 3);
  assert_same_visit (start, (GwVisit){ GW_CELL_VISITED,
                                       { 0, 0 },
                                       { 1, 0 },
                                       0,
                                       2,
                                       3,
                                       2 * GW_COST_STRAIGHT,
                                       0,
                                       2 * GW_COST_STRAIGHT });
  route = gw_trace_route_to (trace, GW_FORWARD, (GwPoint){ 1, 0 }, 4, G_MAXUINT);
  g_assert_cmpuint (route->n_cells, ==, 4);
  for (int i = 0; i < 4; i++)
    assert_same_point (gw_path_get (route, i), ((GwPoint){ i % 2, 0 }));
}

static void
test_reasons (void)
{
  /* Each is a cell, its parent, three steps, and g, h and f. */
  static const GwVisit right = { GW_CELL_WAITING, { 6, 5 }, { 5, 5 }, 1, 1, 0, 1, 5, 6 };
  static const GwVisit down = { GW_CELL_WAITING, { 5, 6 }, { 5, 5 }, 1, 1, 0, 1, 5, 6 };
  static const GwVisit later = { GW_CELL_WAITING, { 4, 6 }, { 4, 5 }, 2, 2, 0, 2, 4, 6 };
  static const GwVisit dearer = { GW_CELL_WAITING, { 3, 5 }, { 4, 5 }, 2, 2, 0, 6, 2, 8 };
  static const struct
  {
    const char *algorithm, *ties;
    const GwVisit *first, *second;
    GwReason reason;
    gboolean was_tie;
  } cases[] = {
    { "bfs", "newest", &down, &later, GW_REASON_OLDER },
    { "bfs", "newest", &right, &down, GW_REASON_EARLIER_NEIGHBOUR, TRUE },
    { "dfs", "low-h", &later, &right, GW_REASON_NEWER },
    { "dfs", "newest", &right, &down, GW_REASON_EARLIER_NEIGHBOUR, TRUE },
    { "astar", "low-h", &right, &dearer, GW_REASON_LOWER_F },
    { "greedy", "low-h", &dearer, &right, GW_REASON_LOWER_H },
    { "astar", "low-h", &later, &right, GW_REASON_LOWER_H, TRUE },
    { "astar", "oldest", &right, &later, GW_REASON_OLDER, TRUE },
    { "astar", "newest", &later, &right, GW_REASON_NEWER, TRUE },
    { "astar", "newest", &down, &right, GW_REASON_LATER_NEIGHBOUR, TRUE },
    { "dijkstra", "low-h", &right, &later, GW_REASON_LOWER_G },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    GwRules rules = gw_rules_default ();

    g_assert_true (gw_rules_set (&rules, GW_RULE_ALGORITHM, cases[i].algorithm, NULL));
    g_assert_true (gw_rules_set (&rules, GW_RULE_TIES, cases[i].ties, NULL));

    GwPrecedence ahead = gw_rules_compare_cells (&rules, cases[i].first, cases[i].second);
    GwPrecedence behind = gw_rules_compare_cells (&rules, cases[i].second, cases[i].first);

    g_assert_true (ahead.a_goes_first && !behind.a_goes_first);
    g_assert_cmpint (ahead.reason, ==, cases[i].reason);
    g_assert_cmpint (behind.reason, ==, cases[i].reason);
    g_assert_cmpint (ahead.was_tie, ==, cases[i].was_tie);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_variant ("/log/same-as-packed", test_same_as_packed);
  g_test_add_func ("/log/faulty-search", test_faulty_search);
  g_test_add_func ("/precedence/reasons", test_reasons);
  return g_test_run ();
}
