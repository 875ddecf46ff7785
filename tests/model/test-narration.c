/* The inspector's words, frontier and pseudocode. The expected values are worked out from
 * docs/search-rules.md, and most of the maps are its examples. */

#include "core/explain/narration.h"
#include "frontier-items.h"
#include "model/explain/pseudocode.h"
#include "support/drawn-map.h"
#include "support/searches.h"

#define OPEN "S..\n...\n..E"
#define COSTLY "S9E\n..."
#define JUMPS "S...\n.#..\n...E"

#define WALLED "S.....#.\n......#.\n......#.\n......#.\n......#.\n......#E"

typedef struct
{
  const char *rows;
  const char *rules; /* the algorithm, then keys and values, between spaces */
  guint step;
  const char *expected;
} Case;

static GwRun *
run_search (const char *rows, const char *choices)
{
  g_autoptr (GwMap) map = drawn_map (rows);
  g_auto (GStrv) words = g_strsplit (choices, " ", -1);
  GwRun *run;

  g_assert_true (gw_rules_set (&map->rules, GW_RULE_ALGORITHM, words[0], NULL));
  for (char **word = words + 1; *word != NULL; word += 2)
    for (GwRule rule = 0; rule < GW_N_RULES; rule++)
      if (g_str_equal (word[0], gw_rule_get_key (rule)))
        g_assert_true (gw_rules_set (&map->rules, rule, word[1], NULL));
  run = gw_run_new (map, &map->rules, NULL, GW_RUN_TO_VERDICT, NULL);
  finish_run (run);
  return run;
}

static void
check (const Case *cases, char *(*describe) (const GwLaneView *view))
{
  for (const Case *c = cases; c->rows != NULL; c++)
  {
    g_autoptr (GwRun) run = run_search (c->rows, c->rules);
    GwLaneView view = { .run = run, .trace = gw_run_get_trace (run), .step = c->step };
    g_autofree char *text = NULL;

    if (c->step == gw_trace_get_steps (view.trace))
      view.result = gw_run_get_result (run);
    text = describe (&view);
    g_assert_cmpstr (text, ==, c->expected);
  }
}

/* In hundredths. */
static long
read_value (const GMatchInfo *match, int number)
{
  g_autofree char *text = g_match_info_fetch (match, number);

  return (long) (g_ascii_strtod (text, NULL) * 100 + 0.5);
}

static void
test_values_add_up (void)
{
  g_autoptr (GRegex) sum =
      g_regex_new ("([\\d.]+) = g ([\\d.]+) \\+ (?:h )?(\\d+(?:\\.\\d+)?)", 0, 0, NULL);
  g_autoptr (GwRun) plain = run_search (WALLED, "astar diagonals always heuristic euclidean");
  g_autoptr (GwRun) weighted = run_search (WALLED, "astar diagonals always heuristic-weight 1.37");

  for (GwRun *const *run = (GwRun *[]){ plain, weighted, NULL }; *run != NULL; run++)
    for (guint step = 1; step <= gw_trace_get_steps (gw_run_get_trace (*run)); step++)
    {
      GwLaneView view = { .run = *run, .trace = gw_run_get_trace (*run), .step = step };
      g_autofree char *text = gw_narrate_visits (&view, gw_trace_get_expanded (view.trace, step));
      g_autoptr (GMatchInfo) match = NULL;

      g_assert_true (g_regex_match (sum, text, 0, &match));
      g_assert_cmpint (read_value (match, 1), ==, read_value (match, 2) + read_value (match, 3));
    }
}

