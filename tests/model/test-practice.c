/* The expected orders and values were worked out from docs/search-rules.md. */
#include "fixture.h"
#include "support/edits.h"

/* The start is (1, 1) and the end (3, 2). */
#define FIELD "....\n.S..\n#..E"

static void
set_rule (Fixture *self, GwRule rule, const char *value)
{
  GwRules rules = gw_document_get_map (self->document)->rules;

  g_assert_true (gw_rules_set (&rules, rule, value, NULL));
  gw_document_set_rules (self->document, &rules);
}

static void
guess (Fixture *self, int x, int y)
{
  gw_practice_guess (self->practice, (GwPoint){ x, y });
}

#define assert_said(text)                                                                          \
  g_assert_cmpstr (gw_practice_get_status (self->practice)->message, ==, text)
#define assert_state(expected)                                                                     \
  g_assert_cmpint (gw_practice_get_status (self->practice)->state, ==, expected)
#define assert_step(n) g_assert_cmpuint (gw_playback_get_view (self->playback, 0).step, ==, n)

static void
assert_tally (Fixture *self, guint first_time, guint answered)
{
  g_assert_cmpuint (gw_practice_get_status (self->practice)->tally.first_time, ==, first_time);
  g_assert_cmpuint (gw_practice_get_status (self->practice)->tally.answered, ==, answered);
}

static const struct
{
  const char *map, *algorithm, *ties;
  guint step;
  GwPoint guess;
  const char *reason;
} cases[] = {
  { FIELD,
    "bfs",
    NULL,
    0,
    { 2, 1 },
    "(2, 1) has not been reached yet. At first, only the start is waiting." },
  { FIELD, "bfs", NULL, 1, { 0, 2 }, "(0, 2) is a wall, and a search never enters one." },
  { FIELD,
    "bfs",
    NULL,
    1,
    { 3, 1 },
    "(3, 1) has not been reached yet. Only a waiting cell can be next." },
  { FIELD,
    "bfs",
    NULL,
    2,
    { 1, 1 },
    "(1, 1) was expanded in step 1, and no cell is expanded twice." },
  /* The queue is (0, 1) (1, 2) (1, 0) from step 1, then (3, 1) (2, 2) (2, 0). */
  { FIELD, "bfs", NULL, 2, { 2, 2 }, "(2, 2) is waiting, but (1, 0) has waited longer." },
  { FIELD,
    "bfs",
    NULL,
    2,
    { 1, 2 },
    "(1, 2) joined the queue in the same step as (0, 1), which comes earlier in the neighbour "
    "order." },
  { FIELD,
    "dfs",
    NULL,
    2,
    { 1, 2 },
    "(1, 2) is waiting, but (2, 0) went on the stack more recently." },
  { FIELD,
    "dfs",
    NULL,
    2,
    { 2, 2 },
    "(2, 2) went on the stack in the same step as (3, 1), which comes earlier in the neighbour "
    "order and so lies above it." },
  /* (1, 1) (2, 1) (2, 2) are expanded, and the last moves (1, 2) to the top. */
  { "E##\n.S.\n#..",
    "dfs",
    NULL,
    3,
    { 0, 1 },
    "(0, 1) is waiting, but (1, 2) went on the stack more recently. (1, 2) became new again when "
    "its parent changed." },
  { ".S5E",
    "dijkstra",
    NULL,
    1,
    { 2, 0 },
    "(2, 0) is waiting, but (0, 0) has a lower value: g = 1 against 5." },
  { "2S..E",
    "dijkstra",
    NULL,
    2,
    { 3, 0 },
    "(3, 0) ties with (0, 0) at g = 2. The oldest goes first, and (0, 0) has waited longer." },
  { "2S..E",
    "dijkstra",
    "newest",
    2,
    { 0, 0 },
    "(0, 0) ties with (3, 0) at g = 2. The newest goes first, and (3, 0) joined later." },
  { ".S.E",
    "dijkstra",
    "newest",
    1,
    { 2, 0 },
    "(2, 0) ties with (0, 0) at g = 1. They joined in the same step, but (0, 0) is later in the "
    "neighbour order, so it is newer." },
  { ".S5E",
    "greedy",
    NULL,
    1,
    { 0, 0 },
    "(0, 0) is waiting, but (2, 0) has a lower value: h = 1 against 3." },
  { FIELD,
    "greedy",
    NULL,
    1,
    { 1, 2 },
    "(1, 2) ties with (2, 1) at h = 2. They joined in the same step, but (2, 1) is earlier in "
    "the neighbour order, so it is older." },
  /* (0, 1) is just ahead of the guess, but only by a tie. */
  { FIELD,
    "astar",
    NULL,
    1,
    { 1, 0 },
    "(1, 0) is waiting, but (1, 2) has a lower value: f = 3 against 5." },
  { FIELD,
    "astar",
    NULL,
    1,
    { 1, 2 },
    "(1, 2) ties with (2, 1) at f = 3 and h = 2. They joined in the same step, but (2, 1) is "
    "earlier in the neighbour order, so it is older." },
  { FIELD,
    "astar",
    NULL,
    2,
    { 1, 2 },
    "(1, 2) ties with (2, 2) at f = 3. The lower h goes first, and that is (2, 2): h = 1 against "
    "2." },
  { FIELD,
    "astar",
    "oldest",
    2,
    { 3, 1 },
    "(3, 1) ties with (1, 2) at f = 3. The oldest goes first, and (1, 2) has waited longer." },
  { FIELD,
    "dijkstra",
    "row-column",
    1,
    { 1, 2 },
    "(1, 2) ties with (2, 1) at g = 1. The cell nearer the top goes first, and that is (2, 1)." },
  { FIELD,
    "astar",
    "low-g",
    2,
    { 3, 1 },
    "(3, 1) ties with (1, 2) at f = 3. The lower g goes first, and that is (1, 2): g = 1 against "
    "2." },
  { "S..E",
    "jps",
    NULL,
    1,
    { 1, 0 },
    "No jump has stopped at (1, 0). Only a waiting jump point can be next." },
};

