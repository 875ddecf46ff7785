/* The drawing tools and the selection, by pointer and by keyboard. */
#include "window/topics/topics.h"

#define FIELD "S.....\n......\n......\n.....E\n"

static void
test_four_rooms (void)
{
  open_window ();
  choose ("Drawing Tools", "Rectangle");
  drag (GDK_BUTTON_PRIMARY, 1, 1, 18, 18);
  choose ("Drawing Tools", "Line");
  drag (GDK_BUTTON_PRIMARY, 10, 1, 10, 18);
  drag (GDK_BUTTON_PRIMARY, 1, 10, 18, 10);
  expect_cells (SHOWS_WALL, "1-18,1 1-18,10 1-18,18 1,1-18 10,1-18 18,1-18");
  press_keys ("End");
  expect_status ("No path*");

  choose ("Drawing Tools", "Pen");
  click_cell (10, 5);
  click_cell (15, 10);
  expect_status ("Path found: 20 moves*");
}

static void
test_escape_cancels_a_preview (void)
{
  open_maze (FIELD);
  press_keys ("<Shift>b");
  point_at (1, 1);
  hold_button (GDK_BUTTON_PRIMARY);
  point_at (3, 2);
  expect_cells (SHOWS_WALL, "1-3,1-2");
  press_keys ("Escape");
  point_at (4, 2);
  release_button ();
  expect_cells (SHOWS_WALL, "");
  g_assert_false (gw_document_can_undo (get_document ()));
}

static void
test_shapes_by_keyboard (void)
{
  open_maze (FIELD);
  press_keys ("l Down Down space Right Right");
  expect_label ("*Return finishes*");
  press_keys ("Return");
  g_assert_cmpuint (gw_workspace_get_map (get_workspace ())->grid->n_walls, ==, 3);
  press_keys ("f space Return");
  g_assert_cmpuint (gw_workspace_get_map (get_workspace ())->grid->n_walls, ==, 0);
}

static void
test_a_wide_brush_of_dear_terrain (void)
{
  open_maze ("S....E\n");
  press_keys ("0");
  type_text ("45");
  press ("Apply");
  press_keys ("bracketright");
  click_cell (2, 0);
  press_keys ("End");
  expect_status ("Path found: 5 moves*93*");
}

static void
test_a_cost_past_99_is_refused (void)
{
  open_maze (FIELD);
  press_keys ("0");
  type_text ("100");
  press ("Apply");
  expect_label ("“100” is not a cost from 1 to 99.");
}

static void
test_copying_and_pasting_cells (void)
{
  open_maze ("S#....\n.##...\n......\n.....E\n");
  press_keys ("m");
  drag (GDK_BUTTON_PRIMARY, 1, 0, 2, 1);
  press_keys ("<Control>c");
  expect_clipboard ("#.\n##\n");
  point_at (4, 0);
  press_keys ("<Control>v");
  wait_until (gw_workspace_get_map (get_workspace ())->grid->n_walls == 6);
  press_keys ("x Escape");
  expect_cells (SHOWS_WALL, "1,0-1 2,1 5,0-1 4,1");
  expect_title ("• maze.txt");

  press_keys ("<Control>a <Control>x Escape");
  expect_cells (SHOWS_WALL, "");
}

static void
test_pasting_into_a_selection (void)
{
  open_maze (FIELD);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (get_grid ()), "##\n#.\n");
  press_keys ("m");
  drag (GDK_BUTTON_PRIMARY, 1, 1, 2, 2);
  press_keys ("<Control>v");
  wait_until (gw_workspace_get_map (get_workspace ())->grid->n_walls == 3);
  press_keys ("Escape");
  expect_cells (SHOWS_WALL, "1-2,1 1,2");
}

static void
test_leaving_the_eraser (void)
{
  open_maze ("S####E\n");
  press_keys ("t d l");
  drag (GDK_BUTTON_PRIMARY, 1, 0, 3, 0);
  expect_cells (SHOWS_WALL, "4,0");
  press_keys ("p");
  click_cell (1, 0);
  press_keys ("d d");
  click_cell (2, 0);
  g_assert_cmpuint (gw_workspace_get_map (get_workspace ())->grid->n_terrain, ==, 2);
}

void
add_drawing_tests (void)
{
  add_window_test ("/drawing/pasting-into-a-selection", test_pasting_into_a_selection);
  add_window_test ("/drawing/leaving-the-eraser", test_leaving_the_eraser);
  add_window_test ("/drawing/four-rooms", test_four_rooms);
  add_window_test ("/drawing/escape-cancels-a-preview", test_escape_cancels_a_preview);
  add_window_test ("/drawing/shapes-by-keyboard", test_shapes_by_keyboard);
  add_window_test ("/drawing/a-wide-brush-of-dear-terrain", test_a_wide_brush_of_dear_terrain);
  add_window_test ("/drawing/a-cost-past-99-is-refused", test_a_cost_past_99_is_refused);
  add_window_test ("/drawing/copying-and-pasting-cells", test_copying_and_pasting_cells);
}
