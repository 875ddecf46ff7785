/* Drawing a map, with the pointer and with the keys. A new map is 20 cells square, with its start
 * at (5, 5) and its end at (15, 15). */

#include "window/topics/topics.h"

static void
expect_tool (const char *name)
{
  static const char *const tools[] = { "Set Start", "Set End", "Toggle Walls", "Terrain" };

  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    g_assert_cmpint (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (expect_control (tools[i]))),
                     ==, g_str_equal (tools[i], name));
}

static void
test_clicks_toggle_walls_at_first (void)
{
  open_window ();
  expect_tool ("Toggle Walls");
  expect_markers ("5,5", "15,15");
  g_assert_cmpuint (count_cells (SHOWS_OPEN), ==, 398);
  click_cell (0, 0);
  click_cell (19, 19);
  click_cell (3, 4);
  click_cell (3, 4);
  expect_cells (SHOWS_WALL, "0,0 19,19");
}

static void
test_one_tool_is_always_chosen (void)
{
  open_window ();
  press ("Set End");
  press ("Set End");
  expect_tool ("Set End");
  click_cell (1, 2);
  expect_cells (SHOWS_END, "1,2");
  press_keys ("s");
  expect_tool ("Set Start");
}

static void
test_clicks_off_the_map_do_nothing (void)
{
  static const char *const tool_keys[] = { "s", "e", "w" };
  static const double outside[][2] = { { -0.6, 3 }, { 19.6, 3 },    { 3, -0.6 },
                                       { 3, 19.6 }, { 19.6, 19.6 }, { -0.6, -0.6 } };

  open_window ();
  for (gsize tool = 0; tool < G_N_ELEMENTS (tool_keys); tool++)
  {
    press_keys (tool_keys[tool]);
    for (gsize i = 0; i < G_N_ELEMENTS (outside); i++)
      click_cell (outside[i][0], outside[i][1]);
  }
  expect_title ("Untitled");
  click_cell (19.4, 19.4);
  click_cell (-0.4, -0.4);
  expect_cells (SHOWS_WALL, "0,0 19,19");
  expect_markers ("5,5", "15,15");
}

static void
test_drags_leave_no_gaps_and_undo_whole (void)
{
  const char *first = "0-4,5 6-12,5", *both = "0-4,5 6-12,5 17-19,1 17-19,3";

  open_window ();
  drag (GDK_BUTTON_PRIMARY, 0, 5, 12, 5);
  expect_cells (SHOWS_WALL, first);
  expect_cells (SHOWS_START, "5,5");
  point_at (17, 1);
  hold_button (GDK_BUTTON_PRIMARY);
  point_at (22, 1);
  point_at (22, 3);
  point_at (17, 3);
  release_button ();
  expect_cells (SHOWS_WALL, both);

  press ("Undo");
  expect_cells (SHOWS_WALL, first);
  press_keys ("<Control>z");
  expect_cells (SHOWS_WALL, "");
  expect_title ("Untitled");
  press ("Redo");
  press_keys ("<Control><Shift>z");
  expect_cells (SHOWS_WALL, both);
}

static void
test_a_slanting_drag_holds_back_a_search (void)
{
  open_window ();
  drag (GDK_BUTTON_PRIMARY, 0, 19, 19, 2);
  solve ();
  expect_status ("No path*");
}

static void
test_erasing (void)
{
  open_window ();
  drag (GDK_BUTTON_PRIMARY, 2, 2, 12, 2);
  drag (GDK_BUTTON_PRIMARY, 10, 2, 12, 2);
  expect_cells (SHOWS_WALL, "2-9,2");
  press ("Set Start");
  drag (GDK_BUTTON_SECONDARY, 0, 2, 4, 2);
  expect_cells (SHOWS_WALL, "5-9,2");
  expect_cells (SHOWS_START, "5,5");
}

static void
test_walls_never_cover_markers (void)
{
  open_window ();
  click_cell (5, 5);
  click_cell (15, 15);
  click_cell (8, 5);
  expect_cells (SHOWS_WALL, "8,5");
  expect_markers ("5,5", "15,15");

  point_at (5, 5);
  hold_button (GDK_BUTTON_PRIMARY);
  point_at (7, 5);
  expect_cells (SHOWS_START, "7,5");
  point_at (8, 5);
  release_button ();
  drag (GDK_BUTTON_PRIMARY, 15, 15, 18, 1);
  expect_cells (SHOWS_WALL, "8,5");
  expect_markers ("7,5", "18,1");
}

static void
test_setting_the_start_removes_a_wall (void)
{
  open_window ();
  click_cell (8, 5);
  click_cell (2, 2);
  press ("Set Start");
  click_cell (2, 2);
  expect_cells (SHOWS_START, "2,2");
  drag (GDK_BUTTON_PRIMARY, 2, 2, 0, 0);
  expect_cells (SHOWS_WALL, "8,5");
  expect_cells (SHOWS_START, "0,0");
}

static void
test_clearing_can_be_undone (void)
{
  open_window ();
  click_cell (8, 5);
  drag (GDK_BUTTON_PRIMARY, 5, 5, 0, 0);
  drag (GDK_BUTTON_PRIMARY, 15, 15, 18, 1);
  press ("Clear");
  expect_cells (SHOWS_WALL, "");
  expect_markers ("5,5", "15,15");
  press ("Undo");
  expect_cells (SHOWS_WALL, "8,5");
  expect_markers ("0,0", "18,1");
}

static void
test_the_keyboard_works_at_first (void)
{
  open_window ();
  press_keys ("Down Down space Right Right");
  expect_cells (SHOWS_CURSOR, "7,7");
  expect_cells (SHOWS_WALL, "5,7");
  expect_grid_description ("(7, 7): open");

  press_keys ("<Shift>Right <Shift>Right <Shift>Right");
  press_keys ("Delete Up");
  expect_cells (SHOWS_WALL, "5,7 7-9,7");
  press_keys ("<Control>z <Control>z");
  expect_cells (SHOWS_WALL, "5,7");
  press_keys ("<Control>Right <Control>Up e Return Left");
  expect_cells (SHOWS_END, "19,0");
  expect_cells (SHOWS_CURSOR, "18,0");
}

void
add_editing_tests (void)
{
  add_window_test ("/editing/clicks-toggle-walls-at-first", test_clicks_toggle_walls_at_first);
  add_window_test ("/editing/one-tool-is-always-chosen", test_one_tool_is_always_chosen);
  add_window_test ("/editing/clicks-off-the-map-do-nothing", test_clicks_off_the_map_do_nothing);
  add_window_test ("/editing/drags-leave-no-gaps-and-undo-whole",
                   test_drags_leave_no_gaps_and_undo_whole);
  add_window_test ("/editing/a-slanting-drag-holds-back-a-search",
                   test_a_slanting_drag_holds_back_a_search);
  add_window_test ("/editing/erasing", test_erasing);
  add_window_test ("/editing/walls-never-cover-markers", test_walls_never_cover_markers);
  add_window_test ("/editing/setting-the-start-removes-a-wall",
                   test_setting_the_start_removes_a_wall);
  add_window_test ("/editing/clearing-can-be-undone", test_clearing_can_be_undone);
  add_window_test ("/editing/the-keyboard-works-at-first", test_the_keyboard_works_at_first);
}
