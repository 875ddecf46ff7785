/* Going back and forth in a search, and comparing two. */

#include "window/topics/topics.h"

static GtkAdjustment *
get_slider (void)
{
  return gtk_range_get_adjustment (GTK_RANGE (expect_widget (GTK_TYPE_RANGE, "Timeline")));
}

static void
test_the_buttons_and_the_slider (void)
{
  open_window ();
  g_assert_cmpfloat (gtk_adjustment_get_upper (get_slider ()), ==, 360);
  press ("To End");
  expect_status ("Path found: 20 moves*");
  gtk_adjustment_set_value (get_slider (), 2);
  expect_status ("Paused: 2 cells visited, 6 waiting.*");
  press ("Step Back");
  expect_cells (SHOWS_WAITING, "6,5 4,5 5,6 5,4");
  expect_cells (SHOWS_VISITED, "");
  expect_cells (SHOWS_PATH, "");
  press ("Step Forward");
  expect_status ("Paused: 2 cells visited*");
  press ("To Start");
  expect_status ("Paused: 0 cells visited*");
}

static void
test_the_keys (void)
{
  open_window ();
  press_keys ("period period period comma");
  expect_status ("Paused: 2 cells visited*");
  press_keys ("End");
  g_assert_cmpfloat (gtk_adjustment_get_value (get_slider ()), ==, 360);
  press_keys ("Home");
  expect_status ("Paused: 0 cells visited, 1 waiting.*");
  g_assert_cmpuint (count_cells (SHOWS_OPEN), ==, 398);
  expect_cells (SHOWS_PATH, "");
}

static void
test_comparing (void)
{
  GtkWidget *table;

  open_maze ("S...\n....\n....\n...E\n");
  press ("Compare");
  press_keys ("End");
  expect_status ("Both searches have ended: 16 cells visited on the left, and 7 on*");
  table = expect_widget (GTK_TYPE_WIDGET, "Comparison");
  g_assert_cmpuint (count_widgets (table, GTK_TYPE_LABEL, "The least possible cost."), ==, 2);

  use_grid ("Second Grid");
  click_cell (2, 3);
  click_cell (3, 2);
  use_grid ("Grid");
  expect_cells (SHOWS_WALL, "2,3 3,2");
  expect_cells (SHOWS_PATH, "");
  expect_status ("Both searches have ended: 13 cells visited on the left, and 13 on*");
  g_assert_cmpuint (count_widgets (table, GTK_TYPE_LABEL, "No path."), ==, 2);

  press_keys ("<Control>d");
  expect_status ("No path: the end cannot be reached. 13 cells visited.*");
}

void
add_timeline_tests (void)
{
  add_window_test ("/timeline/the-buttons-and-the-slider", test_the_buttons_and_the_slider);
  add_window_test ("/timeline/the-keys", test_the_keys);
  add_window_test ("/timeline/comparing", test_comparing);
}
