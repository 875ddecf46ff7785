/* Running a search, and editing the map under it. A new map is 20 cells square, with its start at
 * (5, 5) and its end at (15, 15), and is searched at 20 steps a second. */

#include "window/topics/topics.h"

#define DEFAULT_VERDICT "Path found: 20 moves, the shortest possible. 360 cells visited."
#define DIAGONAL "6,6 7,7 8,8 9,9 10,10 11,11 12,12 13,13 14,14"

static const GwPoint default_start = { 5, 5 }, default_end = { 15, 15 };

typedef struct
{
  int nearest, farthest;
} Distances;

static int
count_moves (GwPoint from, GwPoint to)
{
  return abs (from.x - to.x) + abs (from.y - to.y);
}

static Distances
measure_from (GwPoint start, Shows kind)
{
  g_autoptr (GArray) cells = find_cells (kind);
  Distances distances = { G_MAXINT, 0 };

  g_assert_cmpuint (cells->len, >, 0);
  for (guint i = 0; i < cells->len; i++)
  {
    int moves = count_moves (start, g_array_index (cells, GwPoint, i));

    distances = (Distances){ MIN (distances.nearest, moves), MAX (distances.farthest, moves) };
  }
  return distances;
}

/* Just one flood is drawn, and every cell that is nearer than its front has been visited. */
static void
expect_paused_wave (GwPoint start, guint steps)
{
  g_autofree char *status = g_strdup_printf ("Paused: %u cells visited*", steps);
  Distances waiting = measure_from (start, SHOWS_WAITING);

  expect_status (status);
  g_assert_true (cell_shows (SHOWS_START, start.x, start.y));
  g_assert_cmpuint (count_cells (SHOWS_VISITED), ==, steps - 1);
  g_assert_cmpint (measure_from (start, SHOWS_VISITED).farthest, <=, waiting.nearest);
  g_assert_cmpint (waiting.farthest, <=, measure_from (start, SHOWS_OPEN).nearest);
}

static void
expect_no_flood (void)
{
  expect_cells (SHOWS_VISITED, "");
  expect_cells (SHOWS_WAITING, "");
  expect_cells (SHOWS_PATH, "");
}

static void
run_for (double seconds)
{
  press ("Run");
  let_time_pass (seconds);
}

static void
test_the_default_run (void)
{
  g_autoptr (GArray) path = NULL;

  open_window ();
  expect_label ("20 steps/s");
  run_for (0.52);
  expect_status ("Running: 10 cells visited*");
  choose ("Speed", "200 steps/s");
  let_time_pass (2.5);
  expect_status (DEFAULT_VERDICT);
  expect_markers ("5,5", "15,15");
  g_assert_cmpuint (count_cells (SHOWS_VISITED), ==, 358);

  /* In reading order, each cell of a shortest path is one move further on. */
  path = find_cells (SHOWS_PATH);
  g_assert_cmpuint (path->len, ==, 19);
  for (int i = 0; i < 19; i++)
  {
    g_assert_cmpint (count_moves (default_start, g_array_index (path, GwPoint, i)), ==, i + 1);
    g_assert_cmpint (count_moves (default_end, g_array_index (path, GwPoint, i)), ==, 19 - i);
  }
}

static void
test_a_second_run_starts_afresh (void)
{
  open_window ();
  g_assert_cmpstr (solve (), ==, DEFAULT_VERDICT);
  choose ("Speed", "5 steps/s");
  run_for (0.7);
  press ("Pause");
  expect_paused_wave (default_start, 3);
  g_assert_cmpint (measure_from (default_start, SHOWS_PATH).farthest, ==, 1);
}

static void
test_run_twice_pauses_the_one_search (void)
{
  open_window ();
  press_keys ("<Control>r <Control>r");
  expect_status ("Paused*");
  run_for (0.78);
  press ("Pause");
  let_time_pass (1);
  expect_paused_wave (default_start, 15);
}

static void
test_escape_stops_a_run (void)
{
  open_window ();
  click_cell (0, 0);
  run_for (0.5);
  press_keys ("Escape");
  let_time_pass (1);
  expect_status ("Press Run*");
  expect_control ("Run");
  expect_no_flood ();
  expect_cells (SHOWS_WALL, "0,0");
}

