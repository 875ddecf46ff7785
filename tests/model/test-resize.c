#include "fixture.h"
#include "model/editing/editor.h"
#include "support/edits.h"

static const GwMap *
get_map (Fixture *self)
{
  return gw_document_get_map (self->document);
}

/* What the painter needs, whenever a view is told to redraw. */
static void
assert_search_fits (Fixture *self)
{
  for (guint lane = 0; lane < gw_playback_get_n_lanes (self->playback); lane++)
  {
    const GwTrace *trace = gw_playback_get_view (self->playback, lane).trace;

    if (trace == NULL)
      continue;
    g_assert_cmpint (gw_trace_get_grid (trace)->width, ==, get_map (self)->grid->width);
    g_assert_cmpint (gw_trace_get_grid (trace)->height, ==, get_map (self)->grid->height);
  }
}

static void
set_up_watched (Fixture *self, gconstpointer data)
{
  set_up (self, data);
  g_signal_connect_swapped (self->playback, "changed", G_CALLBACK (assert_search_fits), self);
}

static void
assert_shows (Fixture *self, const char *rows)
{
  g_autoptr (GwMap) wanted = drawn_map (rows);

  g_assert_true (gw_grid_equal (get_map (self)->grid, wanted->grid));
  g_assert_cmpuint (get_map (self)->grid->n_walls, ==, wanted->grid->n_walls);
  assert_same_markers (get_map (self), wanted);
}

static void
test_contents_and_markers (Fixture *self, gconstpointer data)
{
  static const struct
  {
    const char *before;
    int width, height;
    const char *after;
  } cases[] = {
    { "S#\n5E", 3, 3, "S#.\n5E.\n..." },
    { "S#7\n.E#", 2, 3, "S#\n.E\n.." },
    { "S...\n...E", 2, 2, "S.\n.E" },
    { "S..#.\n####E", 4, 2, "S.E#\n####" },
    { "..S.E", 3, 1, ".ES" },
    { "...SE", 3, 1, ".ES" },
    { "S.E.\n....", 3, 1, "S.E" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    open_map (self, cases[i].before);
    gw_document_resize (self->document, cases[i].width, cases[i].height);
    assert_shows (self, cases[i].after);
    g_assert_true (gw_document_is_modified (self->document));
    gw_document_undo (self->document);
    assert_shows (self, cases[i].before);
    g_assert_false (gw_document_can_undo (self->document));
    gw_document_redo (self->document);
    assert_shows (self, cases[i].after);
  }
}

static void
test_only_walls_are_left (Fixture *self, gconstpointer data)
{
  open_map (self, "##SE");
  gw_document_resize (self->document, 2, 1);
  g_assert_cmpint (gw_grid_row (get_map (self)->grid, 0)[1], ==, GW_OPEN);
  assert_point (get_map (self)->starts.cells[0], 1, 0);
  assert_point (get_map (self)->ends.cells[0], 1, 0);
}

static void
test_same_size_is_no_edit (Fixture *self, gconstpointer data)
{
  gw_document_resize (self->document, GW_DEFAULT_SIDE, GW_DEFAULT_SIDE);
  g_assert_false (gw_document_can_undo (self->document));
}

static void
test_edits_on_either_side (Fixture *self, gconstpointer data)
{
  open_map (self, "SE.\n...");
  paint_cell (self->document, (GwPoint){ 2, 1 }, GW_WALL);
  gw_document_resize (self->document, 2, 3);
  paint_cell (self->document, (GwPoint){ 1, 2 }, 4);
  for (int i = 0; i < 3; i++)
    gw_document_undo (self->document);
  assert_shows (self, "SE.\n...");
  gw_document_redo (self->document);
  assert_shows (self, "SE.\n..#");
  gw_document_redo (self->document);
  gw_document_redo (self->document);
  assert_shows (self, "SE\n..\n.4");
}

static void
test_clear (Fixture *self, gconstpointer data)
{
  open_map (self, "S#...E");
  gw_document_resize (self->document, 4, 1);
  gw_document_clear (self->document);
  assert_shows (self, ".S.E");
  gw_document_resize (self->document, 7, 1);
  gw_document_clear (self->document);
  assert_shows (self, "S....E.");
}

static void
show_whole_search (Fixture *self)
{
  gw_playback_seek (self->playback, GW_THE_END);
  while (!gw_playback_knows_length (self->playback))
    gw_playback_tick (self->playback);
  g_assert_nonnull (gw_playback_get_view (self->playback, 0).result);
}

/* On a map so large that an ordinary edit leaves the old search showing. */
static void
test_search_is_dropped (Fixture *self, gconstpointer data)
{
  gw_document_resize (self->document, 300, 300);
  show_whole_search (self);
  gw_document_resize (self->document, 400, 250);
  g_assert_null (gw_playback_get_view (self->playback, 0).trace);
  show_whole_search (self);
  gw_document_undo (self->document);
  g_assert_null (gw_playback_get_view (self->playback, 0).trace);
  show_whole_search (self);
  gw_document_redo (self->document);
  g_assert_null (gw_playback_get_view (self->playback, 0).trace);
}

static void
test_stroke_stops (Fixture *self, gconstpointer data)
{
  g_autoptr (GwJobs) jobs = gw_jobs_new ();
  g_autoptr (GwEditor) editor = gw_editor_new (self->document, jobs);

  open_map (self, "SE..");
  gw_editor_press (editor, (GwPoint){ 2, 0 }, GW_PRESS_PLAIN);
  gw_document_resize (self->document, 5, 1);
  gw_editor_move (editor, (GwPoint){ 4, 0 });
  gw_editor_release (editor);
  assert_shows (self, "SE#..");

  g_object_set (editor, "tool", GW_TOOL_END, NULL);
  gw_editor_press (editor, (GwPoint){ 3, 0 }, GW_PRESS_PLAIN);
  open_map (self, "SE..");
  gw_editor_release (editor);
  assert_shows (self, "SE..");
}

static void
test_practice_ends (Fixture *self, gconstpointer data)
{
  GwRules second = gw_rules_default ();

  gw_document_set_comparison (self->document, &second);
  gw_practice_start (self->practice);
  gw_document_resize (self->document, 8, 8);
  g_assert_cmpint (gw_practice_get_status (self->practice)->state, ==, GW_PRACTICE_OFF);
  g_assert_cmpuint (gw_playback_get_n_lanes (self->playback), ==, 2);

  gw_practice_start (self->practice);
  open_map (self, "SE");
  gw_document_resize (self->document, 8, 8);
  g_assert_false (get_map (self)->comparing);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
#define ADD(name, test) g_test_add ("/resize/" name, Fixture, NULL, set_up_watched, test, tear_down)
  ADD ("contents-and-markers", test_contents_and_markers);
  ADD ("only-walls-are-left", test_only_walls_are_left);
  ADD ("same-size-is-no-edit", test_same_size_is_no_edit);
  ADD ("edits-on-either-side", test_edits_on_either_side);
  ADD ("clear", test_clear);
  ADD ("search-is-dropped", test_search_is_dropped);
  ADD ("stroke-stops", test_stroke_stops);
  ADD ("practice-ends", test_practice_ends);
  return g_test_run ();
}
