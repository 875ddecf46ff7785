/* Check My Search. */

#include "render/palette.h"
#include "ui/workspace/lane-scene.h"
#include "window/topics/topics.h"

#define FIELD "S...\n....\n...E\n"

/* Breadth-first search with a stack, as (row, column). */
#define STACKED "(0, 0)\n(0, 1)\n(0, 2)\n(0, 3)\n(1, 3)\n(2, 3)\n"
#define WRONG "Step 3 of your Breadth-First search is wrong."

static void
paste_list (const char *text)
{
  press_keys ("<Control>k");
  gtk_widget_grab_focus (expect_widget (GTK_TYPE_TEXT_VIEW, "Your program’s output"));
  type_text (text);
}

static void
check_list (const char *text)
{
  paste_list (text);
  press ("Check");
}

static guint
count_colour (guint32 colour)
{
  g_autoptr (cairo_surface_t) picture = take_picture (get_grid ());
  guint count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (picture); y++)
    for (int x = 0; x < cairo_image_surface_get_width (picture); x++)
      count += get_pixel (picture, x, y) == colour;
  return count;
}

static gboolean
shows_both_marks (void)
{
  const GwPalette *palette = gw_palette_get (FALSE, FALSE);

  return count_colour (palette->wrong) > 50 && count_colour (palette->right) > 50;
}

static void
test_a_wrong_list (void)
{
  open_maze (FIELD);
  check_list (STACKED);
  expect_label (WRONG);
  expect_label ("Your program took (0, 2), but (1, 0) had waited longer*");
  expect_label ("Likely cause: It uses a stack where it needs a queue.*");
  expect_label ("A Correct Program");
  expect_status ("Paused: step 3 of both searches.");
  g_assert_true (shows_both_marks ());

  GwScene scene = gw_workspace_build_scene (get_workspace (), 1);

  g_assert_true (gw_point_equal (scene.wrong_cell, (GwPoint){ 2, 0 })
                 && gw_point_equal (scene.right_cell, (GwPoint){ 0, 1 }));
  g_clear_pointer (&scene.path, gw_path_unref);
  g_clear_pointer (&scene.route, gw_path_unref);

  press_keys ("Home");
  g_assert_false (shows_both_marks ());
  press ("Run");
  let_time_pass (5);
  expect_status ("Paused: step 3 of both searches.");
  press ("Run");
  let_time_pass (5);
  expect_status ("Paused: step 12 of both searches.");

  press ("Stop");
  expect_no_label (WRONG);
  expect_no_label ("A Correct Program");
  expect_status ("Draw some walls*");
}

static void
test_it_follows_rules_and_edits (void)
{
  open_maze (FIELD);
  check_list (STACKED);
  choose ("Algorithm", "Depth-First");
  expect_label ("Your Depth-First search is right.");
  click_cell (3, 0);
  expect_label ("Your program took (0, 3), which is a wall.*");
  choose ("Algorithm", "Jump Point");
  expect_label ("The steps of jump point search cannot be checked.*");
  expect_no_label ("A Correct Program");
  choose ("Algorithm", "Breadth-First");
  expect_label (WRONG);
  press_keys ("Escape");
  expect_no_label (WRONG);
}

static void
test_reloading_a_file (void)
{
  open_maze ("S.E\n");
  write_file ("out.txt", "(0, 0)\n(0, 2)\n");
  press_keys ("<Control>k");
  press ("Open a File…");
  choose_file ("out.txt");
  expect_label ("Step 2 of your Breadth-First search is wrong.");
  write_file ("out.txt", "(0, 0)\n(0, 1)\n(0, 2)\n");
  press ("Reload");
  expect_label ("Your Breadth-First search is right.");
}

static void
test_an_unreadable_list_is_kept (void)
{
  g_autofree char *text = NULL;

  open_maze (FIELD);
  check_list ("(0, 0)\n<b>(0, 1)</b> from (0, 0)\n");
  expect_label ("Line 2: “<b>(0, 1)</b> from (0, 0)” has words*such as (3, 4)*");
  press ("New List…");
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (expect_widget (GTK_TYPE_TEXT_VIEW, NULL))),
                "text", &text, NULL);
  g_assert_true (g_str_has_prefix (text, "(0, 0)\n<b>"));
}

static void
test_a_path (void)
{
  open_maze ("S..\n..E\n");
  paste_list ("0,0 0,1 1,1 1,0 2,0 2,1");
  press ("Path");
  press ("Check");
  expect_label ("Your path is not the shortest.");
  g_assert_true (cell_shows (SHOWS_PATH, 2, 0));
  use_grid ("Second Grid");
  g_assert_true (cell_shows (SHOWS_PATH, 1, 1) && !cell_shows (SHOWS_PATH, 2, 0));
  press_keys ("F9");
  expect_label ("A path has no steps to explain.*");
}

static void
test_a_long_paste_is_checked_at_once (void)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; i < 20000; i++)
    g_string_append (list, "(0, 0)\n");
  open_maze ("SE\n");
  paste_list (list->str);
  expect_label ("*19999 repeats of visited cells were skipped.*");
}

static void
test_the_inspector_tells_what_happened (void)
{
  open_maze (FIELD);
  check_list ("0,0 0,1 0,0 3,1 9,9");
  press_keys ("F9");
  expect_label ("Took (3, 1), which was not waiting. No later step is shown.");
  press_keys ("comma");
  expect_label ("Took (0, 0) again.*");
}

static void
test_a_comparison_comes_back (void)
{
  open_maze (FIELD);
  press_keys ("<Control>d");
  check_list (STACKED);
  expect_no_label ("Largest frontier");
  press ("Stop");
  expect_label ("Largest frontier");
}

static void
test_another_map_stops_it (void)
{
  open_maze (FIELD);
  check_list (STACKED);
  open_maze ("S.E\n");
  expect_no_label (WRONG);
  press_keys ("<Control>t");
  expect_label ("Which cell is expanded next?*");
}

void
add_checking_tests (void)
{
  add_window_test ("/checking/a-wrong-list", test_a_wrong_list);
  add_window_test ("/checking/it-follows-rules-and-edits", test_it_follows_rules_and_edits);
  add_window_test ("/checking/reloading-a-file", test_reloading_a_file);
  add_window_test ("/checking/an-unreadable-list-is-kept", test_an_unreadable_list_is_kept);
  add_window_test ("/checking/a-path", test_a_path);
  add_window_test ("/checking/a-long-paste-is-checked-at-once",
                   test_a_long_paste_is_checked_at_once);
  add_window_test ("/checking/the-inspector-tells-what-happened",
                   test_the_inspector_tells_what_happened);
  add_window_test ("/checking/a-comparison-comes-back", test_a_comparison_comes_back);
  add_window_test ("/checking/another-map-stops-it", test_another_map_stops_it);
}
