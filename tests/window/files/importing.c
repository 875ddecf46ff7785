/* Other people's maps: the preview, the questions, pasting, and scenario files. */

#include "window/files/helpers.h"

#define YARD "type octile\nheight 2\nwidth 5\nmap\n...@.\n...T.\n"
#define QUERIES                                                                                    \
  "version 1\n"                                                                                    \
  "0\tmaps/yard.map\t5\t2\t0\t0\t2\t1\t2.41421\n"                                                  \
  "0\tmaps/yard.map\t5\t2\t0\t1\t2\t1\t3\n"                                                        \
  "0\tmaps/yard.map\t5\t2\t1\t0\t4\t0\t0\n"

/* The picture is one row of pixels. */
static void
write_picture (const char *name, const char *format, const guint8 *greys, int width)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, 1);
  gboolean is_jpeg = g_str_equal (format, "jpeg");

  for (int i = 0; i < 3 * width; i++)
    gdk_pixbuf_get_pixels (pixbuf)[i] = greys[i / 3];
  g_assert_true (
      gdk_pixbuf_save (pixbuf, name, format, NULL, is_jpeg ? "quality" : NULL, "100", NULL));
}

static void
open_text (const char *name, const char *text)
{
  write_file (name, text);
  open_with_chooser (name);
}

static void
expect_map (int width, int height, const char *walls)
{
  expect_map_size (width, height);
  expect_cells (SHOWS_WALL, walls);
}

static void
confirm_import (void)
{
  answer ("Import Settings", "Open");
}

static void
test_tile_ids_are_asked_about (void)
{
  open_text ("level.csv", "7,-1,-1\n7,40,-1\n-1,-1,7\n");
  expect_label ("3 symbols still need a role.");
  g_assert_false (gtk_widget_is_sensitive (expect_control ("Open")));
  choose ("Role of “7”", "Wall");
  choose ("Role of “40”", "Start");
  expect_label ("1 symbol still needs a role.");
  press ("Others Are Open");
  confirm_import ();
  expect_map (3, 3, "0,0-1 2,2");
  expect_cells (SHOWS_START, "1,1");
  expect_title ("level.csv");
}

static void
test_cancelling_leaves_the_map_alone (void)
{
  open_maze ("S#\n.E\n");
  open_text ("odd.txt", "S?.\n..E\n");
  expect_label ("1 symbol still needs a role.");
  press_keys ("Escape");
  expect_no_label ("Import Settings");
  expect_map (2, 2, "1,0");
}

static void
test_swapping_0_and_1 (void)
{
  open_text ("bits.csv", "My maze\nS,1,0\n1,0,E\n");
  expect_label ("*Line 1 was left out*");
  answer ("Each 1 was read as a wall.", "Swap");
  expect_map (3, 2, "2,0 1,1");
  expect_markers ("0,0", "2,1");
  expect_no_label ("Swap");
}

static void
test_changing_a_role_asks_about_unsaved_work (void)
{
  open_text ("yard.map", YARD);
  expect_map (5, 2, "3,0-1");
  click_cell (4, 0);
  expect_title ("• yard.map");
  choose ("Main Menu", "Import Settings…");
  choose ("Role of “T”", "Open Cell");
  confirm_import ();
  answer ("Save Changes?", "Discard");
  expect_map (5, 2, "3,0");
}

static void
test_a_grey_picture_asks_for_a_threshold (void)
{
  GtkWidget *threshold;

  write_picture ("plan.png", "png", (const guint8[]){ 0, 100, 205, 254, 255 }, 5);
  open_with_chooser ("plan.png");
  threshold = gtk_label_get_mnemonic_widget (GTK_LABEL (expect_label ("Threshold")));
  g_assert_cmpint (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (threshold)), ==, 206);
  type_text ("101");
  press_keys ("Return");
  expect_no_label ("Import Settings");
  expect_map (5, 1, "0-1,0");

  /* The number counts although the focus never leaves its entry. */
  choose ("Main Menu", "Import Settings…");
  expect_label ("Threshold");
  type_text ("99");
  press_mnemonic (GDK_KEY_o);
  expect_no_label ("Import Settings");
  expect_map (5, 1, "0,0");
}

static void
test_choosing_the_part_of_a_text (void)
{
  g_autofree char *excerpt = NULL;
  GtkWidget *view;

  open_text ("two.txt", "S.#\n..E\n\nS#..\n.#.#\n...E\n");
  view = expect_widget (GTK_TYPE_TEXT_VIEW, "Text of the File");
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "text", &excerpt, NULL);
  g_assert_nonnull (strstr (excerpt, "4  S#.."));
  answer ("Which Part Is the Map?", "Lines 4 to 6");
  expect_label ("two.txt · 4 × 3");

  press_mnemonic (GDK_KEY_l);
  type_text ("9");
  expect_label ("The first line comes after the last.");
  g_assert_false (gtk_widget_is_sensitive (expect_control ("Open")));
  type_text ("5");
  expect_label ("two.txt · 4 × 2");
  press_keys ("Return");
  expect_map (4, 2, "1,0 3,0");
  expect_cells (SHOWS_END, "3,1");
}

