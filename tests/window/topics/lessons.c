/* The built-in lessons, and a teacher's own title and note. */

#include "window/topics/topics.h"

#define RINGS "A Search Grows in Rings"
#define RINGS_NOTE "*Which ring is the end in now*"

static void
open_the_first_lesson (void)
{
  open_window_of_size (800, 600);
  g_assert_null (find_widget (NULL, GTK_TYPE_WIDGET, "Note"));
  choose ("Learn", "1. " RINGS);
  expect_title (RINGS);
}

static void
expect_in_file (const char *name, const char *text)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (name, &contents, NULL, NULL));
  g_assert_nonnull (strstr (contents, text));
}

static void
open_a_long_note (void)
{
  g_autoptr (GString) text = g_string_new ("[Gridwave]\nversion=1\nnote=");

  for (int i = 0; i < 9000; i++)
    g_string_append (text, "Long.\\n");
  g_string_append (text, "\n[Grid]\n...\n");
  write_file ("map.gridwave", text->str);
  open_window_of_size (800, 600);
  open_file ("map.gridwave");
}

static void
test_hiding_the_note (void)
{
  open_the_first_lesson ();
  expect_label (RINGS_NOTE);
  press ("Hide the Note");
  expect_no_label (RINGS_NOTE);
  press ("Note");
  expect_label (RINGS_NOTE);
}

static void
test_following_a_lesson (void)
{
  open_the_first_lesson ();
  solve ();
  expect_status ("Path found: 5 moves*");
  click_cell (11, 5);
  expect_status ("Path found: 7 moves*");

  press_keys ("<Control>s");
  choose_file ("mine.gridwave");
  expect_title (RINGS);
  expect_in_file ("mine.gridwave", "note[zh_CN]=");
  press ("Next");
  expect_title ("Why It Needs a Queue");
  expect_label ("*keeps them in a queue*");
}

static void
test_trying_things_asks_nothing (void)
{
  open_the_first_lesson ();
  expect_label ("1 of 13");
  g_assert_false (gtk_widget_is_sensitive (expect_control ("Previous")));
  click_cell (11, 5);
  press ("Next");
  expect_title ("Why It Needs a Queue");
  expect_label ("2 of 13");

  press ("Previous");
  expect_cells (SHOWS_WALL, "11,5");
  choose ("Learn", "3. *");
  choose ("Learn", "1. *");
  expect_cells (SHOWS_WALL, "");
}

static void
test_a_renamed_lesson_is_asked_about (void)
{
  open_the_first_lesson ();
  press_keys ("F2");
  type_text ("Week 1");
  press ("Apply");
  press ("Next");
  expect_control ("Discard");
}

static void
test_each_starts_afresh (void)
{
  open_window ();
  press_keys ("n n e");
  activate ("win.open-lesson(uint32 0)");
  g_assert_cmpint (gw_workspace_get_numbers (get_workspace ()), ==, GW_NUMBERS_NONE);
  click_cell (0, 0);
  expect_cells (SHOWS_WALL, "0,0");

  press_keys ("n a <Control>Page_Down");
  g_assert_cmpint (gw_workspace_get_numbers (get_workspace ()), ==, GW_NUMBERS_NONE);
  g_assert_false (gw_workspace_get_arrows (get_workspace ()));

  /* The user's own choice is still the one that is remembered. */
  press_keys ("n");
  destroy_window ();
  open_window ();
  g_assert_cmpint (gw_workspace_get_numbers (get_workspace ()), ==, GW_NUMBERS_ORDER);
}

static void
test_a_long_note_leaves_room_for_the_grid (void)
{
  open_a_long_note ();
  expect_label ("Long.*…");
  g_assert_cmpint (gtk_widget_get_height (get_grid ()), >, 250);
}

static void
test_writing_a_note (void)
{
  open_a_long_note ();
  choose ("Main Menu", "Title and Note…");
  expect_label ("A note can have at most 10,000 characters.");
  type_text ("Week <1>");
  press_keys ("Tab");
  type_text ("Is <b> & 2?");
  press ("Apply");
  expect_title ("• Week <1>");
  expect_label ("Is <b> & 2?");
  press_keys ("<Control>s");
  expect_in_file ("map.gridwave", "title=Week <1>\nnote=Is <b> & 2?\n");
  press_keys ("<Control>z");
  expect_title ("• map.gridwave");
  expect_label ("Long.*");
}

void
add_lessons_tests (void)
{
  add_window_test ("/lessons/hiding-the-note", test_hiding_the_note);
  add_window_test ("/lessons/following-a-lesson", test_following_a_lesson);
  add_window_test ("/lessons/trying-things-asks-nothing", test_trying_things_asks_nothing);
  add_window_test ("/lessons/a-renamed-lesson-is-asked-about",
                   test_a_renamed_lesson_is_asked_about);
  add_window_test ("/lessons/each-starts-afresh", test_each_starts_afresh);
  add_window_test ("/lessons/a-long-note-leaves-room-for-the-grid",
                   test_a_long_note_leaves_room_for_the_grid);
  add_window_test ("/lessons/writing-a-note", test_writing_a_note);
}
