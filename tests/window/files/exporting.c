/* Export and Copy Picture give what is shown, and gridwave-cli agrees with them. */

#include <glib/gstdio.h>

#include "window/files/helpers.h"

#define YARD "......\n.S3#..\n...#E.\n"

static void
assert_same_bytes (const char *name, const char *wanted_name)
{
  g_autoptr (GBytes) got = read_bytes (name);
  g_autoptr (GBytes) wanted = read_bytes (wanted_name);

  g_assert_true (g_bytes_equal (got, wanted));
}

static void
assert_same_pixels (const char *name, const char *wanted_name)
{
  g_autoptr (cairo_surface_t) got = cairo_image_surface_create_from_png (name);
  g_autoptr (cairo_surface_t) wanted = cairo_image_surface_create_from_png (wanted_name);
  int height = cairo_image_surface_get_height (wanted);
  int size = height * cairo_image_surface_get_stride (wanted);

  g_assert_cmpint (size, >, 0);
  g_assert_cmpint (cairo_image_surface_get_width (got), ==, cairo_image_surface_get_width (wanted));
  g_assert_cmpint (cairo_image_surface_get_height (got), ==, height);
  g_assert_cmpmem (cairo_image_surface_get_data (got), size, cairo_image_surface_get_data (wanted),
                   size);
}

static void
begin_export (const char *choice)
{
  press_keys ("<Control>e");
  press (choice);
}

static void
set_cell_size (const char *size)
{
  press_mnemonic (GDK_KEY_z);
  type_text (size);
}

static void
test_a_step_with_its_numbers_and_arrows (void)
{
  g_autoptr (cairo_surface_t) picture = NULL;
  g_autofree char *promise = NULL;
  g_autofree char *size = NULL;

  open_maze (YARD);
  press_keys ("period period period n a");
  expect_status ("Paused: 3 cells*");
  choose ("Main Menu", "Export…");
  set_cell_size ("30");
  promise = dup_name (expect_label ("*picture of 280 × * pixels*"));
  export_to ("step.png");
  expect_label ("Exported “step.png”");

  run_cli ("render maze.txt -o wanted.png --step 3 --numbers distance --arrows --cell-size 30");
  assert_same_pixels ("step.png", "wanted.png");
  picture = cairo_image_surface_create_from_png ("step.png");
  size = g_strdup_printf (" %d × %d ", cairo_image_surface_get_width (picture),
                          cairo_image_surface_get_height (picture));
  g_assert_nonnull (strstr (promise, size));
}

static void
test_each_picture_format (void)
{
  open_maze (YARD);
  begin_export ("SVG");
  export_to ("a.svg");
  assert_file_matches ("a.svg", "<?xml*");

  /* The name's ending overrules the dialog. */
  begin_export ("PNG");
  export_to ("renamed.pdf");
  assert_file_matches ("renamed.pdf", "%PDF*");

  begin_export ("Whole Run");
  export_to ("run.gif");
  run_cli ("render maze.txt -o wanted.gif");
  assert_same_bytes ("run.gif", "wanted.gif");
}

static void
save_copied_picture (const char *name)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (get_window ()));
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  gdk_clipboard_read_texture_async (clipboard, NULL, keep_result, &result);
  wait_until (result != NULL);
  texture = gdk_clipboard_read_texture_finish (clipboard, result, NULL);
  g_assert_true (gdk_texture_save_to_png (texture, name));
}

static void
test_copying_after_an_edit (void)
{
  open_maze (YARD);
  press_keys ("End");
  click_cell (1, 2);
  press_keys ("<Control>c");
  expect_label ("Picture copied");
  save_copied_picture ("copied.png");

  write_file ("edited.txt", "......\n.S3#..\n.#.#E.\n");
  run_cli ("render edited.txt -o wanted.png");
  assert_same_pixels ("copied.png", "wanted.png");
}

/* Each copy dismisses the notice of the one before. Without ui/compat/toast-guard.c, libadwaita
 * 1.2 would then use freed memory, which the test's environment turns into a crash. */
