/* Zooming, panning, scales, the dark style, the help windows, and a real city. */

#include "window/topics/topics.h"

#include <math.h>

static GdkRectangle
locate (Shows kind)
{
  GdkRectangle box;

  g_assert_cmpuint (count_pixels (kind, &box), >, 0);
  return box;
}

static void
test_zooming_and_panning (void)
{
  GdkRectangle fitted, zoomed;
  double cell_size;

  open_window ();
  fitted = locate (SHOWS_START);
  point_at (5, 5);
  turn_wheel (5);
  zoomed = locate (SHOWS_START);
  g_assert_cmpfloat (zoomed.width, >, 2.7 * fitted.width);
  /* It grew on both sides of the pointer. */
  g_assert_cmpint (zoomed.y, <, fitted.y);
  g_assert_cmpint (zoomed.y + zoomed.height, >, fitted.y + fitted.height);

  cell_size = gw_workspace_get_viewport (get_workspace ())->cell_size;
  drag (GDK_BUTTON_MIDDLE, 7, 7, 7, 6);
  g_assert_cmpfloat_with_epsilon (zoomed.y - locate (SHOWS_START).y, cell_size, 1.5);

  press_keys ("<Control>0");
  zoomed = locate (SHOWS_START);
  g_assert_true (gdk_rectangle_equal (&zoomed, &fitted));
  expect_markers ("5,5", "15,15");
  expect_cells (SHOWS_WALL, "");
}

/* Walks the device pixels across the top row of cells, as the window shows them. Each cell must be
 * one pixel of grid line and then plain, and the pointer must find it there. */
static void
check_sharpness (double scale)
{
  const GwViewport *viewport = gw_workspace_get_viewport (get_workspace ());
  GtkWidget *window = GTK_WIDGET (get_window ());
  g_autoptr (cairo_surface_t) picture = take_scaled_picture (window, scale);
  guint32 open = get_cell_colour (0, 0);
  int size = (int) lround (viewport->cell_size * scale);
  graphene_rect_t frame, grid;

  g_assert_true (gtk_widget_compute_bounds (window, window, &frame));
  g_assert_true (gtk_widget_compute_bounds (get_grid (), window, &grid));

  double origin = grid.origin.x - frame.origin.x;
  int left = (int) lround ((origin + viewport->x) * scale);
  int y = (int) (((double) (grid.origin.y - frame.origin.y) + viewport->y) * scale) + size / 2;

  for (int x = 0; x < viewport->columns * size - 1; x++)
  {
    g_assert_cmpint (get_pixel (picture, left + x, y) == open, ==, x % size > 0);
    g_assert_cmpint (gw_viewport_cell_at (viewport, (left + x + 0.49) / scale - origin, 0).x, ==,
                     x / size);
  }
}

static void
test_a_fractional_scale_is_sharp (void)
{
  open_window_of_size (800, 600);
  screen_set_scale (GTK_NATIVE (get_window ()), 1.25);
  settle ();
  check_sharpness (1.25);

  /* The grid keeps its size, and starts at each quarter of a device pixel. */
  for (int margin = 0; margin < 4; margin++)
  {
    g_object_set (gtk_widget_get_parent (get_grid ()), "margin-start", margin, "margin-end",
                  3 - margin, NULL);
    settle ();
    check_sharpness (1.25);
  }

  open_maze (".......\nS.....E\n");
  check_sharpness (1.25);
}

static void
test_dark_and_small (void)
{
  open_window_of_size (800, 600);
  choose ("Main Menu", "View");
  press ("Dark");
  g_assert_cmphex (get_cell_colour (0, 0) & 0xc0c0c0, ==, 0);

  click_cell (0, 0);
  solve ();
  expect_cells (SHOWS_WALL, "0,0");
  expect_markers ("5,5", "15,15");
  g_assert_cmpuint (count_cells (SHOWS_PATH), ==, 19);
}

static void
open_and_escape (const char *menu_item, const char *text)
{
  open_window ();
  choose ("Main Menu", menu_item);
  expect_label (text);
  press_keys ("Escape");
  expect_no_label (text);
}

static void
test_about (void)
{
  open_and_escape ("About Gridwave", "The Gridwave developers");
}

static void
test_the_list_of_shortcuts (void)
{
  open_and_escape ("Keyboard Shortcuts", "Run or pause");
}

static void
test_a_city_is_rerouted_live (void)
{
  g_autofree char *city =
      g_build_filename (g_getenv ("GRIDWAVE_REAL_MAPS"), "movingai", "Berlin_0_1024.map", NULL);
  g_autofree char *verdict = NULL;
  const GwMap *map;
  int between_markers;

  if (city == NULL || !g_file_test (city, G_FILE_TEST_EXISTS))
  {
    g_test_skip ("GRIDWAVE_REAL_MAPS has no Berlin_0_1024.map");
    return;
  }
  open_file (city);
  expect_label ("1024 × 1024");
  verdict = g_strdup (solve ());
  expect_status ("Path found*");
  g_assert_cmpuint (count_pixels (SHOWS_PATH, NULL), >, 200);
  g_assert_cmpuint (count_pixels (SHOWS_VISITED, NULL), >, 10000);

  map = gw_document_get_map (get_document ());
  between_markers = (map->starts.cells[0].x + map->ends.cells[0].x) / 2;
  point_at (between_markers, -3);
  hold_button (GDK_BUTTON_PRIMARY);
  point_at (between_markers, 1027);
  let_time_pass (0.2);
  expect_status ("No path*");
  settle ();
  g_assert_cmpuint (count_pixels (SHOWS_PATH, NULL), ==, 0);

  release_button ();
  press ("Undo");
  let_time_pass (0.2);
  expect_status (verdict);
}

void
add_viewing_tests (void)
{
  add_window_test ("/viewing/zooming-and-panning", test_zooming_and_panning);
  add_window_test ("/viewing/a-fractional-scale-is-sharp", test_a_fractional_scale_is_sharp);
  add_window_test ("/viewing/dark-and-small", test_dark_and_small);
  add_window_test ("/viewing/about", test_about);
  add_window_test ("/viewing/the-list-of-shortcuts", test_the_list_of_shortcuts);
  add_window_test ("/viewing/a-city-is-rerouted-live", test_a_city_is_rerouted_live);
}
