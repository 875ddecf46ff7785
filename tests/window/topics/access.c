/* The window without a pointer, and from one day to the next. */

#include "window/topics/topics.h"

static void
test_the_keyboard_alone (void)
{
  open_maze ("S....\n.....\n....E\n");
  expect_grid_description ("(0, 0): start, open");
  press_keys ("Right Right <Shift>Down");
  expect_grid_description ("(2, 1): wall");
  press_keys ("e Up Right space");
  expect_grid_description ("(3, 0): end, open");
  press_keys ("<Control>r");
  let_time_pass (2);
  expect_status ("Path found: 7 moves, the shortest possible.*");
  expect_cells (SHOWS_WALL, "2,0-1");
  expect_cells (SHOWS_END, "3,0");
  press_keys ("Left Delete");
  expect_status ("Path found: 3 moves, the shortest possible.*");
  expect_grid_description ("(2, 0): open, on the path\n2 moves from the start. "
                           "Its parent is (1, 0). Reached at step 2, expanded at step 4.");
}

static void
test_tab_reaches_the_toolbar_and_comes_back (void)
{
  static const char *const names[] = { "Open",         "Set Start", "Set End",
                                       "Toggle Walls", "Clear",     "Run" };
  gsize n_reached = 0;
  int presses = 0;

  open_window ();
  do
  {
    g_assert_cmpint (presses, <, 50);
    send_keys ("Tab");
    presses++;
    if (n_reached < G_N_ELEMENTS (names) && has_focus (expect_control (names[n_reached])))
      n_reached++;
  } while (!has_focus (get_grid ()));
  g_assert_cmpuint (n_reached, ==, G_N_ELEMENTS (names));
}

static void
test_size_and_speed_are_remembered (void)
{
  int old_width, width, height;

  open_window ();
  old_width = gtk_widget_get_width (get_grid ());
  gtk_window_set_default_size (GTK_WINDOW (get_window ()), 860, 640);
  wait_until (gtk_widget_get_width (get_grid ()) < old_width);
  choose ("Speed", "Instant");
  width = gtk_widget_get_width (get_grid ());
  height = gtk_widget_get_height (get_grid ());
  destroy_window ();

  open_window ();
  g_assert_cmpint (gtk_widget_get_width (get_grid ()), ==, width);
  g_assert_cmpint (gtk_widget_get_height (get_grid ()), ==, height);
  expect_label ("Instant");
}

void
add_access_tests (void)
{
  add_window_test ("/access/the-keyboard-alone", test_the_keyboard_alone);
  add_window_test ("/access/tab-reaches-the-toolbar-and-comes-back",
                   test_tab_reaches_the_toolbar_and_comes_back);
  add_window_test ("/access/size-and-speed-are-remembered", test_size_and_speed_are_remembered);
}