static void
test_clearing_stops_a_run (void)
{
  open_window ();
  click_cell (0, 0);
  run_for (0.5);
  press ("Clear");
  expect_status ("Draw some walls*");
  expect_control ("Run");
  click_cell (1, 1);
  let_time_pass (1);
  expect_no_flood ();
  expect_cells (SHOWS_WALL, "1,1");
}

static void
test_moving_the_start_replaces_the_search (void)
{
  open_window ();
  run_for (0.28);
  drag (GDK_BUTTON_PRIMARY, 5, 5, 14, 3);
  expect_cells (SHOWS_START, "14,3");
  expect_status ("Running*");
  let_time_pass (0.25);
  press ("Pause");
  expect_paused_wave ((GwPoint){ 14, 3 }, 10);
}

static void
test_walling_in_the_start_ends_a_run (void)
{
  open_window ();
  run_for (0.5);
  point_at (4, 4);
  hold_button (GDK_BUTTON_PRIMARY);
  point_at (6, 4);
  point_at (6, 6);
  point_at (4, 6);
  point_at (4, 4);
  release_button ();
  let_time_pass (0.1);
  expect_status ("No path: the end cannot be reached. 1 cell visited.*");
  g_assert_cmpuint (count_cells (SHOWS_WALL), ==, 8);
  expect_no_flood ();
  g_assert_true (get_foremost () == GTK_WIDGET (get_window ()));
}

static void
test_the_path_follows_a_stroke (void)
{
  open_maze (".....\nS...E\n.....\n.....\n");
  solve ();
  expect_status ("Path found: 4 moves*");
  expect_cells (SHOWS_PATH, "1-3,1");
  expect_markers ("0,1", "4,1");

  point_at (2, 0);
  hold_button (GDK_BUTTON_PRIMARY);
  point_at (2, 2);
  expect_status ("Path found: 8 moves*");
  expect_cells (SHOWS_WALL, "2,0-2");
  g_assert_cmpuint (count_cells (SHOWS_PATH), ==, 7);
  g_assert_true (cell_shows (SHOWS_PATH, 2, 3));

  point_at (2, 3);
  expect_status ("No path: the end cannot be reached. 8 cells visited.*");
  expect_cells (SHOWS_PATH, "");
  expect_cells (SHOWS_VISITED, "0-1,0 1,1 0-1,2-3");
  release_button ();
  press ("Undo");
  expect_status ("Path found: 4 moves*");
}

static void
test_start_at_the_end (void)
{
  open_window ();
  press ("Set End");
  click_cell (5, 5);
  run_for (0.5);
  expect_status ("Path found: 0 moves, as the start is the end.*");
  expect_markers ("5,5", "5,5");
  expect_cells (SHOWS_VISITED, "");
}

static void
test_new_rules_search_again (void)
{
  open_window ();
  solve ();
  set_rule ("Both Open");
  expect_status ("Path found: 10 moves, the fewest possible. It costs 14.14*");
  expect_cells (SHOWS_PATH, DIAGONAL);
  choose ("Algorithm", "A?");
  expect_status ("Path found: 10 moves. * 11 cells visited*");
  expect_cells (SHOWS_PATH, DIAGONAL);
  expect_cells (SHOWS_VISITED, DIAGONAL);
}

void
add_running_tests (void)
{
  add_window_test ("/running/the-default-run", test_the_default_run);
  add_window_test ("/running/a-second-run-starts-afresh", test_a_second_run_starts_afresh);
  add_window_test ("/running/run-twice-pauses-the-one-search",
                   test_run_twice_pauses_the_one_search);
  add_window_test ("/running/escape-stops-a-run", test_escape_stops_a_run);
  add_window_test ("/running/clearing-stops-a-run", test_clearing_stops_a_run);
  add_window_test ("/running/moving-the-start-replaces-the-search",
                   test_moving_the_start_replaces_the_search);
  add_window_test ("/running/walling-in-the-start-ends-a-run",
                   test_walling_in_the_start_ends_a_run);
  add_window_test ("/running/the-path-follows-a-stroke", test_the_path_follows_a_stroke);
  add_window_test ("/running/start-at-the-end", test_start_at_the_end);
  add_window_test ("/running/new-rules-search-again", test_new_rules_search_again);
}
