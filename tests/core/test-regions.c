/* The halo and the fill, against their definitions on random grids. */
#include "core/draw/fill.h"
#include "core/draw/piece.h"
#include "core/grid/halo.h"

#define N_GRIDS 300

static GwPoint
random_cell (const GwGrid *grid)
{
  int x = g_test_rand_int_range (0, grid->width);

  return (GwPoint){ x, g_test_rand_int_range (0, grid->height) };
}

static void
scatter (GwGrid *grid, int count)
{
  static const guint8 values[] = { GW_WALL, GW_WALL, GW_OPEN, GW_MAX_TERRAIN };

  for (int i = 0; i < count; i++)
    gw_grid_set (grid, random_cell (grid), values[g_test_rand_int_range (0, 4)]);
}

static GwGrid *
random_grid (int most_changes)
{
  int width = g_test_rand_int_range (1, 30);
  GwGrid *grid = gw_grid_new (width, g_test_rand_int_range (1, 30), NULL);

  scatter (grid, g_test_rand_int_range (0, most_changes));
  return grid;
}

static gboolean
is_near_a_wall (const GwGrid *grid, GwPoint cell, double radius)
{
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (gw_grid_row (grid, y)[x] == GW_WALL
          && (x - cell.x) * (x - cell.x) + (y - cell.y) * (y - cell.y) <= radius * radius)
        return TRUE;
  return FALSE;
}

static void
assert_halo (GwHalo *halo, const GwGrid *grid, double radius)
{
  g_assert_true (gw_halo_update (halo, grid, radius, NULL));

  const GwGrid *blocked = halo->grid != NULL ? halo->grid : grid;

  for (GwPoint cell = { 0, 0 }; cell.y < grid->height; cell.y++)
    for (cell.x = 0; cell.x < grid->width; cell.x++)
      g_assert_cmpint (gw_grid_get (blocked, cell), ==,
                       is_near_a_wall (grid, cell, radius) ? GW_WALL : gw_grid_get (grid, cell));
}

/* One halo serves throughout, as in a window whose map and radius change. */
static void
test_halo (void)
{
  g_auto (GwHalo) halo = { 0 };

  for (int i = 0; i < N_GRIDS; i++)
  {
    g_autoptr (GwGrid) grid = random_grid (12);
    double radius = g_test_rand_int_range (0, i % 10 == 0 ? 200 : 30) / 4.0;

    for (int edit = 0; edit < 3; edit++)
    {
      assert_halo (&halo, grid, radius);
      scatter (grid, 2);
    }
  }
}

/* A large halo comes in slices, between which the map and the radius may change. */
static void
test_halo_slices (void)
{
  g_autoptr (GwGrid) grid = gw_grid_new (GW_MAX_SIDE, 1000, NULL);
  g_auto (GwHalo) halo = { 0 };
  const int radius = 3, n_walls = 100, n_in_disc = 29;

  g_assert_true (gw_halo_update (&halo, grid, 7, NULL));
  g_assert_false (gw_halo_is_whole (&halo));
  /* The walls are far enough apart for their discs not to meet. */
  for (int i = 0; i < n_walls; i++)
  {
    gw_grid_set (grid, (GwPoint){ 10 + 10 * i, 5 + i * 37 % 100 * 10 }, GW_WALL);
    if (i % 7 == 0)
      g_assert_true (gw_halo_update (&halo, grid, i < 95 ? 7 : radius, NULL));
  }
  do
    g_assert_true (gw_halo_update (&halo, grid, radius, NULL));
  while (!gw_halo_is_whole (&halo));

  g_assert_cmpuint (halo.grid->n_walls, ==, (guint) (n_walls * n_in_disc));
  for (int i = 0; i < n_walls; i++)
    g_assert_cmpint (
        gw_grid_get (halo.grid, (GwPoint){ 10 + 10 * i, 5 + i * 37 % 100 * 10 + radius }), ==,
        GW_WALL);
}

static void
test_turn (void)
{
  g_autoptr (GwGrid) grid = gw_grid_new (70, 45, NULL);

  scatter (grid, 3000);

  g_autoptr (GwGrid) right = gw_piece_new_turned (grid, GW_ROTATE_RIGHT, NULL);
  g_autoptr (GwGrid) left = gw_piece_new_turned (grid, GW_ROTATE_LEFT, NULL);
  g_autoptr (GwGrid) mirrored = gw_piece_new_turned (grid, GW_FLIP_HORIZONTALLY, NULL);
  g_autoptr (GwGrid) upturned = gw_piece_new_turned (grid, GW_FLIP_VERTICALLY, NULL);

  for (int y = 0; y < 45; y++)
    for (int x = 0; x < 70; x++)
    {
      guint8 value = gw_grid_row (grid, y)[x];

      g_assert_cmpint (gw_grid_row (right, x)[44 - y], ==, value);
      g_assert_cmpint (gw_grid_row (left, 69 - x)[y], ==, value);
      g_assert_cmpint (gw_grid_row (mirrored, y)[69 - x], ==, value);
      g_assert_cmpint (gw_grid_row (upturned, 44 - y)[x], ==, value);
    }
}

static gboolean
has_filled_neighbour (const GwGrid *grid, GwPoint cell, guint8 value)
{
  for (int side = -1; side <= 1; side += 2)
    if (gw_grid_get (grid, (GwPoint){ cell.x + side, cell.y }) == value
        || gw_grid_get (grid, (GwPoint){ cell.x, cell.y + side }) == value)
      return TRUE;
  return FALSE;
}

static void
fill_slowly (GwGrid *grid, GwPoint seed, guint8 unused_value)
{
  guint8 before = gw_grid_get (grid, seed);
  gboolean has_spread = TRUE;

  gw_grid_set (grid, seed, unused_value);
  while (has_spread)
  {
    has_spread = FALSE;
    for (GwPoint cell = { 0, 0 }; cell.y < grid->height; cell.y++)
      for (cell.x = 0; cell.x < grid->width; cell.x++)
        if (gw_grid_get (grid, cell) == before && has_filled_neighbour (grid, cell, unused_value))
        {
          gw_grid_set (grid, cell, unused_value);
          has_spread = TRUE;
        }
  }
}

static void
test_fill (void)
{
  for (int i = 0; i < N_GRIDS; i++)
  {
    g_autoptr (GwGrid) grid = random_grid (500);
    GwPoint seed = random_cell (grid);
    g_autoptr (GwGrid) filled = gw_grid_new_filled (grid, seed, 42, NULL, NULL);

    fill_slowly (grid, seed, 42);
    g_assert_true (gw_grid_equal (filled, grid));
    g_assert_cmpuint (filled->n_walls, ==, grid->n_walls);
    g_assert_cmpuint (filled->n_dear, ==, grid->n_dear);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/regions/halo", test_halo);
  g_test_add_func ("/regions/halo-slices", test_halo_slices);
  g_test_add_func ("/regions/turn", test_turn);
  g_test_add_func ("/regions/fill", test_fill);
  return g_test_run ();
}