static void
scroll_down (GtkScrollable *list)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (list);

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + 50);
}

/* As a glide may do, this scrolls the list before its new rows are laid out. If that reaches the
 * list, GTK warns, which fails the test. */
static GtkScrollable *
scroll_at_each_new_model (const char *name)
{
  GtkScrollable *list = GTK_SCROLLABLE (expect_widget (GTK_TYPE_LIST_VIEW, name));

  g_signal_connect (list, "notify::model", G_CALLBACK (scroll_down), NULL);
  return list;
}

static void
expect_scrolling_from_the_top (GtkScrollable *list)
{
  scroll_down (list);
  settle ();
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (list)),
                                  50, 1.5);
}

static void
test_symbols_change_while_scrolled (void)
{
  GtkScrollable *list;

  open_text ("level.csv", "107,140,112,153,134,165\n126,171,118,149,182,193\n"
                          "207,240,212,253,234,265\n226,271,218,249,282,293\n");
  list = scroll_at_each_new_model ("Symbols");
  gtk_expander_set_expanded (GTK_EXPANDER (expect_widget (GTK_TYPE_EXPANDER, "Lines and Columns")),
                             TRUE);
  settle ();
  press_mnemonic (GDK_KEY_l);
  type_text ("2");
  expect_label ("level.csv · 6 × 3");
  expect_scrolling_from_the_top (list);
  answer ("Import Settings", "Cancel");
}

static void
test_a_layer_in_place_of_a_missing_tileset (void)
{
  open_text ("level.tmx",
             "<map orientation='orthogonal' width='3' height='1'>"
             "<tileset firstgid='1' source='gone.tsx'/>"
             "<layer name='Ground' width='3' height='1'><data encoding='csv'>1,1,1</data></layer>"
             "<layer name='Trees' width='3' height='1'><data encoding='csv'>0,0,5</data></layer>"
             "</map>");
  answer ("Where Is the Tileset?", "Use a Layer Instead");
  choose ("Layer", "Trees");
  choose ("Role of 0 (No Tile)", "Open Cell");
  press ("Others Are Walls");
  confirm_import ();
  expect_map (3, 1, "2,0");
}

static void
test_the_picture_of_a_robot_map_is_asked_for (void)
{
  write_picture ("lab.png", "png", (const guint8[]){ 150, 205, 254 }, 3);
  open_text ("lab.yaml", "image: gone.png\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\n"
                         "occupied_thresh: 0.65\nfree_thresh: 0.25\n");
  answer ("Where Is the Picture?", "Choose File…");
  choose_file ("lab.png");
  expect_map (3, 1, "0,0");
}

static void
paste_bytes (const char *mime_type, GBytes *bytes)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (mime_type, bytes);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (get_window ())), content);
  press_keys ("<Control>v");
}

static void
paste (const char *mime_type, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  paste_bytes (mime_type, bytes);
}

static void
paste_file (const char *mime_type, const char *name)
{
  g_autoptr (GBytes) bytes = read_bytes (name);

  paste_bytes (mime_type, bytes);
}

static void
test_pasting_nothing (void)
{
  open_window ();
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (get_window ())), NULL);
  choose ("Main Menu", "Paste Map");
  expect_label ("There is no text, picture or file to paste.");
}

static void
test_pasting_pictures (void)
{
  write_picture ("a.png", "png", (const guint8[]){ 255, 255, 0 }, 3);
  write_picture ("a.jpg", "jpeg", (const guint8[]){ 0, 255, 255, 255 }, 4);
  open_window ();
  paste_file ("image/png", "a.png");
  expect_map (3, 1, "2,0");
  paste_file ("image/jpeg", "a.jpg");
  expect_map (4, 1, "0,0");
}

static void
test_pasting_keeps_the_rules (void)
{
  open_window ();
  set_rule ("Always");
  paste ("text/plain", "S#\n#E\n");
  expect_map (2, 2, "1,0 0,1");
  press_keys ("End");
  expect_status ("Path found: 1 move*");
}

static void
test_pasting_a_file_whose_name_is_not_text (void)
{
  open_window ();
  paste ("text/uri-list", "file:///\xff%00\r\nfile:///second\r\n");
  expect_label ("Only the first file is opened.");
  answer ("Could Not Open*", "Close");
}

static void
test_pasting_over_unsaved_work (void)
{
  open_window ();
  click_cell (1, 1);
  paste ("text/plain", "[[0, 1],");
  answer ("*closing bracket*", "Close");
  paste ("text/plain", "S#E");
  answer ("Save Changes?", "Cancel");
  expect_map (20, 20, "1,1");
}

