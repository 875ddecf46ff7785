/* Each step in words, the frontier and the pseudocode. The values follow docs/search-rules.md. */

#include "ui/workspace/view.h"
#include "window/topics/topics.h"

#define FIELD "S..\n...\n..E\n"

static void
open_field (void)
{
  open_window_of_size (1100, 900);
  open_maze (FIELD);
}

static GtkWidget *
get_inspector (void)
{
  g_autoptr (GPtrArray) named = find_all (NULL, GTK_TYPE_WIDGET, "Inspector");

  /* The button of that name is in the header bar, and so comes earlier. */
  return named->pdata[named->len - 1];
}

static GtkListView *
get_frontier_list (void)
{
  return GTK_LIST_VIEW (expect_widget (GTK_TYPE_LIST_VIEW, "Frontier"));
}

static GtkWidget *
expect_row (const char *name)
{
  return expect_widget (GTK_TYPE_WIDGET, name);
}

static gboolean
reads (char *(*read) (void), const char *wanted)
{
  g_autofree char *text = read ();

  return g_str_equal (text, wanted);
}

static void
expect_frontier (const char *rows)
{
  wait_until_described (reads (dup_frontier_rows, rows), rows);
}

static void
expect_lines_run (const char *lines)
{
  wait_until_described (reads (dup_highlighted_code, lines), lines);
}

static void
test_it_starts_closed (void)
{
  open_field ();
  expect_no_label ("Pseudocode");
  press ("Inspector");
  expect_label ("Pseudocode");
  expect_label ("Press Run or step forward*");
}

static void
test_a_step_is_explained (void)
{
  g_autofree char *labels = NULL;

  open_field ();
  press_keys ("F9 period period period");
  expect_label ("Took (0, 1) from the front of the queue: it has waited longest.*");
  labels = dup_labels (get_inspector ());
  g_assert_nonnull (strstr (labels, "Right (1, 1)|already waiting|Left|off the map|"
                                    "Down (0, 2)|joins the queue|Up (0, 0)|already visited|"
                                    "Queue · 3 waiting"));
  expect_frontier ("(2, 0) next, 2 moves|(1, 1), 2 moves|(0, 2), 2 moves");
}

static void
test_pointing_at_a_neighbour (void)
{
  open_field ();
  press_keys ("F9 period period period");
  expect_lines_run (
      "cell ← front of the queue|remember cell as its parent|add it to the queue’s back");

  point_at (1, 1);
  expect_lines_run ("for each open neighbour|if it is unseen");
  point_at_widget (gtk_widget_get_parent (expect_label ("off the map")));
  expect_lines_run ("for each open neighbour");
}

static void
test_it_can_be_widened (void)
{
  int width;

  open_field ();
  press_keys ("F9");
  width = gtk_widget_get_width (expect_widget (GW_TYPE_VIEW, "Inspector"));
  press_keys ("F8 Page_Up Return");
  g_assert_cmpint (gtk_widget_get_width (expect_widget (GW_TYPE_VIEW, "Inspector")), >, width + 50);
}

static void
test_the_first_and_last_steps (void)
{
  open_field ();
  press_keys ("F9 End");
  expect_label ("*It is the end, so the search stops.*");
  expect_lines_run ("cell ← front of the queue|trace the path back, and stop");
  press_keys ("Home");
  expect_lines_run ("queue ← [start]");
  expect_frontier ("(0, 0) next, 0 moves");
}

static void
test_pointing_at_a_cell_marks_its_row (void)
{
  open_field ();
  press_keys ("F9 period period period");
  point_at (1, 1);
  wait_until (is_highlighted (expect_row ("(1, 1), 2 moves")));
  g_assert_false (is_highlighted (expect_row ("(2, 0) next, 2 moves")));
  point_at (2, 2);
  wait_until (!is_highlighted (expect_row ("(1, 1), 2 moves")));
}

static void
test_pointing_at_a_row_shows_its_route (void)
{
  open_field ();
  press_keys ("F9 period period period");
  expect_cells (SHOWS_PATH, "0,0 0,1");
  point_at_widget (expect_row ("(2, 0) next, 2 moves"));
  wait_until (cell_shows (SHOWS_PATH, 1, 0));
}