static void
test_words (void)
{
  static const Case cases[] = {
    { OPEN, "bfs", 0,
      "Nothing has been visited yet. The start, (0, 0), is the only cell waiting." },
    { OPEN, "bfs", 1, "Took (0, 0), the only cell waiting." },
    { COSTLY, "bfs", 2,
      "Took (1, 0) from the front of the queue: it has waited longest. It is 1 move from the "
      "start." },
    { OPEN, "dfs", 2, "Took (1, 0) from the top of the stack: it went on last." },
    { COSTLY, "dijkstra", 2, "Took (0, 1): it has the least cost so far, g = 1." },
    { OPEN, "dijkstra", 2,
      "Took (1, 0): it has the least cost so far, g = 1. It tied with (0, 1), and won as the "
      "oldest." },
    { OPEN, "greedy ties newest", 2,
      "Took (0, 1): it looks nearest to the end, with the least h, 3. It tied with (1, 0), and won "
      "as the newest." },
    { OPEN, "astar", 2,
      "Took (1, 0): it has the least f, 4 = g 1 + h 3. It tied with (0, 1) on both f and h, and "
      "won as the oldest." },
    { "S..\n..E", "astar", 4,
      "Took (2, 1): it has the least f, 3 = g 3 + h 0. It tied with (1, 1), and won by its lower "
      "h: 0 against 1. It is the end, so the search stops." },
    { OPEN, "astar ties oldest", 3,
      "Took (0, 1): it has the least f, 4 = g 1 + h 3. It tied with (2, 0), and won as the "
      "oldest." },
    { COSTLY, "astar heuristic-weight 1.5", 2,
      "Took (0, 1): it has the least f, 5.5 = g 1 + 4.5 (1.5 × h)." },
    { OPEN, "astar ties low-g", 3,
      "Took (0, 1): it has the least f, 4 = g 1 + h 3. It tied with (2, 0), and won by its lower "
      "g: 1 against 2." },
    { OPEN, "dijkstra ties row-column coordinates a1", 2,
      "Took B1: it has the least cost so far, g = 1. It tied with A2, and won as it is nearer the "
      "top." },
    { OPEN, "dijkstra ties column-row coordinates x-y-up move-costs 10,14", 2,
      "Took (0, 1): it has the least cost so far, g = 10. It tied with (1, 2), and won as it is "
      "further left." },
    { "S.E", "bfs end-test offer coordinates row-column-1 move-costs 2,3", 2,
      "Took (1, 2), the only cell waiting. It is 1 move from the start. That reaches the end, so "
      "the search stops." },
    { JUMPS, "jps", 2, "Took (2, 0): it has the least f, 4.41 = g 2 + h 2.41." },
    { "S#E", "dfs", 1,
      "Took (0, 0), the only cell waiting. Nothing is left waiting, so there is no path." },
    { "S...E", "bfs bidirectional true", 4,
      "The end’s side has its turn. Took (3, 0), the only cell waiting. It is 1 move from the end. "
      "The sides meet at (2, 0), on a route of length 4." },
    { "S...E", "bfs bidirectional true", 5,
      "The start’s side has its turn. Took (2, 0), the only cell waiting. It is 2 moves from the "
      "start. The sides meet at (2, 0), on a route of length 4. No other route can beat the best "
      "meeting, so the search stops." },
    { "..S..E..", "bfs bidirectional true", 4,
      "The end’s side has its turn. Took (6, 0) from the front of the queue: it has waited "
      "longest. It is 1 move from the end. The sides met earlier, on a route of length 3. No other "
      "route can beat the best meeting, so the search stops." },
    { "S.#E", "astar bidirectional true", 2,
      "The end’s side has its turn. Took (3, 0), the only cell waiting. This side has nothing left "
      "waiting and never met the other, so there is no path." },
    { NULL },
  };

  check (cases, gw_narrate_step);
}

static char *
list_fates (const GwLaneView *view)
{
  GwStep step = gw_trace_get_step (view->trace, view->step);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < step.n_neighbours; i++)
    if (step.neighbours[i].fate != GW_FATE_OFF_THE_MAP)
    {
      g_autofree char *place =
          gw_narrate_neighbour (gw_trace_get_notation (view->trace), &step.neighbours[i]);
      g_autofree char *fate =
          gw_narrate_fate (gw_trace_get_rules (view->trace), &step.neighbours[i]);

      g_string_append_printf (text, "%s %s; ", place, fate);
    }
  return g_string_free (text, FALSE);
}

