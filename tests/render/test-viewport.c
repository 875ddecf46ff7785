#include "render/viewport.h"
#include "support/drawn-map.h"

#include <math.h>

static void
test_fit (void)
{
  static const GwPoint sizes[] = { { 1, 1 },    { 20, 20 },  { 41, 41 },
                                   { 1, 4096 }, { 4096, 1 }, { 4096, 4096 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
  {
    GwViewport view = gw_viewport_new (sizes[i].x, sizes[i].y, 800, 600);

    g_assert_cmpfloat (view.x, >=, GW_RULER_WIDTH);
    g_assert_cmpfloat (view.y, >=, GW_RULER_HEIGHT);
    g_assert_cmpfloat_with_epsilon (view.x + view.columns * view.cell_size / 2, 400, 1);
    g_assert_cmpfloat_with_epsilon (view.y + view.rows * view.cell_size / 2, 300, 1);
    if (view.cell_size >= GW_WHOLE_CELL_SIZE)
      g_assert_cmpfloat (view.cell_size, ==, floor (view.cell_size));
    g_assert_cmpfloat (MAX (view.columns, view.rows) * view.cell_size, >, 520);
  }
}

static void
test_cell_at (void)
{
  GwViewport view = gw_viewport_new (20, 10, 800, 600);
  double right = view.x + 20 * view.cell_size, bottom = view.y + 10 * view.cell_size;

  assert_point (gw_viewport_cell_at (&view, view.x, view.y), 0, 0);
  assert_point (gw_viewport_cell_at (&view, view.x - 0.1, view.y - 0.1), -1, -1);
  assert_point (gw_viewport_cell_at (&view, right - 0.1, bottom - 0.1), 19, 9);
  assert_point (gw_viewport_cell_at (&view, right, bottom), 20, 10);
}

static void
test_zoom (void)
{
  GwViewport view = gw_viewport_new (1000, 1000, 628, 600);
  double fitted = view.cell_size;
  GwPoint under = gw_viewport_cell_at (&view, 200.3, 411.2);

  /* Each step is less than a pixel, as in a pinch. */
  for (int i = 0; i < 1000; i++)
  {
    gw_viewport_zoom (&view, 1.01, 200.3, 411.2);
    assert_point (gw_viewport_cell_at (&view, 200.3, 411.2), under.x, under.y);
  }
  g_assert_cmpfloat (view.cell_size, ==, GW_MAX_CELL_SIZE);
  g_assert_false (view.fitted);
  gw_viewport_zoom (&view, 1e-6, 0, 0);
  g_assert_cmpfloat (view.cell_size, ==, fitted);
  g_assert_true (view.fitted);
}

static void
test_pan_and_scroll (void)
{
  GwViewport view = gw_viewport_new (1000, 2, 800, 600);
  double extent, offset;

  gw_viewport_get_scroll (&view, FALSE, &extent, &offset);
  g_assert_true (extent == 800 && offset == 0);
  gw_viewport_zoom (&view, 20 / view.cell_size, 400, 300);
  gw_viewport_pan (&view, 1e9, 1e9);
  g_assert_true (view.x >= GW_RULER_WIDTH && view.x < 50);
  g_assert_cmpfloat (view.y, ==, 280);
  gw_viewport_get_scroll (&view, FALSE, &extent, &offset);
  g_assert_cmpfloat (offset, ==, 0);
  gw_viewport_pan (&view, -1e9, 0);
  g_assert_true (view.x + 20000 > 750 && view.x + 20000 <= 800);
  gw_viewport_get_scroll (&view, FALSE, &extent, &offset);
  g_assert_cmpfloat (offset, ==, extent - 800);
  gw_viewport_get_scroll (&view, TRUE, &extent, &offset);
  g_assert_true (extent == 600 && offset == 0);
}

static void
test_reveal (void)
{
  GwViewport view = gw_viewport_new (100, 100, 800, 600), before;

  gw_viewport_zoom (&view, 40 / view.cell_size, 400, 300);
  before = view;
  gw_viewport_reveal (&view, (GwPoint){ 50, 50 });
  g_assert_true (view.x == before.x && view.y == before.y);
  gw_viewport_reveal (&view, (GwPoint){ 10, 90 });
  g_assert_true (view.x + 400 >= GW_RULER_WIDTH && view.x + 400 < 50);
  g_assert_true (view.y + 91 * 40 <= 600 && view.y + 91 * 40 > 570);
}

static void
test_resize (void)
{
  GwViewport view = gw_viewport_new (100, 100, 0, 0);
  GwPoint middle;

  g_assert_cmpfloat (view.cell_size, >, 0);
  gw_viewport_resize (&view, 800, 600);
  g_assert_cmpfloat (view.cell_size, ==, 5);
  gw_viewport_zoom (&view, 8, 333, 222);
  middle = gw_viewport_cell_at (&view, 400, 300);
  gw_viewport_resize (&view, 1000, 400);
  g_assert_cmpfloat (view.cell_size, ==, 40);
  assert_point (gw_viewport_cell_at (&view, 500, 200), middle.x, middle.y);
}

static void
test_a_change_of_scale (void)
{
  GwViewport view = gw_viewport_new (100, 100, 800, 600);
  GwPoint middle;

  gw_viewport_set_scale (&view, 1.5);
  g_assert_true (view.fitted);
  g_assert_cmpfloat_with_epsilon (view.cell_size * 1.5, 8, 1e-9);
  gw_viewport_zoom (&view, 22 / view.cell_size, 333, 222);
  middle = gw_viewport_cell_at (&view, 400, 300);
  gw_viewport_set_scale (&view, 1.2);
  g_assert_cmpfloat_with_epsilon (view.cell_size * 1.2, 26, 1e-9);
  assert_point (gw_viewport_cell_at (&view, 400, 300), middle.x, middle.y);
  gw_viewport_set_scale (&view, 1);
  g_assert_cmpfloat (view.cell_size, ==, 22);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/viewport/fit", test_fit);
  g_test_add_func ("/viewport/cell-at", test_cell_at);
  g_test_add_func ("/viewport/zoom", test_zoom);
  g_test_add_func ("/viewport/pan-and-scroll", test_pan_and_scroll);
  g_test_add_func ("/viewport/reveal", test_reveal);
  g_test_add_func ("/viewport/resize", test_resize);
  g_test_add_func ("/viewport/a-change-of-scale", test_a_change_of_scale);
  return g_test_run ();
}