static void
test_choosing_queries (void)
{
  write_file ("yard.map", YARD);
  open_text ("yard.scen", QUERIES);
  expect_label ("3 Queries");
  expect_label ("The lengths match.");
  expect_map_size (5, 2);
  expect_markers ("0,0", "2,1");

  press_keys ("Down");
  expect_label ("The lengths differ.");
  expect_label ("2.00");
  expect_markers ("0,1", "2,1");

  press ("1,0 → 4,0");
  expect_status ("No path*");
  expect_label ("The lengths match.");
  expect_title ("yard.map");

  click_cell (3, 0);
  expect_label ("The map or a marker has changed*");
  answer ("3 Queries", "Close the Queries");
}

static void
test_queries_change_while_scrolled (void)
{
  g_autoptr (GString) queries = g_string_new (QUERIES);
  GtkScrollable *list;

  for (int i = 0; i < 60; i++)
    g_string_append (queries, "0\tmaps/yard.map\t5\t2\t0\t0\t2\t0\t2\n");
  write_file ("yard.map", YARD);
  open_text ("yard.scen", queries->str);
  list = scroll_at_each_new_model (NULL);
  g_string_append (queries, "0\tmaps/yard.map\t5\t2\t0\t0\t1\t0\t1\n");
  open_text ("more.scen", queries->str);
  expect_label ("64 Queries");
  expect_scrolling_from_the_top (list);
}

static void
test_the_map_of_the_queries_is_asked_for (void)
{
  write_file ("small.txt", "..\n");
  write_file ("renamed.map", YARD);
  open_text ("yard.scen", QUERIES);
  answer ("*“yard.map”, of 5 × 2*", "Choose Map…");
  choose_file ("small.txt");
  answer ("*“small.txt” cannot be used*", "Choose Map…");
  choose_file ("renamed.map");
  expect_label ("The lengths match.");
  expect_title ("renamed.map");
}

static void
test_a_map_is_scaled_to_its_queries (void)
{
  write_file ("yard.map", YARD);
  open_text ("yard.scen", "version 1\n0 yard.map 10 4 0 0 5 3 6.24264");
  expect_label ("The lengths match.");
  expect_label ("*scaled from 5×2 cells to the 10×4*");
  expect_map_size (10, 4);
  expect_markers ("0,0", "5,3");
}

static void
test_queries_of_version_0 (void)
{
  write_file ("yard.map", YARD);
  open_text ("yard.scen", "0 yard.map 0 0 2 1 2.41");
  expect_label ("The lengths match.");
}

static void
test_a_query_on_water_is_refused (void)
{
  write_file ("yard.map", "type octile\nheight 2\nwidth 5\nmap\n...@.\n...W.\n");
  open_text ("yard.scen", "version 1\n0 yard.map 5 2 3 1 3 1 0");
  expect_label ("*The cell 3,1 is water*");
}

void
add_importing_tests (void)
{
  add_window_test ("/importing/tile-ids-are-asked-about", test_tile_ids_are_asked_about);
  add_window_test ("/importing/cancelling-leaves-the-map-alone",
                   test_cancelling_leaves_the_map_alone);
  add_window_test ("/importing/swapping-0-and-1", test_swapping_0_and_1);
  add_window_test ("/importing/changing-a-role-asks-about-unsaved-work",
                   test_changing_a_role_asks_about_unsaved_work);
  add_window_test ("/importing/a-grey-picture-asks-for-a-threshold",
                   test_a_grey_picture_asks_for_a_threshold);
  add_window_test ("/importing/choosing-the-part-of-a-text", test_choosing_the_part_of_a_text);
  add_window_test ("/importing/symbols-change-while-scrolled", test_symbols_change_while_scrolled);
  add_window_test ("/importing/a-layer-in-place-of-a-missing-tileset",
                   test_a_layer_in_place_of_a_missing_tileset);
  add_window_test ("/importing/the-picture-of-a-robot-map-is-asked-for",
                   test_the_picture_of_a_robot_map_is_asked_for);
  add_window_test ("/importing/pasting-nothing", test_pasting_nothing);
  add_window_test ("/importing/pasting-pictures", test_pasting_pictures);
  add_window_test ("/importing/pasting-keeps-the-rules", test_pasting_keeps_the_rules);
  add_window_test ("/importing/pasting-a-file-whose-name-is-not-text",
                   test_pasting_a_file_whose_name_is_not_text);
  add_window_test ("/importing/pasting-over-unsaved-work", test_pasting_over_unsaved_work);
  add_window_test ("/importing/choosing-queries", test_choosing_queries);
  add_window_test ("/importing/queries-change-while-scrolled", test_queries_change_while_scrolled);
  add_window_test ("/importing/the-map-of-the-queries-is-asked-for",
                   test_the_map_of_the_queries_is_asked_for);
  add_window_test ("/importing/a-map-is-scaled-to-its-queries",
                   test_a_map_is_scaled_to_its_queries);
  add_window_test ("/importing/queries-of-version-0", test_queries_of_version_0);
  add_window_test ("/importing/a-query-on-water-is-refused", test_a_query_on_water_is_refused);
}
