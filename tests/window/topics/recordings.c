/* In the real window, a recorded search looks and reads the same as the search itself. */

#include "support/searches.h"
#include "window/topics/topics.h"

#define COLUMNS 4
#define ROWS 3

/* Takes @text. */
static void
add_line (GString *page, char *text)
{
  g_string_append_printf (page, "%s\n", text);
  g_free (text);
}

static char *
hash_grid (void)
{
  g_autoptr (cairo_surface_t) picture = take_picture (get_grid ());

  return g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (picture),
                                      (gsize) cairo_image_surface_get_stride (picture)
                                          * cairo_image_surface_get_height (picture));
}

/* It leaves the cursor on (1, 2), so the window shows that cell's values and its route. */
static void
add_cell_values (GString *page)
{
  send_keys ("<Control>Up");
  for (int y = 0; y < ROWS; y++)
  {
    send_keys ("<Control>Left");
    for (int x = 0; x < COLUMNS; x++)
    {
      add_line (page, dup_description (get_grid ()));
      send_keys ("Right");
    }
    send_keys ("Down");
  }
  send_keys ("<Control>Left Right");
}

/* Goes to @step, and returns all that the window then shows. */
static char *
describe_step (guint step)
{
  g_autofree char *heading = g_strdup_printf ("Step %u", step);
  GString *page = g_string_new (NULL);

  send_keys (step == 0 ? "Home" : "period");
  add_cell_values (page);
  expect_label (heading);
  settle ();
  add_line (page, dup_labels (NULL));
  add_line (page, dup_frontier_rows ());
  add_line (page, dup_highlighted_code ());
  add_line (page, hash_grid ());
  return g_string_free (page, FALSE);
}

static void
compare_with_recording (void)
{
  const GwMap *map = gw_document_get_map (get_document ());
  g_autoptr (GwRun) run = run_to_verdict (map);
  g_autoptr (GwRun) recording = record_run (run, map);
  g_autoptr (GPtrArray) live = g_ptr_array_new_with_free_func (g_free);
  g_auto (GwLaneList) lanes = { 0 };
  guint n_steps = gw_playback_get_length (get_playback ());

  gtk_widget_grab_focus (get_grid ());
  press_keys ("F9");
  for (guint step = 0; step <= n_steps; step++)
    g_ptr_array_add (live, describe_step (step));
  g_assert_nonnull (strstr (live->pdata[0], "(0, 0) next"));
  g_assert_nonnull (strstr (live->pdata[n_steps], "Its parent is"));
  expect_status ("Path found*");

  gw_lane_list_add_recording (&lanes, recording);
  gw_playback_show_lanes (get_playback (), &lanes, 0);
  for (guint step = 0; step <= n_steps; step++)
  {
    g_autofree char *replayed = describe_step (step);

    g_assert_true (gw_playback_get_view (get_playback (), 0).run == recording);
    g_assert_cmpstr (replayed, ==, live->pdata[step]);
  }
}

/* The window is tall enough to show every row of the frontier. */
static void
open_field (const char *algorithm)
{
  open_window_of_size (800, 1200);
  open_maze ("S.#.\n..#E\n....\n");
  choose ("Algorithm", algorithm);
}

static void
test_a_queue (void)
{
  open_field ("Breadth-First");
  compare_with_recording ();
}

static void
test_a_stack (void)
{
  open_field ("Depth-First");
  compare_with_recording ();
}

static void
test_scores_and_terrain_from_both_ends (void)
{
  open_field ("A?");
  press_keys ("3");
  click_cell (1, 1);
  set_rule ("From Both Ends");
  compare_with_recording ();
}

static void
test_jumps (void)
{
  open_field ("Jump Point");
  dismiss_toast ("Diagonals are now*");
  compare_with_recording ();
}

void
add_recordings_tests (void)
{
  add_window_test ("/recordings/a-queue", test_a_queue);
  add_window_test ("/recordings/a-stack", test_a_stack);
  add_window_test ("/recordings/scores-and-terrain-from-both-ends",
                   test_scores_and_terrain_from_both_ends);
  add_window_test ("/recordings/jumps", test_jumps);
}
