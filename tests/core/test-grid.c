#include "base/error.h"
#include "support/drawn-map.h"

static void
test_size_limits (void)
{
  static const gint64 refused[][2] = { { 0, 5 },          { 5, 0 },    { -1, -1 },
                                       { 4097, 1 },       { 1, 4097 }, { G_MAXINT64, G_MAXINT64 },
                                       { 0x100000001, 1 } };
  g_autoptr (GError) too_wide = NULL;

  g_assert_true (gw_grid_check_size (1, 1, NULL));
  g_assert_true (gw_grid_check_size (4096, 4096, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
  {
    g_autoptr (GError) error = NULL;

    g_assert_false (gw_grid_check_size (refused[i][0], refused[i][1], &error));
    g_assert_nonnull (error);
  }
  g_assert_null (gw_grid_new (4097, 1, &too_wide));
  g_assert_error (too_wide, GW_ERROR, GW_ERROR_LIMIT);
  g_assert_nonnull (g_strrstr (too_wide->message, "4096"));
}

static void
test_open_inside_a_border (void)
{
  g_autoptr (GwGrid) grid = gw_grid_new (3, 2, NULL);

  for (int y = -1; y <= 2; y++)
    for (int x = -1; x <= 3; x++)
    {
      GwPoint cell = { x, y };
      GwIndex index = gw_grid_index (grid, cell);
      guint8 want = x >= 0 && x < 3 && y >= 0 && y < 2 ? GW_OPEN : GW_WALL;

      g_assert_cmpuint (index, <, gw_grid_n_indices (grid));
      g_assert_cmpuint (grid->cells[index], ==, want);
      g_assert_cmpuint (gw_grid_get (grid, cell), ==, want);
      assert_point (gw_grid_point (grid, index), x, y);
    }
  g_assert_cmpuint (gw_grid_get (grid, (GwPoint){ 9999, -9999 }), ==, GW_WALL);
}

static void
test_counts_follow_edits (void)
{
  g_autoptr (GwGrid) grid = gw_grid_new (4, 2, NULL);
  static const guint8 row[] = { 9, GW_WALL, 2, GW_OPEN };

  gw_grid_set (grid, (GwPoint){ 0, 0 }, GW_WALL);
  gw_grid_set (grid, (GwPoint){ 0, 0 }, GW_WALL);
  gw_grid_set (grid, (GwPoint){ 3, 1 }, GW_WALL);
  g_assert_cmpuint (grid->n_walls, ==, 2);
  gw_grid_set (grid, (GwPoint){ 3, 1 }, 5);
  g_assert_cmpuint (grid->n_walls, ==, 1);
  g_assert_cmpuint (grid->n_terrain, ==, 1);

  gw_grid_set_row (grid, 1, row);
  g_assert_cmpmem (gw_grid_row (grid, 1), 4, row, 4);
  g_assert_cmpuint (grid->n_terrain, ==, 2);
  g_assert_cmpuint (gw_grid_n_open (grid), ==, 6);
}

static void
test_copy_on_write (void)
{
  g_autoptr (GwGrid) grid = gw_grid_new (3, 2, NULL);
  g_autoptr (GwGrid) held = NULL;
  const GwGrid *original = grid;

  gw_grid_set (grid, (GwPoint){ 0, 0 }, GW_WALL);
  gw_grid_set (grid, (GwPoint){ 1, 0 }, 4);
  g_assert_true (gw_grid_make_writable (&grid, NULL));
  g_assert_true (grid == original);

  held = gw_grid_ref (grid);
  g_assert_true (gw_grid_make_writable (&grid, NULL));
  g_assert_true (gw_grid_equal (grid, held));
  gw_grid_set (grid, (GwPoint){ 2, 1 }, GW_WALL);
  g_assert_false (gw_grid_equal (grid, held));
  g_assert_cmpuint (gw_grid_get (held, (GwPoint){ 2, 1 }), ==, GW_OPEN);
  g_assert_cmpuint (grid->n_walls, ==, 2);
  g_assert_cmpuint (grid->n_terrain, ==, 1);
}

static void
test_shape_counts_for_equality (void)
{
  g_autoptr (GwMap) wide = drawn_map ("###\n###");
  g_autoptr (GwMap) tall = drawn_map ("##\n##\n##");

  g_assert_false (gw_grid_equal (wide->grid, tall->grid));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/size-limits", test_size_limits);
  g_test_add_func ("/grid/open-inside-a-border", test_open_inside_a_border);
  g_test_add_func ("/grid/counts-follow-edits", test_counts_follow_edits);
  g_test_add_func ("/grid/copy-on-write", test_copy_on_write);
  g_test_add_func ("/grid/shape-counts-for-equality", test_shape_counts_for_equality);
  return g_test_run ();
}