static void
test_notices_dismissed_while_they_slide_in (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  open_maze ("SE\n");
  for (int i = 0; i < 16; i++)
    press_keys (i > 8 && i % 2 == 0 ? "<Control>c Escape" : "<Control>c");
  expect_label ("Picture copied");
  expect_no_label ("Picture copied");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_practice_gives_nothing_away (void)
{
  open_maze (YARD);
  press_keys ("n a period <Control>t");
  expect_control ("Hint");
  press_keys ("<Control>e");
  g_assert_false (gtk_widget_is_sensitive (expect_control ("Whole Run")));
  g_assert_false (gtk_widget_is_sensitive (expect_control ("Trace")));
  export_to ("step.png");
  run_cli ("render maze.txt -o wanted.png --step 1");
  assert_same_pixels ("step.png", "wanted.png");
}

static void
assert_same_as_printed (const char *name, const char *arguments)
{
  g_autofree char *got = read_text (name);
  g_autofree char *wanted = read_cli (arguments);

  g_assert_cmpstr (got, ==, wanted);
}

static void
test_the_trace_of_either_search (void)
{
  open_maze (YARD);
  press_keys ("<Control>d");
  begin_export ("Trace");
  export_to ("left.csv");
  assert_same_as_printed ("left.csv", "trace maze.txt");

  begin_export ("Right Side");
  press_mnemonic (GDK_KEY_f);
  wait_until (gtk_switch_get_active (GTK_SWITCH (expect_widget (GTK_TYPE_SWITCH, NULL))));
  export_to ("right.csv");
  assert_same_as_printed ("right.csv", "trace maze.txt --algorithm astar --frontier");
}

static void
test_the_path (void)
{
  open_maze (YARD);
  begin_export ("Path");
  export_to ("path.csv");
  assert_file_matches ("path.csv", "x,y,cost\n1,1,0\n2,1,3\n*\n4,2,8\n");
  assert_same_as_printed ("path.csv", "solve maze.txt --csv");

  begin_export ("JSON");
  export_to ("path.json");
  assert_same_as_printed ("path.json", "solve maze.txt --json");
}

static void
test_the_map_with_a_warning (void)
{
  open_maze (YARD);
  begin_export ("Map");
  expect_label ("*Terrain is written as open cells*");
  press ("Text");
  expect_no_label ("*Terrain is written as open cells*");
  export_to ("copy.txt");
  assert_file_matches ("copy.txt", YARD);
}

static void
test_the_ending_of_another_format_is_refused (void)
{
  open_maze (YARD);
  begin_export ("Map");
  export_to ("copy.CSV");
  answer ("*ends in “.CSV”*needs “.map”*", "Close");
  g_assert_false (g_file_test ("copy.CSV", G_FILE_TEST_EXISTS));
}

static void
test_a_failure_says_why (void)
{
  g_assert_no_errno (g_mkdir ("locked", 0555));
  open_maze ("SE\n");
  press_keys ("<Control>e");
  export_to ("locked/a.png");
  expect_label ("*Permission denied*");
  answer ("Could Not Export “a.png”", "Close");
}

static void
test_cancelling_leaves_no_file (void)
{
  open_window ();
  press_keys ("<Control>n");
  type_text ("3000");
  press_mnemonic (GDK_KEY_h);
  type_text ("3000");
  press ("Create");
  expect_map_size (3000, 3000);

  begin_export ("Whole Run");
  set_cell_size ("2");
  expect_label ("The largest cell size that fits is 1.*");
  g_assert_false (gtk_widget_is_sensitive (expect_control ("Export…")));
  set_cell_size ("1");
  answer ("Whole Run", "Export…");

  g_assert_no_errno (g_mkdir ("out", 0755));
  /* choose_file() would wait for the export to end. */
  chooser_answer ("out/run.gif");
  wait_until (count_files ("out") > 0);
  answer ("Exporting…", "Cancel");
  g_assert_cmpuint (count_files ("out"), ==, 0);
}

void
add_exporting_tests (void)
{
  add_window_test ("/exporting/a-step-with-its-numbers-and-arrows",
                   test_a_step_with_its_numbers_and_arrows);
  add_window_test ("/exporting/each-picture-format", test_each_picture_format);
  add_window_test ("/exporting/copying-after-an-edit", test_copying_after_an_edit);
  add_window_test ("/exporting/notices-dismissed-while-they-slide-in",
                   test_notices_dismissed_while_they_slide_in);
  add_window_test ("/exporting/practice-gives-nothing-away", test_practice_gives_nothing_away);
  add_window_test ("/exporting/the-trace-of-either-search", test_the_trace_of_either_search);
  add_window_test ("/exporting/the-map-with-a-warning", test_the_map_with_a_warning);
  add_window_test ("/exporting/the-ending-of-another-format-is-refused",
                   test_the_ending_of_another_format_is_refused);
  add_window_test ("/exporting/a-failure-says-why", test_a_failure_says_why);
  add_window_test ("/exporting/the-path", test_the_path);
  add_window_test ("/exporting/cancelling-leaves-no-file", test_cancelling_leaves_no_file);
}
