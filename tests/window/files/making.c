/* New Map, with its generators, and Resize Map. */

#include "window/files/helpers.h"

/* Both dialogs open with the focus on the width. */
static void
type_size (const char *width, const char *height)
{
  expect_label ("Width");
  type_text (width);
  press_mnemonic (GDK_KEY_h);
  type_text (height);
}

static void
begin_new_map (const char *width, const char *height, const char *kind)
{
  press_keys ("<Control>n");
  type_size (width, height);
  choose ("Kind", kind);
}

static void
resize (const char *width, const char *height)
{
  press_keys ("<Control><Shift>r");
  type_size (width, height);
  answer ("Width", "Resize");
}

static void
test_the_smallest_map (void)
{
  open_window ();
  begin_new_map ("1", "1", "Empty");
  answer ("Width", "Create");
  expect_map_size (1, 1);
  expect_markers ("0,0", "0,0");
  solve ();
  expect_status ("Path found: 0 moves*");
}

static void
test_the_first_drag_draws_walls (void)
{
  open_window ();
  press ("Set End");
  begin_new_map ("8", "8", "Empty");
  answer ("Width", "Create");
  drag (GDK_BUTTON_PRIMARY, 0, 0, 2, 0);
  expect_cells (SHOWS_WALL, "0-2,0");
  expect_markers ("2,2", "6,6");
}

static void
test_the_largest_map (void)
{
  open_window ();
  begin_new_map ("4096", "4096", "Empty");
  answer ("Width", "Create");
  expect_map_size (4096, 4096);
  choose ("Algorithm", "A*");
  solve ();
  expect_status ("Path found: 4096 moves*");
  wait_until (count_pixels (SHOWS_PATH, NULL) > 200);
}

