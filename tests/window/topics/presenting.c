/* The slide that fills the screen, and what is exported or printed for a class. */
#include "window/topics/topics.h"

#define FIELD "S...\n....\n...E\n"

static void
expect_slide (const char *pattern)
{
  GtkWidget *slide = expect_widget (GTK_TYPE_DRAWING_AREA, "Slide");
  g_autofree char *words = dup_description (slide);

  if (!g_pattern_match_simple (pattern, words))
    g_error ("The slide says “%s”, and not “%s”.", words, pattern);
}

static void
test_a_clicker (void)
{
  open_maze (FIELD);
  press_keys ("F11");
  expect_no_label ("Run");
  expect_slide ("Nothing has been visited yet.*");

  press_keys ("Page_Down Right space");
  expect_slide ("Took (0, 1) from the front of the queue*");
  press_keys ("Page_Up");
  press_keys ("Left");
  expect_slide ("Took (0, 0)*");
  expect_cells (SHOWS_WALL, "");

  press_keys ("Escape");
  expect_status ("Paused: 1 cell visited*");
  g_assert_true (has_focus (get_grid ()));
  g_assert_cmpfloat (gw_workspace_get_viewport (get_workspace ())->width, ==,
                     gtk_widget_get_width (get_grid ()));
  g_assert_cmpfloat (gw_workspace_get_viewport (get_workspace ())->magnification, ==, 1);
}

static void
test_what_if (void)
{
  open_maze (FIELD);
  press ("Set Start");
  press_keys ("F11 Right Right");
  expect_slide ("Took (1, 0)*");
  click_cell (1, 0);
  expect_cells (SHOWS_WALL, "1,0");
  expect_slide ("Took (0, 1)*");

  press_keys ("<Alt>Left <Alt>Down Return");
  expect_cells (SHOWS_WALL, "1,0 0,1");
  expect_slide ("*there is no path.");
}

static void
test_the_next_lesson (void)
{
  open_window ();
  activate ("win.open-lesson(uint32 0)");
  press_keys ("F11 Right <Control>Page_Down");
  expect_slide ("Nothing has been visited yet.*");
  gtk_widget_grab_focus (expect_widget (GTK_TYPE_DRAWING_AREA, "Second Grid"));
  press_keys ("<Control>Page_Down");
  wait_until (has_focus (get_grid ()));

  /* These have no place on a slide. */
  press_keys ("<Control>t F7 F9 F11");
  expect_no_label ("Hint");
  expect_no_label ("Reset All");
  expect_label ("3 of 13");
}

/* Poppler ends each page with a form feed. */
static void
expect_pdf (const char *name, guint n_pages, const char *pattern)
{
  const char *arguments[] = { "pdftotext", "-raw", name, "-", NULL };
  g_autofree char *text = NULL;
  g_auto (GStrv) pages = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &text, NULL, NULL, NULL));
  pages = g_strsplit (text, "\f", -1);
  g_assert_cmpuint (g_strv_length (pages), ==, n_pages + 1);
  if (!g_pattern_match_simple (pattern, text))
    g_error ("%s says “%s”, and not “%s”.", name, text, pattern);
}

static void
type_number (const char *name, const char *number)
{
  gtk_widget_grab_focus (expect_widget (GTK_TYPE_SPIN_BUTTON, name));
  type_text (number);
}

static void
test_exporting_slides (void)
{
  open_maze (FIELD);
  press_keys ("<Control>e");
  press ("Slides");
  type_number ("Last Step", "13");
  expect_label ("The search ends at step 12. Steps 0-12 would fit.");
  g_assert_false (gtk_widget_is_sensitive (expect_control ("Export…")));

  type_number ("First Step", "2");
  type_number ("Last Step", "4");
  press ("Export…");
  g_assert_cmpstr (chooser_get_suggestion (), ==, "maze-slides.pdf");
  choose_file ("a.pdf");
  expect_pdf ("a.pdf", 3, "*Step 2 of 12*Took (1, 0)*Numbers: moves*Step 4 of 12*");
}

static void
test_exporting_a_worksheet_and_its_key (void)
{
  open_maze (FIELD);
  press_keys ("<Control>e");
  press ("Worksheet");
  type_number ("Variants", "3");
  press ("Export…");
  choose_file ("sheet.pdf");
  expect_pdf ("sheet.pdf", 3, "Variant 1*Name*Variant 3*");

  press_keys ("<Control>e");
  press ("Answer Key");
  press ("Export…");
  g_assert_cmpstr (chooser_get_suggestion (), ==, "maze-key.pdf");
  choose_file ("key.pdf");
  expect_pdf ("key.pdf", 3, "Variant 1*Answer Key*Variant 3*");
}

static void
test_printing (void)
{
  printer_set_file ("printed.pdf");
  open_maze (FIELD);
  press_keys ("<Control>p");
  expect_no_label ("Whole Run");
  press ("Slides");
  press ("Print…");
  expect_pdf ("printed.pdf", 13, "*Step 0 of 12*Step 12 of 12*Path found: 5 moves*");

  press_keys ("<Control>p");
  press ("Worksheet");
  press ("Answer Key");
  press ("Print…");
  expect_pdf ("printed.pdf", 1, "*Answer Key*1 (0, 0) (1, 0) (0, 1)*");
  printer_set_file (NULL);
}

void
add_presenting_tests (void)
{
  add_window_test ("/presenting/a-clicker", test_a_clicker);
  add_window_test ("/presenting/what-if", test_what_if);
  add_window_test ("/presenting/the-next-lesson", test_the_next_lesson);
  add_window_test ("/presenting/exporting-slides", test_exporting_slides);
  add_window_test ("/presenting/exporting-a-worksheet-and-its-key",
                   test_exporting_a_worksheet_and_its_key);
  add_window_test ("/presenting/printing", test_printing);
}
