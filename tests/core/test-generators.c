/* The properties are checked with a union-find over the finished grid, which shares nothing with
 * the generators. */
#include "base/error.h"
#include "core/generate/generator.h"
#include "core/generate/random.h"

#define SMALL_SIDE 14
#define N_SEEDS 6

typedef struct
{
  guint n_regions, n_loops;
  gboolean joins_markers;
} Shape;

static int
find_root (int *parents, int cell)
{
  while (parents[cell] != cell)
    cell = parents[cell] = parents[parents[cell]];
  return cell;
}

static void
unite (Shape *shape, int *parents, int a, int b)
{
  a = find_root (parents, a);
  b = find_root (parents, b);
  shape->n_loops += a == b;
  shape->n_regions -= a != b;
  parents[a] = b;
}

static Shape
measure (const GwMap *map)
{
  const GwGrid *grid = map->grid;
  int width = grid->width;
  g_autofree int *parents = g_new0 (int, (gsize) width *(gsize) grid->height);
  Shape shape = { 0 };

  for (int y = 0, cell = 0; y < grid->height; y++)
    for (int x = 0; x < width; x++, cell++)
    {
      parents[cell] = cell;
      if (gw_grid_get (grid, (GwPoint){ x, y }) == GW_WALL)
        continue;
      shape.n_regions++;
      if (gw_grid_get (grid, (GwPoint){ x - 1, y }) != GW_WALL)
        unite (&shape, parents, cell, cell - 1);
      if (gw_grid_get (grid, (GwPoint){ x, y - 1 }) != GW_WALL)
        unite (&shape, parents, cell, cell - width);
    }
  shape.joins_markers = find_root (parents, map->starts.cells[0].y * width + map->starts.cells[0].x)
                        == find_root (parents, map->ends.cells[0].y * width + map->ends.cells[0].x);
  return shape;
}

static GwMap *
generate (const char *kind, int width, int height, guint32 seed)
{
  GwMap *map = gw_generate (gw_generator_find (kind), width, height, seed, NULL);

  g_assert_cmpint (map->grid->width, ==, width);
  g_assert_cmpint (map->grid->height, ==, height);
  return map;
}

static gboolean
is_maze (const char *kind)
{
  return g_str_equal (kind, "maze") || g_str_equal (kind, "division");
}

static void
assert_border (const GwGrid *grid)
{
  for (int x = 0; x < grid->width; x++)
    g_assert_cmpint (gw_grid_row (grid, 0)[x] + gw_grid_row (grid, grid->height - 1)[x], ==, 0);
  for (int y = 0; y < grid->height; y++)
    g_assert_cmpint (gw_grid_row (grid, y)[0] + gw_grid_row (grid, y)[grid->width - 1], ==, 0);
}

static void
check (const char *kind, int width, int height, guint32 seed)
{
  g_autoptr (GwMap) map = generate (kind, width, height, seed);
  gboolean has_border = width >= 5 && height >= 5;

  g_assert_cmpint (gw_grid_get (map->grid, map->starts.cells[0]), ==, GW_OPEN);
  g_assert_cmpint (gw_grid_get (map->grid, map->ends.cells[0]), ==, GW_OPEN);
  g_assert_cmpint (gw_point_equal (map->starts.cells[0], map->ends.cells[0]), ==,
                   width * height == 1);

  Shape shape = measure (map);

  g_assert_true (shape.joins_markers);
  if (!g_str_equal (kind, "terrain"))
    g_assert_cmpuint (map->grid->n_terrain, ==, 0);
  if (is_maze (kind) || g_str_equal (kind, "rooms"))
  {
    g_assert_cmpuint (shape.n_regions, ==, 1);
    if (has_border)
      assert_border (map->grid);
  }
  if (is_maze (kind))
    g_assert_cmpuint (shape.n_loops, ==, 0);
  /* A tree that spans n junctions has n - 1 passages. */
  if (is_maze (kind) && has_border)
    g_assert_cmpint (gw_grid_n_open (map->grid), ==,
                     2 * ((width - 1) / 2) * ((height - 1) / 2) - 1);
}

static void
test_sizes (gconstpointer kind)
{
  static const GwPoint larger[] = { { 20, 20 },  { 41, 30 },  { 150, 97 }, { 1, 4096 },
                                    { 4096, 1 }, { 2, 4095 }, { 4096, 3 }, { 7, 4096 } };

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
  {
    for (int width = 1; width <= SMALL_SIDE; width++)
      for (int height = 1; height <= SMALL_SIDE; height++)
        check (kind, width, height, seed);
    for (gsize i = 0; i < G_N_ELEMENTS (larger); i++)
      check (kind, larger[i].x, larger[i].y, G_MAXUINT32 - seed);
  }
  check (kind, GW_MAX_SIDE, GW_MAX_SIDE, 1);
}

static int
percent_of (const GwGrid *grid, guint n_cells)
{
  return (int) (n_cells * 100.0 / (grid->width * grid->height) + 0.5);
}