static void
test_closed_sections_take_no_room_and_no_focus (void)
{
  static const char *const headings[] = { "Step 1", "Queue · 2 waiting", "Pseudocode" };
  GtkWidget *sections[G_N_ELEMENTS (headings)];
  graphene_rect_t last;

  open_field ();
  press_keys ("F9 period");
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
  {
    sections[i] = expect_control (headings[i]);
    press (headings[i]);
    g_assert_false (gtk_expander_get_expanded (GTK_EXPANDER (sections[i])));
  }
  g_assert_true (gtk_widget_compute_bounds (sections[2], sections[0], &last));
  g_assert_cmpfloat (last.origin.y, <, 100);

  click_cell (0, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
  {
    press_keys ("Tab");
    g_assert_true (gtk_widget_is_focus (sections[i]));
  }
}

/* The cell below the start is a dead end, which waits while the search walks a long corridor. */
static void
test_the_bottom_of_a_deep_stack (void)
{
  g_autofree char *open = g_strnfill (299, '.'), *wall = g_strnfill (299, '#');
  g_autoptr (GString) maze = g_string_new (NULL);

  g_string_append_printf (maze, "S%s\n.%.298s.\n%s.\n.%s\n.%s\n", open, wall, wall, open, wall);
  for (int i = 1; i < 60; i++)
    g_string_append_printf (maze, ".%s\n%s.\n.%s\n.%s\n", open, wall, open, wall);
  g_string_append_printf (maze, "E%s\n", wall);
  open_maze (maze->str);
  choose ("Algorithm", "Depth-First");
  press_keys ("F9 End");
  let_time_pass (0.2);
  expect_label ("Stack · 1 waiting");
  expect_frontier ("(0, 1), cost 1");
}

/* A winding corridor has 1000 dead ends beside each of its 1000 lengths, and all of them wait. */
static void
test_a_stack_of_a_million (void)
{
  g_autofree char *open = g_strnfill (2001, '.'), *wall = g_strnfill (2000, '#');
  g_autoptr (GString) dead_ends = g_string_new ("."), maze = g_string_new (NULL);
  GtkSelectionModel *rows;

  for (int i = 0; i < 1000; i++)
    g_string_append (dead_ends, "#.");
  for (int i = 0; i < 500; i++)
    g_string_append_printf (maze, "%s\n%s\n%s.\n%s\n%s\n%c%s\n", open, dead_ends->str, wall, open,
                            dead_ends->str, i < 499 ? '.' : 'E', wall);
  maze->str[0] = 'S';
  open_maze (maze->str);
  choose ("Algorithm", "Depth-First");
  press_keys ("End");
  let_time_pass (0.2);
  expect_status ("Path found*");
  press_keys ("F9");
  expect_label ("Stack · 1000000 waiting");

  /* A length and its turn take 2003 moves, and the last dead end is 1999 into the last length:
   * 999 × 2003 + 1999. */
  gtk_widget_grab_focus (expect_row ("(2, 2998), cost 2002996"));
  rows = gtk_list_view_get_model (get_frontier_list ());
  wait_until (g_list_model_get_n_items (G_LIST_MODEL (rows)) == 1000000);
  press_keys ("End");
  expect_row ("(0, 1), cost 1");
}

/* The start is in the middle. Ring n has 4n cells, so rings 0 to 24 hold 1201, and 100 wait. */
static void
open_a_long_queue (void)
{
  g_autofree char *open = g_strnfill (61, '.');
  g_autoptr (GString) maze = g_string_new (NULL);

  for (int i = 0; i < 61; i++)
    g_string_append_printf (maze, "%s\n", open);
  maze->str[30 * 62 + 30] = 'S';
  maze->str[60 * 62] = 'E';
  open_maze (maze->str);
  press_keys ("F9 End");
  expect_status ("Path found*");
  press_keys ("Home");
  expect_label ("Queue · 1 waiting");
  activate ("win.seek(uint32 1201)");
  expect_label ("Queue · 100 waiting");
}

static void
test_pointing_scrolls_to_the_back_of_a_long_queue (void)
{
  open_a_long_queue ();
  g_assert_null (find_widget (NULL, GTK_TYPE_WIDGET, "(30, 5), 25 moves"));
  point_at (30, 5);
  expect_row ("(30, 5), 25 moves");
}

static void
test_scrolling_the_pointed_row_away (void)
{
  GtkAdjustment *scroll;

  open_a_long_queue ();
  point_at_widget (expect_row ("(55, 30) next, 25 moves"));
  expect_label ("(55, 30): *");

  /* The list grows as its end comes into view. */
  scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (get_frontier_list ()));
  for (int i = 0; i < 10; i++)
  {
    gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
    settle ();
  }
  expect_row ("(30, 5), 25 moves");
  expect_no_label ("(55, 30): *");
}