static void
test_neighbours (void)
{
  static const Case cases[] = {
    { OPEN, "bfs", 3,
      "Right (1, 1) already waiting; Down (0, 2) joins the queue; Up (0, 0) already visited; " },
    { "S.#E\n..##", "dfs dfs-waiting keep", 3,
      "Right (2, 1) a wall; Left (0, 1) already waiting; Up (1, 0) already visited; " },
    { "ES.\n...", "bfs end-test offer", 1,
      "Right (2, 0) joins the queue; Left (0, 0) joins the queue; " },
    { "S.#E\n..##", "dfs", 3,
      "Right (2, 1) a wall; Left (0, 1) moves up the stack; Up (1, 0) already visited; " },
    { COSTLY, "astar", 3,
      "Right (2, 1) joins with g 3; Left (0, 1) already visited; Up (1, 0) keeps g 9 "
      "(offered 11); " },
    { "S.#E\n#9##", "dijkstra diagonals always", 2,
      "Right (2, 0) a wall; Left (0, 0) already visited; Down (1, 1) g falls from 12.73 to 10; "
      "Down-right (2, 1) a wall; Down-left (0, 1) a wall; " },
    { "S#\n.E", "bfs diagonals both-open", 1,
      "Right (1, 0) a wall; Down (0, 1) joins the queue; Down-right (1, 1) blocked by a corner; " },
    { JUMPS, "jps", 2,
      "Right no jump point that way; Left pruned: another route covers it; Down (2, 2) new jump "
      "point, g 4; Down-right (3, 1) new jump point, g 3.41; Down-left (1, 1) a "
      "wall; " },
    { NULL },
  };

  check (cases, list_fates);
}

static char *
list_frontiers (const GwLaneView *view)
{
  const GwRules *rules = gw_trace_get_rules (view->trace);
  GString *text = g_string_new (NULL);

  for (guint side = 0; side < gw_trace_get_n_sides (view->trace); side++)
  {
    g_autoptr (GwFrontierList) list = gw_frontier_list_new (side);
    g_autofree char *title = NULL;
    guint length;

    gw_frontier_list_show (list, view->run, view->step);
    length = g_list_model_get_n_items (G_LIST_MODEL (list));
    title = gw_narrate_frontier (rules, side, length);
    g_string_append_printf (text, "%s: ", title);
    for (guint i = 0; i < length; i++)
    {
      GwVisit entry = get_visit_at (list, i);
      g_autofree char *values = gw_narrate_entry (rules, &entry);
      guint position;

      g_assert_true (gw_frontier_list_find (list, entry.cell, &position));
      g_assert_cmpuint (position, ==, i);
      g_string_append_printf (text, "%d,%d %s; ", entry.cell.x, entry.cell.y, values);
    }
  }
  return g_string_free (text, FALSE);
}

static void
test_frontier (void)
{
  static const Case cases[] = {
    { COSTLY, "bfs", 1, "Queue · 2 waiting: 1,0 1 move; 0,1 1 move; " },
    { COSTLY, "dfs", 1, "Stack · 2 waiting: 1,0 cost 9; 0,1 cost 1; " },
    { COSTLY, "greedy", 1, "Priority Queue · 2 waiting: 1,0 h 1; 0,1 h 3; " },
    { COSTLY, "astar", 2,
      "Priority Queue · 2 waiting: 1,1 f 4 = g 2 + h 2; 1,0 f 10 = g 9 + h 1; " },
    { "S...E", "bfs bidirectional true", 1,
      "Start’s Queue · 1 waiting: 1,0 1 move; End’s Queue · 1 waiting: 4,0 0 moves; " },
    { NULL },
  };

  check (cases, list_frontiers);
}

/* The search winds along a corridor of over 30,000 cells, with (0, 1) waiting all the while. */
static void
test_deep_stack (void)
{
  g_autofree char *row = g_strnfill (4095, '.');
  g_autofree char *wall = g_strnfill (4095, '#');
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GwFrontierList) list = gw_frontier_list_new (GW_FORWARD);
  g_autoptr (GwRun) run = NULL;
  GwPoint bottom = { 0, 1 };
  guint position;

  g_string_printf (rows, "S%s\n.%s\n#%s", row, wall, wall);
  g_string_overwrite (rows, 2 * 4097 - 2, ".");
  g_string_overwrite (rows, 3 * 4097 - 2, ".");
  for (int turn = 0; turn < 4; turn++)
    g_string_append_printf (rows, "\n.%s\n.%s\n.%s\n%s%c", row, wall, row, wall,
                            turn < 3 ? '.' : 'E');
  run = run_search (rows->str, "dfs");

  gw_frontier_list_show (list, run, gw_trace_get_steps (gw_run_get_trace (run)));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (list)), ==, 1);
  g_assert_true (gw_frontier_list_holds (list, bottom));
  g_assert_false (gw_frontier_list_holds (list, (GwPoint){ 1, 0 }));
  g_assert_false (gw_frontier_list_find (list, bottom, &position));
  g_assert_cmpint (get_visit_at (list, 0).state, ==, GW_CELL_UNSEEN);

  gw_frontier_list_read_on (list);
  g_assert_true (gw_frontier_list_find (list, bottom, &position));
  assert_point (get_visit_at (list, position).cell, 0, 1);
}