static void
test_reasons (Fixture *self, gconstpointer data)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    open_map (self, cases[i].map);
    set_rule (self, GW_RULE_ALGORITHM, cases[i].algorithm);
    set_rule (self, GW_RULE_TIES, cases[i].ties != NULL ? cases[i].ties : "low-h");
    set_rule (self, GW_RULE_ORDER, "right,left,down,up");
    gw_playback_seek (self->playback, cases[i].step);
    gw_practice_start (self->practice);
    gw_practice_guess (self->practice, cases[i].guess);
    assert_said (cases[i].reason);
    assert_step (cases[i].step);
  }
}

static void
test_follows_a_course (Fixture *self, gconstpointer data)
{
  open_map (self, "..E\n.S.");
  set_rule (self, GW_RULE_ALGORITHM, "dfs");
  set_rule (self, GW_RULE_COURSE, "cs50");
  set_rule (self, GW_RULE_END_TEST, "offer");
  set_rule (self, GW_RULE_ORDER, "up,down,left,right");
  gw_practice_start (self->practice);
  guess (self, 1, 1);
  guess (self, 0, 1);
  assert_said ("(1, 0) went on the stack in the same step as (1, 2), which comes later in the "
               "neighbour order and so lies above it.");
  guess (self, 2, 1);
  assert_said ("Right. That reaches the end, so the search stops. Press Space to review the step "
               "that you missed: 2");
}

static void
test_hints_and_tally (Fixture *self, gconstpointer data)
{
  open_map (self, ".S..E");
  set_rule (self, GW_RULE_ALGORITHM, "astar");
  set_rule (self, GW_RULE_HEURISTIC_WEIGHT, "1.5");
  gw_practice_start (self->practice);
  guess (self, 9, 9);
  guess (self, 1, 0);
  assert_said ("Right, (1, 0). Which cell is next?");
  assert_tally (self, 1, 1);

  g_assert_false (gw_point_is_somewhere (gw_practice_hint (self->practice)));
  assert_said ("A cell that can go next was reached from (1, 0), and has f = 4.");
  g_assert_true (gw_point_equal (gw_practice_hint (self->practice), (GwPoint){ 2, 0 }));
  guess (self, 2, 0);
  assert_tally (self, 1, 2);

  guess (self, 2, 0);
  guess (self, 3, 0);
  assert_tally (self, 2, 3);

  guess (self, 0, 0);
  guess (self, 4, 0);
  assert_tally (self, 2, 4);
  assert_said ("Right. That is the end, so the search stops. Press Space to review the steps that "
               "you missed: 2, 4");
  assert_state (GW_PRACTICE_FINISHED);

  gw_practice_stop (self->practice);
  gw_practice_start (self->practice);
  assert_step (0);
  assert_tally (self, 0, 0);
}

#define assert_rules(text)                                                                         \
  g_assert_cmpstr (gw_practice_get_status (self->practice)->rules, ==, text)

