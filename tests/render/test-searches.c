#include "core/search/search.h"
#include "picture.h"
#include "render/block-cache.h"
#include "render/block-colours.h"
#include "support/drawn-map.h"

static Picture *
ruled_picture (GwMap *map, GwRule rule, const char *value, int width, int height)
{
  g_assert_true (gw_rules_set (&map->rules, rule, value, NULL));
  return picture_new (map, width, height);
}

static gboolean
is_green (guint32 colour)
{
  return (colour >> 16) > (colour & 0xff) + 16 && (colour >> 8 & 0xff) > (colour >> 16);
}

static gboolean
is_cyan (guint32 colour)
{
  return (colour & 0xff) > (colour >> 16) + 16 && (colour >> 8 & 0xff) > (colour >> 16);
}

/* In the left edge of a waiting cell's outline. */
static guint
count_gaps (const Picture *picture, int column)
{
  guint count = 0;

  for (int y = 30; y < 70; y += 2)
    count += picture_at (picture, column + 0.075, y / 100.0) != picture->palette->waiting;
  return count;
}

static void
test_two_sides (void)
{
  g_autoptr (Picture) picture =
      ruled_picture (drawn_map ("S.......E"), GW_RULE_BIDIRECTIONAL, "true", 9 * 60 + 76, 200);

  /* Each side has expanded three cells. */
  picture_search (picture, 6);
  for (int i = 0; i < 4; i++)
  {
    const GwPalette *palette = picture->palette = gw_palette_get (i & 1, i & 2);

    picture_paint (picture);
    g_assert_true (is_cyan (picture_at (picture, 2.5, 0.5)));
    g_assert_true (is_green (picture_at (picture, 6.5, 0.5)));
    g_assert_cmphex (picture_at (picture, 3.5, 0.5), ==, palette->waiting_fill);
    g_assert_cmphex (picture_at (picture, 4.5, 0.5), ==, palette->open);
    g_assert_cmphex (picture_at (picture, 5.5, 0.5), ==, palette->waiting_fill);
    /* Only the backward side has squares, and dashed outlines. */
    g_assert_cmphex (picture_at (picture, 2.25, 0.5), ==, picture_at (picture, 2.5, 0.5));
    g_assert_cmphex (picture_at (picture, 6.25, 0.5), !=, picture_at (picture, 6.5, 0.5));
    g_assert_cmpuint (count_gaps (picture, 3), ==, 0);
    g_assert_cmpuint (count_gaps (picture, 5), >, 3);
  }
}

static void
test_two_frontiers_from_afar (void)
{
  g_autoptr (Picture) picture =
      ruled_picture (gw_map_new_empty (1000, 1000, NULL), GW_RULE_BIDIRECTIONAL, "true", 326, 298);

  /* A block is one pixel, and each frontier a diamond 50 blocks across each side. */
  for (guint ring = 200; ring < 204; ring++)
  {
    picture_search (picture, 4 * ring * (ring + 1));
    picture_paint (picture);
    g_assert_cmpuint (picture_count (picture, picture->palette->waiting), >=, 380);
    g_assert_cmpuint (picture_count (picture, picture->palette->waiting), <, 900);
    g_assert_true (is_cyan (picture_at (picture, 350, 250)));
    g_assert_true (is_green (picture_at (picture, 650, 750)));
  }
}

static void
test_jumps (void)
{
  g_autoptr (Picture) picture = ruled_picture (drawn_map ("S......\n.......\n.......\n......E"),
                                               GW_RULE_ALGORITHM, "jps", 500, 300);
  guint32 jump = picture->palette->jump;
  g_autoptr (GwSearch) search = NULL;

  /* The first step jumps to 3,3, and the second from there to the end. */
  picture_search (picture, 2);
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 1.5, 1.5), ==, jump);
  g_assert_cmphex (picture_at (picture, 5, 3.5), ==, jump);
  g_assert_cmphex (picture_at (picture, 3.5, 0.5), ==, picture->palette->open);

  picture_search (picture, 1);
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 1.5, 1.5), ==, jump);
  g_assert_cmphex (picture_at (picture, 4.5, 3.5), ==, picture->palette->open);

  /* One search answers two queries in the same trace. */
  search = gw_search_new (picture->map->grid, &picture->map->rules, NULL);
  picture->scene.trace = gw_search_get_trace (search);
  for (int y = 3; y >= 0; y -= 3)
  {
    picture->map->ends.cells[0] = (GwPoint){ 6, y };
    gw_search_begin (search, picture->scene.starts, picture->scene.ends);
    gw_search_finish (search);
    picture_paint (picture);
  }
  g_assert_cmphex (picture_at (picture, 1.5, 1.5), ==, picture->palette->open);
  g_assert_cmphex (picture_at (picture, 3.5, 0.5), ==, jump);

  picture->scene.stale = TRUE;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 3.5, 0.5), ==, gw_palette_dim (picture->palette, jump));
}

