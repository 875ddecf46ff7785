/* A desktop that is dark, high in contrast and at double scale. GTK reads those only as it starts,
 * so meson.build gives these tests an environment of their own. */

#include "window/topics/topics.h"

static void
test_the_grid_follows_the_desktop (void)
{
  open_window_of_size (800, 600);
  g_assert_cmpint (gtk_widget_get_scale_factor (get_grid ()), ==, 2);
  click_cell (19, 0);
  expect_cells (SHOWS_WALL, "19,0");
  expect_markers ("5,5", "15,15");

  /* Only the dark style with high contrast makes an open cell black. */
  g_assert_cmphex (get_cell_colour (0, 0), ==, 0x000000);
}

static void
test_large_text_fits_a_small_screen (void)
{
  GtkWidget *window;
  graphene_rect_t run, legend;

  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 15", NULL);
  open_window_of_size (800, 600);
  solve ();
  expect_status ("Path found: 20 moves*");
  window = GTK_WIDGET (get_window ());
  g_assert_true (gtk_widget_compute_bounds (expect_control ("Run"), window, &run));
  g_assert_true (
      gtk_widget_compute_bounds (expect_widget (GTK_TYPE_WIDGET, "Legend"), window, &legend));
  g_assert_cmpfloat (run.origin.x + run.size.width, <=, 800);
  g_assert_cmpfloat (legend.origin.y + legend.size.height, <=, 600);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-font-name");
}

void
add_low_vision_tests (void)
{
  add_window_test ("/low-vision/the-grid-follows-the-desktop", test_the_grid_follows_the_desktop);
  add_window_test ("/low-vision/large-text-fits-a-small-screen",
                   test_large_text_fits_a_small_screen);
}