static void
assert_marks (Fixture *self, GwPoint wrong, GwPoint right, GwPoint named)
{
  const GwPracticeStatus *status = gw_practice_get_status (self->practice);

  assert_point (status->wrong_cell, wrong.x, wrong.y);
  assert_point (status->right_cell, right.x, right.y);
  assert_point (status->named_cell, named.x, named.y);
}

/* Gridwave would go right, right and down. Every cell of this way has f = 3 too. */
static void
test_any_tied_cell (Fixture *self, gconstpointer data)
{
  open_map (self, FIELD);
  set_rule (self, GW_RULE_ALGORITHM, "astar");
  gw_practice_start (self->practice);
  assert_rules ("The cell with the lowest f = g + h goes next: g is its cost from the start, and h "
                "its estimate to the end. h is the distance across plus the distance down. It "
                "ignores walls and terrain. A move costs 1. In a tie, choose any of them.");
  guess (self, 1, 1);
  guess (self, 1, 2);
  assert_said ("Right, (1, 2). It tied with (2, 1), so either would do. Which cell is next?");
  assert_marks (self, GW_NOWHERE, (GwPoint){ 1, 2 }, (GwPoint){ 2, 1 });

  /* Only the search that took (2, 1) would have reached this cell. */
  guess (self, 3, 1);
  assert_said ("(3, 1) has not been reached yet. Only a waiting cell can be next.");
  guess (self, 2, 2);
  guess (self, 3, 2);
  assert_state (GW_PRACTICE_FINISHED);
  assert_tally (self, 3, 4);
  assert_point (gw_path_get (gw_playback_get_view (self->playback, 0).result->path, 1), 1, 2);

  gw_practice_stop (self->practice);
  assert_point (gw_path_get (gw_playback_get_view (self->playback, 0).result->path, 1), 2, 1);
}

static void
test_only_the_rules_that_are_set_bind (Fixture *self, gconstpointer data)
{
  open_map (self, FIELD);
  gw_practice_start (self->practice);
  assert_rules ("The cell that has waited longest goes next, as in a queue. Of cells that were "
                "added in the same step, choose any.");
  guess (self, 1, 1);
  guess (self, 1, 0);
  assert_step (2);
  guess (self, 2, 0);
  assert_said ("(2, 0) is waiting, but (1, 2) has waited longer.");
  assert_marks (self, (GwPoint){ 2, 0 }, GW_NOWHERE, (GwPoint){ 1, 2 });

  set_rule (self, GW_RULE_ORDER, "down,up,left,right");
  assert_rules ("The cell that has waited longest goes next, as in a queue. Neighbours are tried "
                "in this order: Down, Up, Left, Right.");
  guess (self, 2, 1);
  assert_step (2);

  /* Jumps cannot be replayed, so their ties are held to the rule, which is then shown. */
  set_rule (self, GW_RULE_ALGORITHM, "jps");
  g_assert_nonnull (strstr (gw_practice_get_status (self->practice)->rules,
                            "In a tie, the lower h goes first, then the oldest."));
}

static void
test_review (Fixture *self, gconstpointer data)
{
  open_map (self, "S..E");
  gw_practice_start (self->practice);
  guess (self, 0, 0);
  guess (self, 3, 0);
  guess (self, 2, 0);
  guess (self, 1, 0);
  guess (self, 2, 0);
  gw_practice_hint (self->practice);
  guess (self, 3, 0);

  guess (self, 0, 0);
  assert_said ("Review 1 of 2: step 2. (3, 0) has not been reached yet. Only a waiting cell can be "
               "next. The search took (1, 0).");
  assert_step (1);
  assert_marks (self, (GwPoint){ 3, 0 }, (GwPoint){ 1, 0 }, GW_NOWHERE);
  gw_practice_review (self->practice);
  assert_said ("Review 2 of 2: step 4. You took a hint. The search took (3, 0).");
  assert_step (3);
  assert_tally (self, 2, 4);
  gw_practice_review (self->practice);
  assert_state (GW_PRACTICE_OFF);
  assert_marks (self, GW_NOWHERE, GW_NOWHERE, GW_NOWHERE);

  /* An edit makes the old reasons untrue. */
  gw_practice_start (self->practice);
  guess (self, 0, 0);
  set_rule (self, GW_RULE_ALGORITHM, "dfs");
  gw_practice_review (self->practice);
  assert_state (GW_PRACTICE_OFF);
}