static char *
mark_lines_for (const GwLaneView *view, const GwNeighbour *neighbour)
{
  GwPseudocode code = gw_pseudocode_at (gw_trace_get_rules (view->trace), view, neighbour);
  char *marks = g_strnfill (code.n_lines, '.');

  for (guint i = 0; i < code.n_lines; i++)
    if (code.lines[i].ran)
      marks[i] = 'x';
  return marks;
}

static char *
mark_lines (const GwLaneView *view)
{
  return mark_lines_for (view, NULL);
}

static char *
mark_lines_for_right (const GwLaneView *view)
{
  GwStep step = gw_trace_get_step (view->trace, view->step);

  return mark_lines_for (view, &step.neighbours[0]);
}

static void
test_pseudocode_of_a_neighbour (void)
{
  static const Case cases[] = {
    { "S.E", "bfs", 1, ".....xxxx." },
    { "S#E", "bfs", 1, ".....x...." },
    { "E.S", "bfs", 2, ".....xx..." },
    { "S.#E\n..##", "dijkstra", 3, ".....xxx..." },
    { NULL },
  };

  check (cases, mark_lines_for_right);
}

static char *
list_loop_lines (const GwLaneView *view)
{
  GwPseudocode code = gw_pseudocode_at (gw_trace_get_rules (view->trace), view, NULL);

  return g_strjoin ("; ", code.lines[5].text, code.lines[6].text, code.lines[7].text, NULL);
}

static void
test_pseudocode_follows_the_rules (void)
{
  static const Case cases[] = {
    { OPEN, "dfs", 0,
      "for each open neighbour, last first; if it is not visited; remember cell as its parent" },
    { OPEN, "dfs course cs50", 0,
      "for each open neighbour; if it is unseen; remember cell as its parent" },
    { OPEN, "bfs end-test offer", 0,
      "remember cell as its parent; add it to the queue’s back; if it is the end" },
    { NULL },
  };

  check (cases, list_loop_lines);
}

static void
test_pseudocode (void)
{
  static const Case cases[] = {
    { OPEN, "bfs", 0, "x........." },
    { OPEN, "bfs", 1, "..x....xx." },
    { OPEN, "bfs", 8, "..x......." },
    { OPEN, "bfs", 9, "..x.x....." },
    { "S.E", "bfs end-test offer", 1, "..x..xxx.." },
    { "S.E", "bfs end-test offer", 2, "..x..xxxx." },
    { "S#E", "greedy", 1, "..x......x" },
    { "S.#E", "dfs", 2, "..x......x" },
    { "S.#E\n..##", "dijkstra", 3, "..x........" },
    { JUMPS, "jps", 1, "..x.......xx." },
    { "S...E", "bfs bidirectional true", 4, "..xx..xx...." },
    { "S...E", "bfs bidirectional true", 5, "..xx..xx..x." },
    { NULL },
  };

  check (cases, mark_lines);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/narration/words", test_words);
  g_test_add_func ("/narration/neighbours", test_neighbours);
  g_test_add_func ("/narration/frontier", test_frontier);
  g_test_add_func ("/narration/deep-stack", test_deep_stack);
  g_test_add_func ("/narration/pseudocode", test_pseudocode);
  g_test_add_func ("/narration/values-add-up", test_values_add_up);
  g_test_add_func ("/narration/pseudocode-of-a-neighbour", test_pseudocode_of_a_neighbour);
  g_test_add_func ("/narration/pseudocode-follows-the-rules", test_pseudocode_follows_the_rules);
  return g_test_run ();
}
