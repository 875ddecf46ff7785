/* Drives the model through its actions in a seeded random order. */
#include "core/explain/narration.h"
#include "frontier-items.h"
#include "model/editing/editor.h"
#include "model/playback/comparison.h"
#include "model/playback/practice.h"
#include "model/playback/status.h"
#include "random-actions.h"
#include "support/drawn-map.h"

typedef struct
{
  GRand *random;
  GwDocument *document;
  GwPlayback *playback;
  GwPractice *practice;
  GwEditor *editor; /* its drag may outlast any other action, as keys work while a button is held */
  GwMap *saved;     /* what the map must be whenever it claims to be unmodified */
  gint64 now;
} Hands;

static int
roll (Hands *self, int sides)
{
  return g_rand_int_range (self->random, 0, sides);
}

static const GwMap *
get_map (Hands *self)
{
  return gw_document_get_map (self->document);
}

static void
release (Hands *self)
{
  gw_editor_release (self->editor);
}

static void
choose_tool (Hands *self)
{
  g_object_set (self->editor, "terrain-cost", 1 + roll (self, GW_MAX_TERRAIN), NULL);
  g_object_set (self->editor, "brush-size", 1 + roll (self, 2) * roll (self, 3), NULL);
  g_object_set (self->editor, "shape", roll (self, GW_SHAPE_FILL + 1), NULL);
  g_object_set (self->editor, "tool", roll (self, GW_TOOL_SELECT + 1), NULL);
}

static void
press (Hands *self)
{
  GwPress kind = roll (self, 2) ? GW_PRESS_PLAIN : roll (self, GW_PRESS_ADDING + 1);

  /* The reference would take minutes over a large open map. */
  if (get_map (self)->grid->width < 100 || gw_editor_get_pen (self->editor).shape != GW_SHAPE_FILL)
    gw_editor_press (self->editor, random_cell (self->random, get_map (self)), kind);
}

static void
drag (Hands *self)
{
  gw_editor_move (self->editor, random_cell (self->random, get_map (self)));
}

static void
use_selection (Hands *self)
{
  if (gw_box_is_empty (gw_editor_get_selection (self->editor)))
    return;

  g_autoptr (GwGrid) piece = gw_editor_dup_selected_cells (self->editor);

  if (roll (self, 2))
    gw_editor_turn_selection (self->editor, roll (self, GW_ROTATE_LEFT + 1));
  else if (roll (self, 3))
    gw_editor_paste (self->editor, piece, random_cell (self->random, get_map (self)));
  else
    gw_editor_erase_selection (self->editor);
}

static void
assert_same_map (const GwMap *a, const GwMap *b)
{
  g_assert_true (gw_grid_equal (a->grid, b->grid));
  assert_same_markers (a, b);
  g_assert_cmpstr (gw_map_get_title (a), ==, gw_map_get_title (b));
}

static void
undo (Hands *self)
{
  gw_document_undo (self->document);
}

static void
redo (Hands *self)
{
  gw_document_redo (self->document);
}

/* Whatever the tool, Escape or else one Undo takes back all of a drag. */
static void
drag_and_take_back (Hands *self)
{
  release (self);

  g_autoptr (GwMap) before = gw_map_copy (get_map (self));

  press (self);
  drag (self);
  drag (self);
  if (roll (self, 2))
    gw_editor_cancel (self->editor);
  else
  {
    release (self);
    if (!gw_grid_equal (before->grid, get_map (self)->grid)
        || !gw_markers_equal (&before->starts, &get_map (self)->starts)
        || !gw_markers_equal (&before->ends, &get_map (self)->ends))
      undo (self);
  }
  assert_same_map (get_map (self), before);
}

static void
undo_and_redo (Hands *self)
{
  g_autoptr (GwMap) before = gw_map_copy (get_map (self));
  int n_undone = 0;

  gw_document_commit (self->document);
  for (int n = roll (self, 5); n_undone < n && gw_document_can_undo (self->document); n_undone++)
    undo (self);
  while (n_undone-- > 0)
    redo (self);
  assert_same_map (get_map (self), before);
}

static void
clear (Hands *self)
{
  /* The reference would take minutes over a large open map. */
  if (get_map (self)->grid->width < 100)
    gw_document_clear (self->document);
}

static void
resize (Hands *self)
{
  int width = 1 + roll (self, 14);

  gw_document_resize (self->document, width, 1 + roll (self, 14));
}

static void
retitle (Hands *self)
{
  gw_document_set_text (self->document, roll (self, 2) ? "A" : "", "");
}

static void
open_map (Hands *self)
{
  g_clear_pointer (&self->saved, gw_map_free);
  self->saved = random_editable_map (self->random);
  gw_document_replace (self->document, self->saved, NULL);
}

static void
save (Hands *self)
{
  GwSnapshot *snapshot = gw_document_take_snapshot (self->document);

  drag (self);
  gw_document_mark_saved (self->document, snapshot, NULL, NULL);
  gw_map_free (self->saved);
  self->saved = gw_map_copy (snapshot->map);
  gw_snapshot_free (snapshot);
}