static void
test_jump_points_from_afar (void)
{
  g_autoptr (Picture) picture =
      ruled_picture (gw_map_new_empty (1000, 1000, NULL), GW_RULE_ALGORITHM, "jps", 326, 298);

  /* The one jump point, 503,503, is the cell that its block is sampled at. */
  picture->map->ends.cells[0] = (GwPoint){ 900, 503 };
  picture_search (picture, 1);
  picture_paint (picture);
  g_assert_cmpuint (picture_count (picture, picture->palette->waiting), >=, 9);
  picture_search (picture, 2);
  picture_paint (picture);
  g_assert_cmpuint (picture_count (picture, picture->palette->waiting), ==, 0);
  g_assert_cmpuint (picture_count (picture, picture->palette->visited_far), >=, 9);
}

/* Read from the blocks, since the dots of recent jump points would hide it. */
static void
test_no_frontier_round_jump_points (void)
{
  g_autoptr (Picture) picture =
      ruled_picture (drawn_map ("......\n.S...E"), GW_RULE_ALGORITHM, "jps", 99, 99);
  g_autoptr (GwBlockCache) block_cache = gw_block_cache_new ();
  GwFrame frame = { .block_cache = block_cache,
                    .scene = &picture->scene,
                    .palette = picture->palette };
  g_autoptr (GwBlockColours) blocks = NULL;
  guint32 colours[3];

  picture_search (picture, 1);
  blocks = gw_block_colours_new (&frame, 2, (GwBox){ 0, 0, 3, 1 });
  gw_block_colours_read_row (blocks, 0, colours);
  g_assert_true (is_cyan (colours[0]));
  g_assert_cmphex (colours[1], ==, picture->palette->open);
  g_assert_cmphex (colours[2], ==, picture->palette->waiting);
}

static GBytes *
paint_to_bytes (Picture *picture)
{
  picture_paint (picture);
  return g_bytes_new (cairo_image_surface_get_data (picture->image),
                      (gsize) cairo_image_surface_get_stride (picture->image)
                          * (gsize) cairo_image_surface_get_height (picture->image));
}

static void
build_random_wall (Picture *picture)
{
  GwMap *map = picture->map;
  GwPoint corner = { g_test_rand_int_range (0, 660), 2 * g_test_rand_int_range (0, 200) };

  g_assert_true (gw_grid_make_writable (&map->grid, NULL));
  for (int x = 0; x < 40; x++)
    gw_grid_set (map->grid, (GwPoint){ corner.x + x, corner.y }, GW_WALL);
  picture->scene.grid = map->grid;
  g_clear_pointer (&picture->run, gw_run_unref);
}

static void
assert_paints_as_if_new (Picture *picture)
{
  GwPainter *used = picture->painter;
  g_autoptr (GwPainter) fresh = gw_painter_new ();
  g_autoptr (GBytes) remembered = paint_to_bytes (picture);

  picture->painter = fresh;

  g_autoptr (GBytes) expected = paint_to_bytes (picture);

  picture->painter = used;
  g_assert_true (g_bytes_equal (remembered, expected));
}

static void
test_painter_remembers_nothing_wrong (gconstpointer algorithm)
{
  /* The markers are on odd rows, and the walls on even ones. */
  g_autoptr (Picture) picture =
      ruled_picture (gw_map_new_empty (700, 420, NULL), GW_RULE_ALGORITHM, algorithm, 216, 128);

  for (int i = 0; i < 40; i++)
  {
    if (i % 4 == 1)
      build_random_wall (picture);
    else if (i % 4 == 2)
      gw_viewport_pan (&picture->viewport, g_test_rand_int_range (-99, 99), 7);
    else if (i % 8 == 3)
      gw_viewport_zoom (&picture->viewport, 1.3, 80, 50);
    picture_search (picture, (guint) g_test_rand_int_range (1, 200000));
    assert_paints_as_if_new (picture);
  }
}

