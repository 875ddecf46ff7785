/* Whatever a title, a note or a file's name holds, the window shows it as plain text. */

#include "window/files/helpers.h"

#define MARKUP "<b>R&amp;D \"%s\" 'x' <&"
#define FILE_NAME MARKUP "\n\x1b\xff"
#define SHOWN_NAME MARKUP "  \ufffd"

static void
open_map (const char *name, const char *settings, guint n_words_after)
{
  g_autoptr (GString) text = g_string_new ("[Gridwave]\nversion=1\nstart=0,0\nend=3,1\n");

  g_string_append (text, settings);
  for (guint i = 0; i < n_words_after; i++)
    g_string_append (text, "word ");
  g_string_append (text, "\n[Grid]\n....\n....\n");
  write_file (name, text->str);
  open_file (name);
}

static void
assert_windows_are_small (void)
{
  g_autoptr (GPtrArray) windows = find_all (NULL, GTK_TYPE_WINDOW, NULL);

  for (guint i = 0; i < windows->len; i++)
  {
    g_assert_cmpint (gtk_widget_get_width (windows->pdata[i]), <, 1500);
    g_assert_cmpint (gtk_widget_get_height (windows->pdata[i]), <, 1500);
  }
}

/* Leaves a restored window open, with a wall that is not saved. */
static void
expect_name_everywhere (const char *name)
{
  g_autofree char *question = g_strdup_printf ("“%s” has changes*", name);
  g_autofree char *offer = g_strdup_printf ("*stopped:\n\n%s", name);
  g_autofree char *modified_title = g_strconcat ("• ", name, NULL);

  expect_window_titled (name);
  click_cell (1, 0);
  press_keys ("<Control>w");
  expect_label (question);
  assert_windows_are_small ();
  abandon_window ();

  start_program ();
  answer (offer, "Restore");
  expect_window_titled (modified_title);
}

static void
test_a_title_and_a_note (void)
{
  open_map ("a.gridwave", "title=" MARKUP "\\n\x01.\nnote=<i>" MARKUP, 0);
  expect_label ("<i>" MARKUP);
  expect_name_everywhere (MARKUP "  .");
}

static void
test_an_endless_title (void)
{
  g_autoptr (GString) shortened = g_string_new ("…");

  for (int i = 0; i < 20; i++)
    g_string_prepend (shortened, "word ");
  open_map ("a.gridwave", "title=", 100000);
  expect_name_everywhere (shortened->str);
}

static void
test_a_file_name (void)
{
  open_map (FILE_NAME, "", 0);
  expect_name_everywhere (SHOWN_NAME);
  press_keys ("<Control>s");
  expect_window_titled (SHOWN_NAME);
  assert_file_matches (FILE_NAME, "*\n.#..\n*");
  press_keys ("<Control>w");

  open_window ();
  choose ("Recent Files", SHOWN_NAME);
  expect_title (SHOWN_NAME);
}

static void
test_an_error (void)
{
  GtkWidget *reason;

  open_map (FILE_NAME, "[Rules]\nties=" MARKUP " ", 100000);
  reason = expect_label ("*“" MARKUP "*…” is not a rule for ties*");
  g_assert_true (
      g_regex_match_simple ("<&.{0,80}…”", gtk_label_get_text (GTK_LABEL (reason)), 0, 0));
  assert_windows_are_small ();
  answer ("Could Not Open “" SHOWN_NAME "”", "Close");
}

static void
test_a_toast (void)
{
  open_window ();
  press_keys ("<Control>e");
  export_to (MARKUP ".png");
  expect_label ("Exported “" MARKUP ".png”");
}

void
add_plain_text_tests (void)
{
  add_window_test ("/plain-text/a-title-and-a-note", test_a_title_and_a_note);
  add_window_test ("/plain-text/an-endless-title", test_an_endless_title);
  add_window_test ("/plain-text/a-file-name", test_a_file_name);
  add_window_test ("/plain-text/an-error", test_an_error);
  add_window_test ("/plain-text/a-toast", test_a_toast);
}