static void
test_changes (Fixture *self, gconstpointer data)
{
  open_map (self, "S..E");
  gw_practice_start (self->practice);
  guess (self, 0, 0);
  guess (self, 1, 0);

  /* The search is now one step long. */
  paint_cell (self->document, (GwPoint){ 1, 0 }, GW_WALL);
  gw_document_commit (self->document);
  assert_said ("The search has changed. Which cell is expanded next?");
  assert_step (0);
  guess (self, 0, 0);
  assert_said ("Right. Nothing is left waiting, so the search stops with no path. There is nothing "
               "to review.");

  gw_document_undo (self->document);
  assert_state (GW_PRACTICE_ASKING);
  set_rule (self, GW_RULE_BIDIRECTIONAL, "true");
  assert_state (GW_PRACTICE_IMPOSSIBLE);
  guess (self, 0, 0);
  assert_tally (self, 3, 3);
  set_rule (self, GW_RULE_BIDIRECTIONAL, NULL);
  assert_state (GW_PRACTICE_ASKING);

  open_map (self, "S5E");
  assert_state (GW_PRACTICE_OFF);
  set_rule (self, GW_RULE_ALGORITHM, "jps");
  gw_practice_start (self->practice);
  assert_state (GW_PRACTICE_IMPOSSIBLE);
}

static void
count (guint *n_signals)
{
  ++*n_signals;
}

static void
test_comparison (Fixture *self, gconstpointer data)
{
  guint n_changes = 0;
  const GwMap *map = gw_document_get_map (self->document);
  GwRules second = gw_rules_default ();

  g_assert_true (gw_rules_set (&second, GW_RULE_ALGORITHM, "greedy", NULL));
  gw_document_set_comparison (self->document, &second);
  g_signal_connect_swapped (self->document, "state-changed", G_CALLBACK (count), &n_changes);
  gw_practice_start (self->practice);
  g_assert_cmpuint (gw_playback_get_n_lanes (self->playback), ==, 1);
  g_assert_true (map->comparing && gw_rules_equal (&map->second_rules, &second));
  gw_practice_stop (self->practice);
  g_assert_cmpuint (gw_playback_get_n_lanes (self->playback), ==, 2);
  g_assert_cmpuint (n_changes, ==, 0);
  g_signal_handlers_disconnect_by_data (self->document, &n_changes);

  gw_practice_start (self->practice);
  open_map (self, "SE");
  gw_practice_stop (self->practice);
  g_assert_false (gw_document_get_map (self->document)->comparing);
}

static void
wait_for_question (Fixture *self)
{
  assert_state (GW_PRACTICE_SEARCHING);
  guess (self, 0, 0);
  gw_practice_hint (self->practice);
  assert_said ("Searching…");
  while (gw_practice_get_status (self->practice)->state == GW_PRACTICE_SEARCHING)
  {
    self->now += G_USEC_PER_SEC;
    gw_playback_tick (self->playback);
  }
}

static void
test_large_map (Fixture *self, gconstpointer data)
{
  g_autofree char *row = g_strnfill (1000, '.');
  g_autoptr (GString) rows = g_string_new (row);

  for (int y = 1; y < 1000; y++)
    g_string_append_printf (rows, "\n%s", row);
  rows->str[0] = 'S';
  rows->str[rows->len - 1] = 'E';
  open_map (self, rows->str);

  gw_playback_seek (self->playback, GW_THE_END);
  gw_practice_start (self->practice);
  wait_for_question (self);
  guess (self, 0, 0);
  assert_step (1);

  paint_cell (self->document, (GwPoint){ 1, 0 }, GW_WALL);
  wait_for_question (self);
  guess (self, 0, 1);
  assert_step (2);
  assert_tally (self, 2, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/practice/reasons", Fixture, NULL, set_up, test_reasons, tear_down);
  g_test_add ("/practice/follows-a-course", Fixture, NULL, set_up, test_follows_a_course,
              tear_down);
  g_test_add ("/practice/hints-and-tally", Fixture, NULL, set_up, test_hints_and_tally, tear_down);
  g_test_add ("/practice/any-tied-cell", Fixture, NULL, set_up, test_any_tied_cell, tear_down);
  g_test_add ("/practice/only-the-rules-that-are-set-bind", Fixture, NULL, set_up,
              test_only_the_rules_that_are_set_bind, tear_down);
  g_test_add ("/practice/review", Fixture, NULL, set_up, test_review, tear_down);
  g_test_add ("/practice/changes", Fixture, NULL, set_up, test_changes, tear_down);
  g_test_add ("/practice/comparison", Fixture, NULL, set_up, test_comparison, tear_down);
  g_test_add ("/practice/large-map", Fixture, NULL, set_up, test_large_map, tear_down);
  return g_test_run ();
}
