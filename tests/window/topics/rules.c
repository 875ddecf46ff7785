/* The algorithms, the rules and the Terrain tool. A pattern says "A?" for A*. */

#include "window/topics/topics.h"

#define FIELD "S..\n...\n..E\n"
#define OVERESTIMATES "This overestimates*"

static void
tab_to (const char *name)
{
  GtkWidget *control = expect_control (name);

  for (int presses = 0; !has_focus (control); presses++)
  {
    g_assert_cmpint (presses, <, 80);
    send_keys ("Tab");
  }
}

static gboolean
is_on (const char *name)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (expect_control (name)));
}

/* GTK binds a row again as the pointer enters it, and crashes if the widget under it then goes. */
static void
test_the_pointer_moves_down_the_algorithms (void)
{
  static const char *const names[] = { "Depth-First", "Dijkstra", "Greedy" };

  open_window ();
  press ("Algorithm");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
  {
    GtkWidget *row = expect_control (names[i]);
    g_autoptr (GtkWidget) label = g_object_ref (expect_label (names[i]));

    point_at_widget (row);
    g_assert_true (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED);
    g_assert_true (gtk_widget_is_ancestor (label, row));
  }
}

static void
test_unused_rules_are_explained (void)
{
  open_window ();
  press ("Rules");
  expect_label ("This search makes no estimates.");
  expect_no_label ("Octile");
}

static void
test_an_overestimate_is_warned_of (void)
{
  open_window ();
  choose ("Algorithm", "A?");
  press ("Rules");
  press ("Always");
  expect_no_label (OVERESTIMATES);
  press ("Manhattan");
  expect_label (OVERESTIMATES);
}

static void
test_they_are_saved_with_the_map (void)
{
  g_autofree char *saved = NULL;

  open_maze (FIELD);
  choose ("Algorithm", "A?");
  press ("Rules");
  tab_to ("3. Down");
  press_keys ("<Control>Left <Control>Left");
  expect_control ("1. Down");
  press ("Always");
  press ("From Both Ends");
  press ("Newest");
  g_assert_true (is_on ("Newest"));
  tab_to ("Reset Ties");
  press_keys ("space");
  press ("Manhattan");
  press_keys ("Escape");
  press_keys ("<Control>s");
  choose_file ("a.gridwave");
  expect_title ("a.gridwave");
  g_assert_true (g_file_get_contents ("a.gridwave", &saved, NULL, NULL));
  g_assert_nonnull (strstr (saved, "down,right,left,up"));
  g_assert_null (strstr (saved, "ties"));

  destroy_window ();
  open_file ("a.gridwave");
  press_keys ("period");
  expect_label ("From the end");
  press ("Rules");
  expect_control ("1. Down");
  expect_label (OVERESTIMATES);
  g_assert_true (is_on ("Always"));
  g_assert_true (is_on ("Manhattan"));
  g_assert_true (is_on ("Nearest End"));
}

static void
test_an_algorithm_turns_off_what_it_cannot_do (void)
{
  open_window ();
  set_rule ("From Both Ends");
  press_keys ("period");
  expect_label ("From the end");
  choose ("Algorithm", "Greedy");
  expect_label ("“From Both Ends” is now off.");
  expect_no_label ("From the end");
}

static void
test_painting_terrain (void)
{
  open_maze ("S.#.\n....\n...E\n");
  press_keys ("7");
  drag (GDK_BUTTON_PRIMARY, 1, 0, 3, 0);
  expect_grid_description ("(1, 0): terrain of cost 7");
  choose ("Terrain cost*", "Cost 9");
  click_cell (0, 2);
  expect_grid_description ("(0, 2): terrain of cost 9");
  expect_cells (SHOWS_TERRAIN, "1,0 3,0 0,2");
  expect_cells (SHOWS_WALL, "2,0");
}

static void
test_jump_point_search_refuses_terrain (void)
{
  open_maze ("S.#.\n....\n...E\n");
  press_keys ("7");
  click_cell (0, 2);
  choose ("Algorithm", "Jump Point");
  expect_label ("Diagonals are now “Both Open”*");
  press ("Run");
  let_time_pass (0.1);
  expect_status ("*Remove the terrain*");
  expect_control ("Run");
  press_keys ("<Control>z");
  let_time_pass (1);
  expect_status ("Path found: 3 moves*");
  expect_label ("Jump");
}

static void
assert_rule (GwRule rule, const char *want)
{
  g_autofree char *value = gw_rules_get (&gw_document_get_map (get_document ())->rules, rule);

  g_assert_cmpstr (value, ==, want);
}

static void
test_a_course (void)
{
  open_maze ("S..\n.E.\n");
  choose ("Algorithm", "Depth-First");
  press ("Rules");
  press ("CS50 AI");
  expect_label ("Sets Neighbour Order (up,down,left,right), *");
  g_assert_true (is_on ("Keep in Place") && is_on ("In Order") && is_on ("Row, Col"));
  press ("A1");
  press ("Count the End");
  press_keys ("Escape");
  g_assert_cmpstr (
      solve (), ==,
      "Path found: 2 moves, the shortest possible. 4 cells visited, not counting the end.");
  click_cell (2, 1);
  expect_grid_description ("C2: wall");
}

