#include "fixture.h"
#include "model/playback/comparison.h"
#include "model/playback/status.h"
#include "support/edits.h"

#define DEFAULT_VERDICT "Path found: 20 moves, the shortest possible. 360 cells visited."

static void
pass (Fixture *self, int milliseconds)
{
  self->now += milliseconds * 1000;
  gw_playback_tick (self->playback);
}

static void
play_out (Fixture *self)
{
  while (gw_playback_is_ticking (self->playback))
    pass (self, 1000);
}

static guint
step (Fixture *self)
{
  return gw_playback_get_view (self->playback, 0).step;
}

static void
assert_status (Fixture *self, const char *wanted)
{
  g_autofree char *status = gw_describe_playback (self->playback);

  g_assert_cmpstr (status, ==, wanted);
}

static void
wall_in_start (Fixture *self)
{
  const GwPoint ring[] = { { 6, 5 }, { 4, 5 }, { 5, 6 }, { 5, 4 } };

  for (gsize i = 0; i < G_N_ELEMENTS (ring); i++)
    paint_cell (self->document, ring[i], GW_WALL);
}

static void
test_default_run (Fixture *self, gconstpointer data)
{
  g_assert_false (gw_playback_is_ticking (self->playback));
  gw_playback_play (self->playback);
  assert_status (self, "Running: 0 cells visited, 1 waiting.");
  pass (self, 50);
  assert_status (self, "Running: 1 cell visited, 4 waiting.");
  pass (self, 17900);
  g_assert_cmpuint (step (self), ==, 359);
  pass (self, 50);
  assert_status (self, DEFAULT_VERDICT);

  pass (self, 1500);
  g_assert_cmpfloat (gw_playback_get_path_moves (self->playback), ==, 15);
  g_assert_true (gw_playback_is_playing (self->playback));
  pass (self, 500);
  g_assert_false (gw_playback_is_playing (self->playback));
  g_assert_false (gw_playback_is_ticking (self->playback));

  gw_playback_play (self->playback);
  g_assert_cmpuint (step (self), ==, 0);
}

static void
test_time_not_ticks (Fixture *self, gconstpointer data)
{
  gw_playback_play (self->playback);
  for (int i = 0; i < 1010; i++)
  {
    gw_playback_play (self->playback);
    pass (self, 1);
  }
  g_assert_cmpuint (step (self), ==, 20);

  gw_playback_pause (self->playback);
  g_assert_false (gw_playback_is_ticking (self->playback));
  self->now += 60 * G_USEC_PER_SEC;
  gw_playback_play (self->playback);
  pass (self, 1000);
  g_assert_cmpuint (step (self), ==, 40);
}

static void
test_edit_keeps_place (Fixture *self, gconstpointer data)
{
  gw_playback_play (self->playback);
  pass (self, 5000);
  gw_playback_pause (self->playback);
  wall_in_start (self);
  assert_status (self, "No path: the end cannot be reached. 1 cell visited.");
  gw_document_undo (self->document);
  g_assert_cmpuint (step (self), ==, 100);

  gw_playback_play (self->playback);
  wall_in_start (self);
  play_out (self);
  gw_document_undo (self->document);
  pass (self, 1000);
  g_assert_cmpuint (step (self), ==, 120);
}

static void
test_end_follows_edits (Fixture *self, gconstpointer data)
{
  gw_playback_play (self->playback);
  play_out (self);
  place_end (self->document, (GwPoint){ 19, 19 });
  assert_status (self, "Path found: 28 moves, the shortest possible. 400 cells visited.");
  place_end (self->document, (GwPoint){ 5, 5 });
  assert_status (self, "Path found: 0 moves, as the start is the end. 1 cell visited.");
  gw_playback_clear (self->playback);
  g_assert_null (gw_playback_get_view (self->playback, 0).trace);
}

