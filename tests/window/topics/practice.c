/* Saying which cell is expanded next, with the pointer and with the keyboard. */

#include "window/topics/topics.h"

#define FIELD "....\n.S..\n#..E\n"

static void
expect_playback_controls (gboolean sensitive)
{
  g_assert_cmpint (gtk_widget_is_sensitive (expect_control ("Run")), ==, sensitive);
  g_assert_cmpint (gtk_widget_is_sensitive (expect_control ("Compare")), ==, sensitive);
  g_assert_cmpint (gtk_widget_is_sensitive (expect_widget (GTK_TYPE_RANGE, "Timeline")), ==,
                   sensitive);
}

static void
test_with_the_pointer (void)
{
  GdkRectangle marked;

  open_maze (FIELD);
  choose ("Learn", "Practice");
  expect_label ("*Which cell is expanded next?*");
  expect_playback_controls (FALSE);
  click_cell (1, 1);
  click_cell (2, 1);
  click_cell (2, 2);
  expect_label ("*(2, 2) is waiting, but (1, 0) has waited longer.*");
  expect_label ("The cell that has waited longest goes next*choose any.");
  expect_label ("Wrong");
  expect_label ("Mentioned");
  /* The mark is as blue as the start, and reaches the top row. */
  g_assert_cmpuint (count_pixels (SHOWS_START, &marked), >, 0);
  g_assert_cmpint (marked.y, <, gw_workspace_get_viewport (get_workspace ())->y + 5);
  click_cell (0, 1);
  expect_label ("*2 of 3*");
  expect_cells (SHOWS_WALL, "0,2");

  press ("Finish");
  expect_label ("Review 1 of 1: step 3. (2, 2) is waiting*The search took (0, 1).");
  press ("Done");
  expect_no_label ("Hint");
  expect_playback_controls (TRUE);
  expect_status ("Paused: 2 cells visited*");
  click_cell (3, 0);
  expect_cells (SHOWS_WALL, "0,2 3,0");
}

static void
test_with_the_keyboard (void)
{
  open_maze (FIELD);
  press_keys ("period <Control>t F7");
  press ("2. Left");
  press ("Move Earlier");
  press ("Move Later");
  press ("Close the Rules");
  /* None of these may move the search on, or draw. */
  press_keys ("period End <Control>r <Control>d <Shift>Down");
  let_time_pass (1);
  press_keys ("space");
  expect_label ("*(1, 2) joined the queue in the same step as (0, 1)*");
  expect_status ("Paused: 1 cell visited*");

  press_keys ("Up Right Return h h");
  expect_label ("*(0, 1) can go next.*");
  press_keys ("space");
  expect_label ("*Right, (0, 1).*");
  expect_label ("*0 of 2*");
  expect_cells (SHOWS_WALL, "0,2");
}

static void
test_a_search_from_both_ends_is_refused (void)
{
  open_maze (FIELD);
  press_keys ("<Control>t");
  set_rule ("From Both Ends");
  expect_label ("*a search from both ends has two*");
  press_keys ("Escape");
  expect_no_label ("Hint");
}

static void
test_closing_the_window_meanwhile (void)
{
  open_maze (FIELD);
  press_keys ("<Control>t");
  expect_control ("Hint");
  press_keys ("<Control>w");
  wait_until (get_window () == NULL);
}

void
add_practice_tests (void)
{
  add_window_test ("/practice/with-the-pointer", test_with_the_pointer);
  add_window_test ("/practice/with-the-keyboard", test_with_the_keyboard);
  add_window_test ("/practice/a-search-from-both-ends-is-refused",
                   test_a_search_from_both_ends_is_refused);
  add_window_test ("/practice/closing-the-window-meanwhile", test_closing_the_window_meanwhile);
}