/* The window paints a search while it is still being computed. */
static void
test_growing_search (void)
{
  g_autoptr (Picture) picture =
      ruled_picture (gw_map_new_empty (700, 420, NULL), GW_RULE_ALGORITHM, "dijkstra", 216, 128);
  g_autoptr (GwSearch) search = gw_search_new (picture->map->grid, &picture->map->rules, NULL);

  gw_search_begin (search, &picture->map->starts, &picture->map->ends);
  picture->scene.trace = gw_search_get_trace (search);
  for (int i = 0; i < 20; i++)
  {
    gw_search_advance (search, 1000);
    picture->scene.step = gw_trace_get_steps (picture->scene.trace);
    assert_paints_as_if_new (picture);
  }
}

/* Under the sanitisers, this checks the clipping of every line, dot and digit. */
static void
test_any_view (void)
{
  for (int i = 0; i < 60; i++)
  {
    GwMap *map = gw_map_new_empty (60, 60, NULL);
    g_autoptr (Picture) picture =
        i % 2 ? ruled_picture (map, GW_RULE_ALGORITHM, "jps", 200, 150)
              : ruled_picture (map, GW_RULE_BIDIRECTIONAL, "true", 200, 150);

    for (int n = 0; n < 300; n++)
      gw_grid_set (map->grid,
                   (GwPoint){ 2 * g_test_rand_int_range (0, 30), g_test_rand_int_range (0, 60) },
                   i % 2 ? GW_WALL : 7);
    picture->scale = g_test_rand_int_range (4, 9) / 4.0;
    picture_search (picture, (guint) g_test_rand_int_range (0, 2000));
    gw_viewport_zoom (&picture->viewport, g_test_rand_double_range (0, 30), 50, 50);
    gw_viewport_pan (&picture->viewport, g_test_rand_double_range (-999, 999),
                     g_test_rand_double_range (-999, 999));
    picture_paint (picture);
    g_assert_cmphex (picture_at (picture, (100 - picture->viewport.x) / picture->viewport.cell_size,
                                 (75 - picture->viewport.y) / picture->viewport.cell_size),
                     !=, UNPAINTED);
  }
}

/* Sums up the top right corner of a cell, and counts its dark pixels. */
static guint32
read_corner (const Picture *picture, int column, int row, guint *n_dark)
{
  guint32 sum = 0;

  *n_dark = 0;
  for (int y = 2; y < 20; y++)
    for (int x = 80; x < 95; x++)
    {
      guint32 colour = picture_at (picture, column + (x + 0.5) / 96, row + (y + 0.5) / 96);

      sum = sum * 31 + colour;
      *n_dark += colour >> 16 < 0xa0;
    }
  return sum;
}

static void
test_cost_digits (void)
{
  g_autoptr (Picture) picture =
      ruled_picture (drawn_map ("##E.\n#2#3\nS##2"), GW_RULE_DIAGONALS, "always", 4 * 96 + 76, 400);
  guint32 two;
  guint n_dark;

  picture_paint (picture);
  two = read_corner (picture, 1, 1, &n_dark);
  g_assert_cmpuint (n_dark, >, 20);
  g_assert_cmphex (read_corner (picture, 3, 2, &n_dark), ==, two);
  g_assert_cmphex (read_corner (picture, 3, 1, &n_dark), !=, two);
  read_corner (picture, 3, 0, &n_dark);
  g_assert_cmpuint (n_dark, ==, 0);

  /* Neither the search nor a path through that corner hides it. */
  picture_search (picture, G_MAXUINT);
  picture->scene.path = gw_run_get_result (picture->run)->path;
  picture->scene.path_moves = 2;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 1.5, 1.5), ==, picture->palette->path);
  g_assert_cmphex (read_corner (picture, 1, 1, &n_dark), ==, two);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/searches/two-sides", test_two_sides);
  g_test_add_func ("/searches/two-frontiers-from-afar", test_two_frontiers_from_afar);
  g_test_add_func ("/searches/jumps", test_jumps);
  g_test_add_func ("/searches/jump-points-from-afar", test_jump_points_from_afar);
  g_test_add_func ("/searches/no-frontier-round-jump-points", test_no_frontier_round_jump_points);
  g_test_add_data_func ("/searches/reused-painter/bfs", "bfs",
                        test_painter_remembers_nothing_wrong);
  g_test_add_data_func ("/searches/reused-painter/jps", "jps",
                        test_painter_remembers_nothing_wrong);
  g_test_add_func ("/searches/reused-painter/growing", test_growing_search);
  g_test_add_func ("/searches/any-view", test_any_view);
  g_test_add_func ("/searches/cost-digits", test_cost_digits);
  return g_test_run ();
}