static void
test_large_map (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = gw_map_new_empty (1000, 1000, NULL);

  gw_document_replace (self->document, map, NULL);
  g_assert_cmpuint (gw_playback_get_automatic_speed (self->playback), ==, 50000);
  gw_playback_set_speed (self->playback, GW_SPEED_INSTANT);
  gw_playback_play (self->playback);
  play_out (self);
  g_assert_cmpuint (gw_playback_get_view (self->playback, 0).result->moves, ==, 1000);

  place_end (self->document, (GwPoint){ 999, 999 });
  assert_status (self, "Searching…");
  g_assert_true (gw_playback_get_view (self->playback, 0).stale);
  g_assert_cmpuint (gw_playback_get_view (self->playback, 0).result->moves, ==, 1000);
  play_out (self);
  g_assert_false (gw_playback_get_view (self->playback, 0).stale);
  assert_status (self, "Path found: 1498 moves, the shortest possible. 1000000 cells visited.");
}

static void
test_huge_stale_search_is_dropped (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = gw_map_new_empty (3000, 3000, NULL);

  gw_document_replace (self->document, map, NULL);
  place_end (self->document, (GwPoint){ 2999, 2999 });
  gw_playback_seek (self->playback, GW_THE_END);
  play_out (self);
  place_end (self->document, (GwPoint){ 2999, 2998 });
  g_assert_cmpuint (step (self), ==, 9000000);

  const GwLane *lane = gw_playback_get_lanes (self->playback)->lanes;

  pass (self, 1000);
  g_assert_nonnull (lane->run);
  g_assert_null (lane->stale);
}

/* With no search on show, the halo is all that the ticks have to do. */
static void
test_large_halo (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = gw_map_new_empty (3000, 3000, NULL);
  GwRules rules = gw_rules_default ();

  gw_grid_set (map->grid, (GwPoint){ 10, 2990 }, GW_WALL);
  gw_document_replace (self->document, map, NULL);
  gw_rules_set (&rules, GW_RULE_RADIUS, "1", NULL);
  gw_document_set_rules (self->document, &rules);
  g_assert_cmpuint (gw_playback_get_view (self->playback, 0).passable->n_walls, ==, 0);
  play_out (self);
  g_assert_cmpuint (gw_playback_get_view (self->playback, 0).passable->n_walls, ==, 5);
}

static void
count (guint *n_changes)
{
  ++*n_changes;
}

/* With the clock stopped, what is left is what a window must hear of at once. */
static void
test_progress_is_rationed (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = gw_map_new_empty (3000, 3000, NULL);
  guint n_changes = 0;
  const GwRun *old;

  gw_document_replace (self->document, map, NULL);
  place_end (self->document, (GwPoint){ 2999, 2999 });
  gw_playback_seek (self->playback, GW_THE_END);
  g_signal_connect_swapped (self->playback, "changed", G_CALLBACK (count), &n_changes);
  pass (self, 100);
  g_assert_cmpuint (n_changes, ==, 1);
  while (gw_playback_is_ticking (self->playback))
    pass (self, 0);
  g_assert_cmpuint (n_changes, ==, 2);

  /* The old search is freed once the new one is under way. */
  gw_playback_seek (self->playback, 1000);
  place_end (self->document, (GwPoint){ 2999, 2998 });
  old = gw_playback_get_view (self->playback, 0).run;
  n_changes = 0;
  pass (self, 60);
  while (gw_playback_get_view (self->playback, 0).run == old)
    pass (self, 0);
  g_assert_cmpuint (n_changes, ==, 1);
  g_signal_handlers_disconnect_by_data (self->playback, &n_changes);
}

static void
test_first_sight_is_announced (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = gw_map_new_empty (3000, 3000, NULL);
  guint n_changes = 0;

  gw_document_replace (self->document, map, NULL);
  place_end (self->document, (GwPoint){ 2999, 2999 });
  gw_playback_seek (self->playback, GW_THE_END);
  g_signal_connect_swapped (self->playback, "changed", G_CALLBACK (count), &n_changes);
  g_assert_null (gw_playback_get_view (self->playback, 0).trace);
  pass (self, 0);
  g_assert_nonnull (gw_playback_get_view (self->playback, 0).trace);
  g_assert_cmpuint (n_changes, ==, 1);
  g_signal_handlers_disconnect_by_data (self->playback, &n_changes);
}

