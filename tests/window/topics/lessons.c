/* The built-in lessons, and a teacher's own title and note. */

#include "window/topics/topics.h"

#define RINGS "A Search Grows in Rings"
#define RINGS_NOTE "*Which ring is the end in now*"

static void
open_the_first_lesson (void)
{
  open_window_of_size (800, 600);
  g_assert_null (find_widget (NULL, GTK_TYPE_WIDGET, "Note"));
  choose ("Lessons and Recent Files", "1. " RINGS);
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
  add_window_test ("/lessons/a-long-note-leaves-room-for-the-grid",
                   test_a_long_note_leaves_room_for_the_grid);
  add_window_test ("/lessons/writing-a-note", test_writing_a_note);
}