static void
test_a_seed_gives_the_same_map_as_the_command_line (void)
{
  g_autoptr (GString) walls = g_string_new (NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;

  run_cli ("generate maze --size 15x11 --seed 42 -o wanted.txt");
  text = read_text ("wanted.txt");
  rows = g_strsplit (text, "\n", -1);
  for (int y = 0; rows[y] != NULL; y++)
    for (int x = 0; rows[y][x] != '\0'; x++)
      if (rows[y][x] == '#')
        g_string_append_printf (walls, "%d,%d ", x, y);

  open_window ();
  begin_new_map ("15", "11", "Maze");
  press_mnemonic (GDK_KEY_s);
  type_text ("42");
  press_keys ("Return");
  expect_map_size (15, 11);
  expect_cells (SHOWS_WALL, walls->str);
  expect_markers ("1,1", "13,9");
  solve ();
  expect_status ("Path found*");
}

/* Returns the preview's pixels once about a quarter of them are walls, and until then NULL. */
static GBytes *
read_scattered_preview (void)
{
  g_autoptr (cairo_surface_t) picture = take_picture (expect_widget (GTK_TYPE_WIDGET, "Preview"));
  int width = cairo_image_surface_get_width (picture);
  int height = cairo_image_surface_get_height (picture);
  int walls = 0;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      walls += interpret_colour (get_pixel (picture, x, y)) == SHOWS_WALL;
  if (walls < 0.15 * width * height || walls > 0.35 * width * height)
    return NULL;
  return g_bytes_new (cairo_image_surface_get_data (picture),
                      (gsize) height * (gsize) cairo_image_surface_get_stride (picture));
}

static gboolean
preview_differs_from (GBytes *earlier)
{
  g_autoptr (GBytes) present = read_scattered_preview ();

  return present != NULL && !g_bytes_equal (present, earlier);
}

static void
test_the_preview_follows_the_seed (void)
{
  g_autoptr (GBytes) first = NULL;

  open_window_of_size (800, 600);
  begin_new_map ("40", "40", "Empty");
  g_assert_false (gtk_widget_is_sensitive (expect_widget (GTK_TYPE_SPIN_BUTTON, "Seed")));
  choose ("Kind", "Scatter");
  g_assert_cmpint (gtk_widget_get_width (get_foremost ()), <=, 800);
  g_assert_cmpint (gtk_widget_get_height (get_foremost ()), <=, 600);
  wait_until ((first = read_scattered_preview ()) != NULL);
  press ("Shuffle");
  wait_until (preview_differs_from (first));
}

/* Unlike type_text(), this does not wait for the map to be made. */
static void
begin_huge_terrain (void)
{
  open_window ();
  begin_new_map ("4096", "1", "Terrain");
  gtk_editable_set_text (GTK_EDITABLE (expect_widget (GTK_TYPE_SPIN_BUTTON, "Height")), "4096");
}

static void
test_leaving_before_the_map_is_made (void)
{
  begin_huge_terrain ();
  press_keys ("Escape");
  expect_no_label ("Width");
  expect_map_size (20, 20);
}

static void
test_creating_before_the_map_is_made (void)
{
  begin_huge_terrain ();
  answer ("Width", "Create");
  expect_map_size (4096, 4096);
  wait_until (count_pixels (SHOWS_TERRAIN, NULL) > 1000);
}

static void
test_undoing_and_redoing_a_resize (void)
{
  g_autofree char *cursor = NULL;

  open_maze ("S#....\n......\n.#...E\n");
  press_keys ("<Control>Right <Control>Down");
  solve ();
  resize ("3", "4");
  expect_map_size (3, 4);
  expect_cells (SHOWS_WALL, "1,0 1,2");
  expect_cells (SHOWS_VISITED, "");
  expect_markers ("0,0", "2,2");
  cursor = dup_description (get_grid ());
  g_assert_true (g_str_has_prefix (cursor, "(2, 2): end"));
  press ("Run");
  let_time_pass (1);
  expect_status ("Path found: 4 moves*");

  press_keys ("<Control>z");
  expect_map_size (6, 3);
  expect_cells (SHOWS_WALL, "1,0 1,2");
  expect_cells (SHOWS_VISITED, "");
  expect_cells (SHOWS_END, "5,2");
  press_keys ("<Control><Shift>z");
  expect_map_size (3, 4);
  press ("Clear");
  expect_cells (SHOWS_WALL, "");
  expect_markers ("0,1", "2,3");
}

static void
test_resizing_under_the_inspector (void)
{
  open_window ();
  resize ("400", "300");
  press_keys ("F9 <Control>d End");
  expect_status ("Both searches have ended*");
  resize ("12", "10");
  expect_map_size (12, 10);
  press_keys ("End <Control>z");
  expect_map_size (400, 300);
}

static void
test_cancelling_a_resize (void)
{
  open_window ();
  choose ("Main Menu", "Resize Map…");
  type_size ("7", "7");
  press_keys ("Escape");
  expect_no_label ("Width");
  expect_title ("Untitled");
  expect_map_size (20, 20);
}

void
add_making_tests (void)
{
  add_window_test ("/making/the-first-drag-draws-walls", test_the_first_drag_draws_walls);
  add_window_test ("/making/the-smallest-map", test_the_smallest_map);
  add_window_test ("/making/the-largest-map", test_the_largest_map);
  add_window_test ("/making/a-seed-gives-the-same-map-as-the-command-line",
                   test_a_seed_gives_the_same_map_as_the_command_line);
  add_window_test ("/making/the-preview-follows-the-seed", test_the_preview_follows_the_seed);
  add_window_test ("/making/leaving-before-the-map-is-made", test_leaving_before_the_map_is_made);
  add_window_test ("/making/creating-before-the-map-is-made", test_creating_before_the_map_is_made);
  add_window_test ("/making/undoing-and-redoing-a-resize", test_undoing_and_redoing_a_resize);
  add_window_test ("/making/resizing-under-the-inspector", test_resizing_under_the_inspector);
  add_window_test ("/making/cancelling-a-resize", test_cancelling_a_resize);
}