static void
test_scatter_density (void)
{
  g_autoptr (GwMap) map = generate ("scatter", 500, 500, 1);

  g_assert_cmpint (percent_of (map->grid, map->grid->n_walls), ==, 28);
}

static void
test_terrain_is_smooth (void)
{
  g_autoptr (GwMap) map = generate ("terrain", 400, 300, 1);
  guint counts[GW_MAX_TERRAIN + 1] = { 0 }, n_cliffs = 0;

  for (int y = 0; y < 300; y++)
    for (int x = 1; x < 400; x++)
    {
      const guint8 *cell = gw_grid_row (map->grid, y) + x;

      counts[*cell]++;
      n_cliffs += cell[0] != GW_WALL && cell[-1] != GW_WALL && ABS (cell[0] - cell[-1]) > 2;
    }
  g_assert_cmpuint (n_cliffs, <, 400 * 300 / 200);
  g_assert_cmpfloat_with_epsilon (percent_of (map->grid, counts[GW_OPEN]), 35, 3);
  for (int value = 0; value <= GW_MAX_DIGIT_TERRAIN; value++)
    g_assert_cmpint (percent_of (map->grid, counts[value]), >=, 4);
}

/* Some wall runs from border to border with one gap, which a winding maze of this size lacks. */
static gboolean
has_dividing_wall (const GwGrid *grid)
{
  for (int line = 2; line < grid->width - 1; line += 2)
  {
    int in_row = 0, in_column = 0;

    for (int i = 0; i < grid->width; i++)
    {
      in_row += gw_grid_row (grid, line)[i];
      in_column += gw_grid_row (grid, i)[line];
    }
    if (in_row == 1 || in_column == 1)
      return TRUE;
  }
  return FALSE;
}

static void
test_division_divides (void)
{
  g_autoptr (GwMap) divided = generate ("division", 101, 101, 1);
  g_autoptr (GwMap) winding = generate ("maze", 101, 101, 1);

  g_assert_true (has_dividing_wall (divided->grid));
  g_assert_false (has_dividing_wall (winding->grid));
}

/* The reference implementation's first numbers for this seed. */
static void
test_splitmix64 (void)
{
  GwRandom random = { 1234567 };

  g_assert_cmpuint (gw_random_next (&random), ==, G_GUINT64_CONSTANT (6457827717110365317));
  g_assert_cmpuint (gw_random_next (&random), ==, G_GUINT64_CONSTANT (3203168211198807973));
  g_assert_cmpuint (gw_random_next (&random), ==, G_GUINT64_CONSTANT (9817491932198370423));
}

static char *
fingerprint (const char *kind, guint32 seed)
{
  g_autoptr (GwMap) map = generate (kind, 200, 121, seed);
  g_autofree char *cells =
      g_compute_checksum_for_data (G_CHECKSUM_MD5, map->grid->cells, gw_grid_n_indices (map->grid));

  return g_strdup_printf ("%.12s %d,%d %d,%d", cells, map->starts.cells[0].x,
                          map->starts.cells[0].y, map->ends.cells[0].x, map->ends.cells[0].y);
}

/* Recorded, not derived: they say only that a seed which someone has noted still gives their map,
 * with this compiler and on this processor. */
static void
test_seeds_are_stable (void)
{
  static const char *const recorded[][2] = {
    { "maze", "016b227411d3 1,1 197,119" },      { "division", "af04772ddaa5 1,1 197,119" },
    { "rooms", "ac5320883cf6 7,3 195,114" },     { "scatter", "7ba0e788baec 21,13 180,108" },
    { "terrain", "433ba3879a42 54,32 171,103" },
  };

  g_assert_cmpuint (G_N_ELEMENTS (recorded), ==, gw_n_generators);
  for (gsize i = 0; i < G_N_ELEMENTS (recorded); i++)
  {
    g_autofree char *same = fingerprint (recorded[i][0], 7),
                    *other = fingerprint (recorded[i][0], 8);

    g_assert_cmpstr (same, ==, recorded[i][1]);
    g_assert_cmpstr (other, !=, same);
  }
}

static void
test_bad_size (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_generate (gw_generators[0], GW_MAX_SIDE + 1, 5, 1, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < gw_n_generators; i++)
  {
    g_autofree char *name = g_strconcat ("/generators/sizes/", gw_generators[i]->id, NULL);

    g_test_add_data_func (name, gw_generators[i]->id, test_sizes);
  }
  g_test_add_func ("/generators/scatter-density", test_scatter_density);
  g_test_add_func ("/generators/terrain-is-smooth", test_terrain_is_smooth);
  g_test_add_func ("/generators/division-divides", test_division_divides);
  g_test_add_func ("/generators/splitmix64", test_splitmix64);
  g_test_add_func ("/generators/seeds-are-stable", test_seeds_are_stable);
  g_test_add_func ("/generators/bad-size", test_bad_size);
  return g_test_run ();
}