static void
test_seeking (Fixture *self, gconstpointer data)
{
  g_assert_cmpuint (gw_playback_get_length (self->playback), ==, 360);
  gw_playback_play (self->playback);
  gw_playback_seek (self->playback, 5);
  assert_status (self, "Paused: 5 cells visited, 8 waiting.");
  gw_playback_seek (self->playback, 9999);
  assert_status (self, DEFAULT_VERDICT);
  g_assert_cmpfloat (gw_playback_get_path_moves (self->playback), >=, 20);

  /* It is the end that is remembered, not step 360. */
  place_end (self->document, (GwPoint){ 19, 19 });
  g_assert_cmpuint (gw_playback_get_step (self->playback), ==, 400);
}

static void
test_seeking_ahead (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = gw_map_new_empty (1000, 1000, NULL);

  gw_document_replace (self->document, map, NULL);
  g_assert_false (gw_playback_is_ticking (self->playback));
  gw_playback_seek (self->playback, 1 + 4 + 8);
  assert_status (self, "Searching…");
  play_out (self);
  assert_status (self, "Paused: 13 cells visited, 12 waiting.");
  g_assert_true (gw_playback_knows_length (self->playback));
}

static void
assert_row (Fixture *self, guint lane, const char *wanted)
{
  GwLaneView view = gw_playback_get_view (self->playback, lane);
  g_autoptr (GString) row = g_string_new (NULL);

  for (GwFigure figure = 0; figure < GW_N_FIGURES; figure++)
  {
    g_autofree char *text =
        gw_figure_describe (figure, gw_playback_get_lanes (self->playback), lane, &view);

    g_string_append_printf (row, "%s|", text);
  }
  g_assert_cmpstr (row->str, ==, wanted);
}

static void
test_comparison (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = drawn_map ("S9E\n...");
  GwRules second = gw_comparison_suggest (&map->rules);

  gw_document_replace (self->document, map, NULL);
  gw_document_set_comparison (self->document, &second);
  gw_playback_seek (self->playback, 4);
  assert_row (self, 0, "Breadth-First|4|3|2|10|6 above the least: it ignores terrain.|");
  assert_row (self, 1, "A*|4|–|–|–|–|");
  gw_playback_seek (self->playback, 5);
  assert_row (self, 1, "A*|5|2|4|4|The least possible cost.|");

  gw_document_set_comparison (self->document, NULL);
  g_assert_cmpuint (gw_playback_get_length (self->playback), ==, 4);
}

static void
test_timeout_source (Fixture *self, gconstpointer data)
{
  gw_playback_set_clock (self->playback, NULL);
  gw_playback_set_speed (self->playback, 10000);
  gw_playback_play (self->playback);
  while (gw_playback_is_playing (self->playback))
    g_main_context_iteration (NULL, TRUE);
  assert_status (self, DEFAULT_VERDICT);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, self->playback));
}

static void
test_describe_cell (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = drawn_map ("S7E\n.#.");
  const char *const wanted[] = { "(0, 0): start, open, on the path",
                                 "(1, 0): terrain of cost 7, on the path",
                                 "(2, 0): end, open, on the path",
                                 "(0, 1): open, visited",
                                 "(1, 1): wall",
                                 "(2, 1): open" };
  GwLaneView view;

  gw_document_replace (self->document, map, NULL);
  gw_playback_play (self->playback);
  play_out (self);
  view = gw_playback_get_view (self->playback, 0);
  for (int i = 0; i < 6; i++)
  {
    g_autofree char *text = gw_describe_cell (map, &view, (GwPoint){ i % 3, i / 3 });

    g_assert_cmpstr (text, ==, wanted[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
#define ADD(name, test) g_test_add ("/playback/" name, Fixture, NULL, set_up, test, tear_down)
  ADD ("default-run", test_default_run);
  ADD ("time-not-ticks", test_time_not_ticks);
  ADD ("edit-keeps-place", test_edit_keeps_place);
  ADD ("end-follows-edits", test_end_follows_edits);
  ADD ("large-map", test_large_map);
  ADD ("huge-stale-search-is-dropped", test_huge_stale_search_is_dropped);
  ADD ("large-halo", test_large_halo);
  ADD ("progress-is-rationed", test_progress_is_rationed);
  ADD ("first-sight-is-announced", test_first_sight_is_announced);
  ADD ("seeking", test_seeking);
  ADD ("seeking-ahead", test_seeking_ahead);
  ADD ("comparison", test_comparison);
  ADD ("timeout-source", test_timeout_source);
  ADD ("describe-cell", test_describe_cell);
  return g_test_run ();
}