static void
change_rules (Hands *self)
{
  GwRules rules = change_random_rule (self->random, get_map (self)->rules);

  gw_document_set_rules (self->document, &rules);
}

static void
compare (Hands *self)
{
  GwRules second =
      change_random_rule (self->random, gw_comparison_suggest (&get_map (self)->rules));

  gw_document_set_comparison (self->document, roll (self, 2) ? &second : NULL);
}

static void
play_or_pause (Hands *self)
{
  if (gw_playback_is_playing (self->playback))
    gw_playback_pause (self->playback);
  else
    gw_playback_play (self->playback);
}

static void
scrub (Hands *self)
{
  guint step = (guint) roll (self, (int) gw_playback_get_length (self->playback) + 3);

  gw_playback_seek (self->playback, roll (self, 4) == 0 ? GW_THE_END : step);
}

static void
change_speed (Hands *self)
{
  static const guint speeds[] = { GW_SPEED_AUTOMATIC, 1, 100, GW_SPEED_INSTANT };

  gw_playback_set_speed (self->playback, speeds[roll (self, G_N_ELEMENTS (speeds))]);
}

static void
clear_search (Hands *self)
{
  gw_playback_clear (self->playback);
}

static void
pass_time (Hands *self)
{
  self->now += roll (self, 400000);
  if (gw_playback_is_ticking (self->playback))
    gw_playback_tick (self->playback);
}

static void
start_or_stop_practice (Hands *self)
{
  if (gw_practice_get_status (self->practice)->state == GW_PRACTICE_OFF)
    gw_practice_start (self->practice);
  else
    gw_practice_stop (self->practice);
}

static void
guess (Hands *self)
{
  GwPoint answer = gw_practice_hint (self->practice);
  guint step = gw_playback_get_step (self->playback);

  if (!gw_point_is_somewhere (answer))
  {
    gw_practice_guess (self->practice, random_cell (self->random, get_map (self)));
    return;
  }
  gw_practice_guess (self->practice, answer);
  g_assert_cmpuint (gw_playback_get_step (self->playback), ==, step + 1);
}

/* Asks for all that the window says, for the sanitizers to check. */
static void
read_everything (Hands *self)
{
  guint lane = (guint) roll (self, (int) gw_playback_get_n_lanes (self->playback));
  GwLaneView view = gw_playback_get_view (self->playback, lane);
  g_autoptr (GwFrontierList) list = gw_frontier_list_new (roll (self, 2));

  g_free (gw_describe_playback (self->playback));
  g_free (gw_describe_cell (get_map (self), &view, get_map (self)->ends.cells[0]));
  for (GwFigure figure = 0; figure < GW_N_FIGURES; figure++)
    g_free (gw_figure_describe (figure, gw_playback_get_lanes (self->playback), lane, &view));
  if (view.trace == NULL)
    return;
  g_free (gw_narrate_step (&view));
  gw_frontier_list_show (list, view.run, view.step);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    get_visit_at (list, i);
}

static const struct
{
  void (*act) (Hands *self);
  int weight;
} actions[] = {
  { press, 8 },         { drag, 8 },
  { release, 4 },       { undo, 4 },
  { redo, 2 },          { undo_and_redo, 1 },
  { clear, 1 },         { retitle, 1 },
  { open_map, 1 },      { save, 1 },
  { change_rules, 6 },  { compare, 2 },
  { play_or_pause, 4 }, { scrub, 6 },
  { change_speed, 1 },  { clear_search, 1 },
  { pass_time, 14 },    { start_or_stop_practice, 2 },
  { guess, 8 },         { read_everything, 4 },
  { resize, 1 },        { choose_tool, 6 },
  { use_selection, 8 }, { drag_and_take_back, 3 },
};

static void
act_at_random (Hands *self)
{
  int choice;

  do
    choice = roll (self, G_N_ELEMENTS (actions));
  while (roll (self, 14) >= actions[choice].weight);
  actions[choice].act (self);
}

static void
test_any_order (void)
{
  Hands self = { new_random (1), gw_document_new () };
  g_autoptr (GwJobs) jobs = gw_jobs_new ();

  self.playback = gw_playback_new (self.document);
  self.practice = gw_practice_new (self.document, self.playback);
  self.editor = gw_editor_new (self.document, jobs);
  gw_playback_set_clock (self.playback, &self.now);
  open_map (&self);

  for (guint n = count_actions (20000); n > 0; n--)
  {
    act_at_random (&self);
    assert_shows_fresh_search (self.document, self.playback, self.practice);
    if (!gw_document_is_modified (self.document))
      assert_same_map (get_map (&self), self.saved);
    /* Otherwise the search would never catch up. */
    if (gw_playback_get_phase (self.playback) == GW_PHASE_SEARCHING)
      g_assert_true (gw_playback_is_ticking (self.playback));
  }

  release (&self);
  gw_map_free (self.saved);
  g_object_unref (self.editor);
  g_object_unref (self.practice);
  g_object_unref (self.playback);
  g_object_unref (self.document);
  g_rand_free (self.random);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random-actions/any-order", test_any_order);
  return g_test_run ();
}
