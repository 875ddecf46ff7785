/* Several markers, floods, the nearest cell, a radius and metres. */
#include "render/palette.h"
#include "window/topics/topics.h"

#define CORRIDOR "E...S....E\n"

static void
type_markers (const char *starts, const char *ends)
{
  press_keys ("<Control>g");
  type_text (starts);
  press_keys ("Tab");
  type_text (ends);
  press ("Apply");
}

static void
test_the_nearest_of_several_ends (void)
{
  open_maze ("S.......\n.......E\n");
  type_markers ("0,0", "7,0; 2,1");
  expect_cells (SHOWS_END, "7,0 2,1");
  press_keys ("<Control>g");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (expect_widget (GTK_TYPE_ENTRY, NULL))), ==,
                   "7,0; 2,1");
  answer ("Starts and Ends", "Cancel");
  press_keys ("End");
  expect_status ("Path found: 3 moves*to (2, 1)*");
  press_keys ("<Control><Shift>c");
  expect_clipboard ("[[0, 0], [1, 0], [2, 0], [2, 1]]");
  press_keys ("<Control>z");
  expect_status ("Path found: 8 moves*");
}

static void
test_a_flood_tints_by_marker (void)
{
  open_maze (CORRIDOR);
  set_rule ("From End");
  press_keys ("End");
  expect_status ("The flood reaches 10 cells. The farthest is (5, 0), 4 moves away.");
  expect_label ("By nearest end");
  expect_label ("Next move");
  press_keys ("a");
  expect_no_label ("Next move");
  /* The first owner is bluer than it is red, and the second the reverse. */
  g_assert_cmphex (get_cell_colour (3, 0) & 0xff, >, get_cell_colour (3, 0) >> 16);
  g_assert_cmphex (get_cell_colour (5, 0) & 0xff, <, get_cell_colour (5, 0) >> 16);
  point_at (6, 0);
  expect_label ("(6, 0): 3 moves from the end. Its nearest end is (9, 0).*");
}

static void
test_a_range_in_every_view (void)
{
  open_maze ("S........E\n");
  set_rule ("From Start");
  set_rule ("5");
  press_keys ("F9 End");
  expect_status ("The flood reaches 6 cells.*");
  expect_label ("out of range");
  press_keys ("F9 <Control>d End");
  expect_label ("A flood has no one path.");
  press_keys ("<Control>d End F11");

  g_autofree char *words = dup_description (expect_widget (GTK_TYPE_DRAWING_AREA, "Slide"));

  g_assert_nonnull (strstr (words, "flood"));
}

static void
test_no_path_offers_the_nearest (void)
{
  open_maze ("S...#.E\n");
  press_keys ("End");
  press ("Show Nearest");
  expect_status ("No path*The nearest cell is (3, 0), 3 moves away*");
  g_assert_true (cell_shows (SHOWS_PATH, 2, 0));
  expect_no_label ("Show Nearest");
}

static void
test_the_radius_slider_is_live (void)
{
  open_maze ("S.....E\n...#...\n.......\n.......\n");
  press_keys ("End");
  press ("Rules");
  gtk_widget_grab_focus (expect_widget (GTK_TYPE_SCALE, "Radius"));
  press_keys ("Right Right");
  expect_status ("Path found: 12 moves*");
  g_assert_cmphex (get_cell_colour (3, 0), ==, gw_palette_get (FALSE, FALSE)->halo);
  g_assert_cmpuint (gw_workspace_get_map (get_workspace ())->grid->n_walls, ==, 1);
  press_keys ("Right Right Right Right Right");
  expect_status ("The start at (0, 0) is in the halo*");
}

static void
test_metres (void)
{
  write_file ("floor.gridwave", "[Gridwave]\nversion=2\nstart=0,0\nend=1,0\nresolution=0.5\n"
                                "origin=-1,10,0\n[Grid]\n....\n....\n");
  open_file ("floor.gridwave");
  type_markers ("0,0", "0.9m,10.1m");
  press_keys ("End");
  expect_status ("Path found: 4 moves*The path is 2 m long.*");
  point_at (3, 1);
  expect_label ("(3, 1) at 0.75 m, 10.25 m*");
}

static void
test_metres_need_a_resolution (void)
{
  open_maze ("S.E\n");
  type_markers ("1m,1m", "2,0");
  expect_label ("This map has no resolution*");
  press_keys ("Escape");
  expect_markers ("0,0", "2,0");
}

static void
test_learning_with_several_markers (void)
{
  open_maze ("S.S.E\n");
  dismiss_toast ("The map has 2 starts.");
  press_keys ("<Control>k");
  expect_label ("*cannot be checked*");
  press_keys ("<Control>t");
  expect_label ("*in this order: (0, 0), (2, 0).*");
}

void
add_game_maps_tests (void)
{
  add_window_test ("/game-maps/learning-with-several-markers", test_learning_with_several_markers);
  add_window_test ("/game-maps/the-nearest-of-several-ends", test_the_nearest_of_several_ends);
  add_window_test ("/game-maps/a-flood-tints-by-marker", test_a_flood_tints_by_marker);
  add_window_test ("/game-maps/a-range-in-every-view", test_a_range_in_every_view);
  add_window_test ("/game-maps/no-path-offers-the-nearest", test_no_path_offers_the_nearest);
  add_window_test ("/game-maps/the-radius-slider-is-live", test_the_radius_slider_is_live);
  add_window_test ("/game-maps/metres", test_metres);
  add_window_test ("/game-maps/metres-need-a-resolution", test_metres_need_a_resolution);
}