static void
test_ties_have_two_parts (void)
{
  open_window ();
  choose ("Algorithm", "A?");
  press ("Rules");
  press ("Topmost");
  assert_rule (GW_RULE_TIES, "low-h,row-column");
  press ("Neither");
  assert_rule (GW_RULE_TIES, "row-column");
  press ("Reset All");
  assert_rule (GW_RULE_TIES, "low-h");
  assert_rule (GW_RULE_ALGORITHM, "astar");
  g_assert_false (gtk_widget_is_sensitive (expect_widget (GTK_TYPE_BUTTON, "Reset All")));

  /* Nearness to the end decides nothing in Dijkstra's search. */
  expect_label ("Nearest End");
  choose ("Algorithm", "Dijkstra*");
  expect_label ("Of cells with the same g*");
  expect_no_label ("Nearest End");
}

static void
test_typing_move_costs (void)
{
  open_window ();
  press ("Rules");
  press ("10, 14");
  assert_rule (GW_RULE_MOVE_COSTS, "10,14");

  GtkWidget *entry = expect_widget (GTK_TYPE_ENTRY, "Move Costs");

  gtk_widget_grab_focus (entry);
  type_text ("2, 5");
  press_keys ("Return");
  expect_label ("“2, 5” is not a pair of move costs.*");
  assert_rule (GW_RULE_MOVE_COSTS, "10,14");
  type_text ("2, 3");
  press_keys ("Return");
  assert_rule (GW_RULE_MOVE_COSTS, "2,3");
  g_assert_false (is_on ("10, 14"));
}

static void
test_keeping_them_for_new_windows (void)
{
  open_window ();
  choose ("Algorithm", "Dijkstra");
  press ("Rules");
  press ("Always");
  press ("Start new windows with these rules");
  destroy_window ();

  open_window ();
  assert_rule (GW_RULE_ALGORITHM, "dijkstra");
  assert_rule (GW_RULE_DIAGONALS, "always");
  g_assert_false (gw_document_is_modified (get_document ()));
  set_rule ("Start new windows with these rules");
  destroy_window ();

  open_window ();
  assert_rule (GW_RULE_ALGORITHM, "bfs");
  assert_rule (GW_RULE_DIAGONALS, "never");
}

static gboolean
is_better (const char *figure)
{
  g_autofree char *description = dup_description (
      find_widget (expect_widget (GTK_TYPE_BOX, "Comparison"), GTK_TYPE_LABEL, figure));

  return g_str_equal (description, "The better of the two");
}

/* Straight through costs 10 in 2 moves, and the way round 4 in 4. */
static void
test_a_comparison_names_the_difference (void)
{
  open_window ();
  write_file ("a.gridwave", "[Gridwave]\nversion=1\nstart=0,0\nend=2,0\n[Rules]\nalgorithm=astar\n"
                            "heuristic-weight=10\n[Compare]\nalgorithm=astar\n[Grid]\n.9.\n...\n");
  open_file ("a.gridwave");
  press_keys ("End");
  g_assert_cmpuint (count_widgets (NULL, GTK_TYPE_LABEL, "A? · Weight: 10"), ==, 2);
  g_assert_cmpuint (count_widgets (NULL, GTK_TYPE_LABEL, "A? · Weight: 1"), ==, 2);
  g_assert_true (is_better ("4"));
  g_assert_false (is_better ("10"));

  /* The last button of that name is the right side's. */
  press ("Rules");
  expect_label ("Right Search’s Rules");
  press ("Always");
  assert_rule (GW_RULE_DIAGONALS, "never");
  expect_label ("A? · Diagonals: Always · Weight: 1");
  press ("Compare");
  expect_no_label ("Reset All");
}

static void
test_only_our_own_files_replace_them (void)
{
  open_window ();
  choose ("Algorithm", "Dijkstra");
  set_rule ("Always");
  open_maze (FIELD);
  assert_rule (GW_RULE_ALGORITHM, "dijkstra");
  assert_rule (GW_RULE_DIAGONALS, "always");

  write_file ("a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
  open_file ("a.map");
  assert_rule (GW_RULE_ALGORITHM, "dijkstra");
  assert_rule (GW_RULE_DIAGONALS, "both-open");

  write_file ("a.gridwave", "[Gridwave]\nversion=1\nstart=0,0\nend=1,0\n[Grid]\n..\n");
  open_file ("a.gridwave");
  assert_rule (GW_RULE_ALGORITHM, "bfs");
  assert_rule (GW_RULE_DIAGONALS, "never");
}

void
add_rules_tests (void)
{
  add_window_test ("/rules/the-pointer-moves-down-the-algorithms",
                   test_the_pointer_moves_down_the_algorithms);
  add_window_test ("/rules/unused-rules-are-explained", test_unused_rules_are_explained);
  add_window_test ("/rules/an-overestimate-is-warned-of", test_an_overestimate_is_warned_of);
  add_window_test ("/rules/they-are-saved-with-the-map", test_they_are_saved_with_the_map);
  add_window_test ("/rules/an-algorithm-turns-off-what-it-cannot-do",
                   test_an_algorithm_turns_off_what_it_cannot_do);
  add_window_test ("/rules/a-course", test_a_course);
  add_window_test ("/rules/ties-have-two-parts", test_ties_have_two_parts);
  add_window_test ("/rules/typing-move-costs", test_typing_move_costs);
  add_window_test ("/rules/keeping-them-for-new-windows", test_keeping_them_for_new_windows);
  add_window_test ("/rules/a-comparison-names-the-difference",
                   test_a_comparison_names_the_difference);
  add_window_test ("/rules/only-our-own-files-replace-them", test_only_our_own_files_replace_them);
  add_window_test ("/rules/painting-terrain", test_painting_terrain);
  add_window_test ("/rules/jump-point-search-refuses-terrain",
                   test_jump_point_search_refuses_terrain);
}