static gboolean
is_busy (void)
{
  g_autofree char *difference = gtk_test_accessible_check_state (GTK_ACCESSIBLE (get_inspector ()),
                                                                 GTK_ACCESSIBLE_STATE_BUSY, TRUE);

  return difference == NULL;
}

static void
test_it_is_busy_while_a_large_search_catches_up (void)
{
  open_window ();
  press_keys ("<Control>n");
  type_text ("300");
  press_keys ("Tab");
  type_text ("300");
  answer ("Width", "Create");
  expect_label ("300 × 300");
  press_keys ("F9 End");
  let_time_pass (0.2);
  expect_label ("*It is the end, so the search stops.*");
  g_assert_false (is_busy ());

  press_keys ("<Control>d");
  wait_until (is_busy ());
  let_time_pass (0.2);
  wait_until (!is_busy ());
}

static void
test_comparing (void)
{
  open_field ();
  press_keys ("F9 <Control>d period period");
  expect_frontier ("(0, 1) next, 1 move|(2, 0), 2 moves|(1, 1), 2 moves");
  press ("Right Search");
  expect_label ("*It tied with (0, 1) on both f and h, and won as the oldest.*");
  expect_frontier ("(2, 0) next, f 4 = g 2 + h 2|(1, 1), f 4 = g 2 + h 2|(0, 1), f 4 = g 1 + h 3");
  press_keys ("<Control>d");
  expect_no_label ("Right Search");
  expect_label ("*from the front of the queue*");
}

static void
test_it_hides_during_practice_and_is_remembered (void)
{
  open_window ();
  press_keys ("F9");
  expect_label ("Pseudocode");
  press_keys ("<Control>t");
  expect_no_label ("Pseudocode");
  g_assert_false (gtk_widget_is_sensitive (expect_control ("Inspector")));
  press ("Finish");
  expect_label ("Pseudocode");

  destroy_window ();
  open_window ();
  expect_label ("Pseudocode");
}

void
add_inspector_tests (void)
{
  add_window_test ("/inspector/pointing-at-a-neighbour", test_pointing_at_a_neighbour);
  add_window_test ("/inspector/it-can-be-widened", test_it_can_be_widened);
  add_window_test ("/inspector/it-starts-closed", test_it_starts_closed);
  add_window_test ("/inspector/a-step-is-explained", test_a_step_is_explained);
  add_window_test ("/inspector/the-first-and-last-steps", test_the_first_and_last_steps);
  add_window_test ("/inspector/pointing-at-a-cell-marks-its-row",
                   test_pointing_at_a_cell_marks_its_row);
  add_window_test ("/inspector/pointing-at-a-row-shows-its-route",
                   test_pointing_at_a_row_shows_its_route);
  add_window_test ("/inspector/closed-sections-take-no-room-and-no-focus",
                   test_closed_sections_take_no_room_and_no_focus);
  add_window_test ("/inspector/the-bottom-of-a-deep-stack", test_the_bottom_of_a_deep_stack);
  add_window_test ("/inspector/a-stack-of-a-million", test_a_stack_of_a_million);
  add_window_test ("/inspector/pointing-scrolls-to-the-back-of-a-long-queue",
                   test_pointing_scrolls_to_the_back_of_a_long_queue);
  add_window_test ("/inspector/scrolling-the-pointed-row-away",
                   test_scrolling_the_pointed_row_away);
  add_window_test ("/inspector/it-is-busy-while-a-large-search-catches-up",
                   test_it_is_busy_while_a_large_search_catches_up);
  add_window_test ("/inspector/comparing", test_comparing);
  add_window_test ("/inspector/it-hides-during-practice-and-is-remembered",
                   test_it_hides_during_practice_and_is_remembered);
}
