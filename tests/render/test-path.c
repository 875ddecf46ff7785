#include "picture.h"
#include "render/path-index.h"
#include "support/drawn-map.h"

static void
test_grows (void)
{
  g_autoptr (Picture) picture = picture_new (drawn_map ("S...E"), 500, 200);
  const GwPalette *palette = picture->palette;

  picture_search (picture, G_MAXUINT);
  picture->scene.path = gw_run_get_result (picture->run)->path;
  picture_paint (picture);
  g_assert_cmpuint (picture_count (picture, palette->path), ==, 0);

  picture->scene.path_moves = 1.5;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 1.95, 0.5), ==, palette->path);
  g_assert_cmphex (picture_at (picture, 1.5, 0.61), ==, palette->path_casing);
  g_assert_cmphex (picture_at (picture, 2.3, 0.5), !=, palette->path);

  picture->scene.path_moves = 99;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 3.9, 0.5), ==, palette->path);
  g_assert_cmphex (picture_at (picture, 0.78, 0.5), ==, palette->start);
  g_assert_cmphex (picture_at (picture, 4.22, 0.5), ==, palette->end);

  picture->scene.stale = TRUE;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 3.9, 0.5), ==, gw_palette_dim (palette, palette->path));
}

static Picture *
unmarked_picture (int side, GwPath *path)
{
  static const GwMarkers none = { 0 };
  Picture *picture = picture_new (gw_map_new_empty (side, side, NULL), 520, 520);

  picture->scene.starts = picture->scene.ends = &none;
  picture->scene.path = path;
  picture->scene.path_moves = path->n_cells;
  return picture;
}

static void
test_run_after_a_small_step_is_level (void)
{
  g_autoptr (GwPath) path = gw_path_try_new (900);
  g_autoptr (Picture) picture = NULL;

  for (int i = 0; i < 900; i++)
    gw_path_set (path, i, (GwPoint){ MAX (i - 3, 0), 500 + MIN (i, 3) });
  picture = unmarked_picture (1000, path);
  picture_paint (picture);
  for (int x = 40; x < 880; x++)
    for (int y = 496; y < 510; y++)
      g_assert_cmphex (picture_at (picture, x, y), ==, picture_at (picture, 880, y));
  g_assert_cmpuint (picture_count (picture, picture->palette->path), >, 350);
}

/* To and fro along every @gap-th row of a square of @side. */
static GwPath *
make_snake (int side, int gap)
{
  int lap = side - 1 + gap;
  GwPath *path = gw_path_try_new ((guint) (lap * (side / gap)));

  for (int i = 0; i < (int) path->n_cells; i++)
  {
    int row = i / lap, along = MIN (i % lap, side - 1);

    gw_path_set (path, i,
                 (GwPoint){ row % 2 ? side - 1 - along : along, row * gap + i % lap - along });
  }
  return path;
}

/* One painter goes through every way of drawing a path, so a cache that outlives its zoom fails. */
static void
test_long_path_at_every_zoom (void)
{
  static const double sizes[] = { 0.25, 0.27, 0.45, 0.9, 1.7, 2.6, 5, 12, 30, 0.25 };
  g_autoptr (GwPath) path = make_snake (2000, 40);
  g_autoptr (Picture) picture = unmarked_picture (2000, path);

  /* Ends in the middle of row 1000. */
  picture->scene.path_moves = 25 * 2039 + 999;
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
  {
    double size = sizes[i / 2], reach = 100 / size;

    picture->scale = 1 + (int) (i % 2);
    gw_viewport_fit (&picture->viewport);
    gw_viewport_zoom (&picture->viewport, size / picture->viewport.cell_size, 260, 260);
    picture_paint (picture);
    for (int pixel = 20; pixel < 100; pixel++)
      g_assert_cmphex (picture_at (picture, 1000 + pixel / size, 1000.5), ==,
                       picture->palette->path);
    g_assert_cmphex (picture_at (picture, 1000 - reach, 1000.5), !=, picture->palette->path);
    g_assert_cmpuint (picture_count (picture, picture->palette->path_casing), >, 100);
    if (size > 2)
      continue;
    g_assert_cmphex (picture_at (picture, 1000, 940), ==, picture->palette->open);
    g_assert_cmphex (picture_at (picture, 1000, 1040.5), ==, picture->palette->open);
  }
}

/* Only some cells of so long a path are indexed. */
static void
test_millions_of_cells (void)
{
  g_autoptr (GwPath) path = make_snake (4096, 4);
  g_autoptr (Picture) picture = unmarked_picture (4096, path);
  GwPathIndex index = { 0 };

  gw_path_index_set (&index, path);
  for (guint i = 1; i < path->n_cells; i++)
  {
    GwPoint cell = gw_path_get (path, i);

    g_assert_true (
        gw_box_overlaps (index.cells.bounds[(i - 1) / GW_PATH_CHUNK], gw_box_of_cell (cell)));
  }
  gw_path_index_set (&index, NULL);

  picture->scene.path_moves /= 2;
  picture_paint (picture);
  for (int x = 40; x < 4050; x += 4)
  {
    for (int y = 40; y < 2000; y += 4)
      g_assert_cmphex (picture_at (picture, x, y), ==, picture->palette->path);
    g_assert_cmphex (picture_at (picture, x, 2100), ==, picture->palette->open);
  }
}

static void
test_dense_path (void)
{
  g_autoptr (GwPath) dense = make_snake (100, 2);
  g_autoptr (GwPath) sparse = make_snake (100, 50);
  g_autoptr (Picture) picture = unmarked_picture (100, dense);

  picture_paint (picture);
  for (int y = 0; y < 100; y++)
    for (int x = 10; x < 490; x++)
      g_assert_cmphex (picture_at (picture, x / 5.0, y + 0.5), ==,
                       y % 2 ? picture->palette->open : picture->palette->path);
  picture->scene.path = sparse;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 50, 20.5), ==, picture->palette->open);
  g_assert_cmphex (picture_at (picture, 50, 50.5), ==, picture->palette->path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path/grows", test_grows);
  g_test_add_func ("/path/run-after-a-small-step-is-level", test_run_after_a_small_step_is_level);
  g_test_add_func ("/path/long-path-at-every-zoom", test_long_path_at_every_zoom);
  g_test_add_func ("/path/millions-of-cells", test_millions_of_cells);
  g_test_add_func ("/path/dense-path", test_dense_path);
  return g_test_run ();
}
