#include "picture.h"
#include "support/drawn-map.h"

#include <math.h>

static Picture *
empty_picture (int columns, int rows)
{
  return picture_new (gw_map_new_empty (columns, rows, NULL), 640, 480);
}

static void
test_map (void)
{
  g_autoptr (Picture) picture = picture_new (drawn_map ("S.#\n#.E"), 400, 300);

  for (int i = 0; i < 12; i++)
  {
    const GwPalette *palette = picture->palette = gw_palette_get (i & 1, i & 2);

    picture->scale = (double[]){ 1, 1.25, 2 }[i / 4];
    picture_paint (picture);
    g_assert_cmphex (picture_at (picture, 1.5, 0.5), ==, palette->open);
    g_assert_cmphex (picture_at (picture, 2.05, 0.95), ==, palette->wall);
    g_assert_cmphex (picture_at (picture, 0.95, 1.05), ==, palette->wall);
    g_assert_cmphex (picture_at (picture, 0.22, 0.5), ==, palette->start);
    g_assert_cmphex (picture_at (picture, 3.02, 1), ==, UNPAINTED);
    /* Only the square reaches its corner. */
    g_assert_cmphex (picture_at (picture, 2.22, 1.22), ==, palette->end);
    g_assert_cmphex (picture_at (picture, 0.22, 0.22), !=, palette->start);
  }
}

/* Cells too small for grid lines have only their own colours, and are all of one width. */
static void
test_small_cells_are_sharp_at_any_scale (void)
{
  static const double scales[] = { 1.25, 4.0 / 3, 1.4, 1.5, 1.75, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
  {
    g_autoptr (Picture) picture = empty_picture (101, 101);
    GwViewport *view = &picture->viewport;

    for (int x = 1; x < 101; x += 2)
      gw_grid_set (picture->map->grid, (GwPoint){ x, 50 }, GW_WALL);
    gw_viewport_set_scale (view, picture->scale = scales[i]);
    for (int zooms = 0; zooms < 4; zooms++, gw_viewport_zoom (view, 1.17, 320, 240))
    {
      int size = (int) lround (view->cell_size * view->scale);
      int left = (int) lround (view->x * view->scale);
      int y = (int) ((view->y + 50.5 * view->cell_size) * view->scale);

      picture_paint (picture);
      for (int x = 30 * size; x < 70 * size; x++)
        g_assert_cmphex (picture_pixel (picture, left + x, y), ==,
                         x / size % 2 ? picture->palette->wall : picture->palette->open);
    }
  }
}

static void
test_search (void)
{
  g_autoptr (Picture) picture = picture_new (drawn_map ("S.....E"), 640, 200);
  const GwPalette *palette = picture->palette;
  guint32 first;

  picture_search (picture, 3);
  picture_paint (picture);
  first = picture_at (picture, 1.5, 0.5);
  g_assert_cmphex (first, !=, palette->open);
  g_assert_cmphex (first, !=, picture_at (picture, 2.5, 0.5));
  g_assert_cmphex (picture_at (picture, 3.5, 0.5), ==, palette->waiting_fill);
  g_assert_cmphex (picture_at (picture, 3.08, 0.5), ==, palette->waiting);
  g_assert_cmphex (picture_at (picture, 4.5, 0.5), ==, palette->open);

  picture_search (picture, 5);
  picture->scene.mark_step = TRUE;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 1.5, 0.5), ==, first);
  g_assert_cmphex (picture_at (picture, 4.5, 0), ==, palette->ink);

  /* A wall drawn since the search shows at once, and at full strength. */
  g_assert_true (gw_grid_make_writable (&picture->map->grid, NULL));
  gw_grid_set (picture->map->grid, (GwPoint){ 2, 0 }, GW_WALL);
  picture->scene.grid = picture->map->grid;
  picture->scene.stale = TRUE;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 1.5, 0.5), >, first);
  g_assert_cmphex (picture_at (picture, 1.5, 0.5), !=, palette->open);
  g_assert_cmphex (picture_at (picture, 2.5, 0.5), ==, palette->wall);
}

static void
test_terrain (void)
{
  g_autoptr (Picture) plain = picture_new (drawn_map ("S.E"), 400, 200);
  g_autoptr (Picture) rough = picture_new (drawn_map ("S9E"), 400, 200);

  picture_search (plain, 3);
  picture_search (rough, 3);
  picture_paint (plain);
  picture_paint (rough);
  /* The wave is as pure on terrain as off it, and the terrain shows round the edge. */
  g_assert_cmphex (picture_at (rough, 1.5, 0.5), ==, picture_at (plain, 1.5, 0.5));
  g_assert_cmphex (picture_at (rough, 1.06, 0.5) >> 16, >, picture_at (rough, 1.06, 0.5) & 0xff);
  g_assert_cmphex (picture_at (plain, 1.06, 0.5), ==, picture_at (plain, 1.5, 0.5));
}

static void
test_only_what_was_added_is_solid (void)
{
  g_autoptr (Picture) picture = picture_new (drawn_map ("..S..E"), 640, 200);

  /* The second step takes the cell on the right, while the one on the left goes on waiting. */
  picture_search (picture, 2);
  picture->scene.mark_step = TRUE;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 4.5, 0.5), ==, picture->palette->waiting);
  g_assert_cmphex (picture_at (picture, 1.5, 0.5), ==, picture->palette->waiting_fill);
}

static void
test_the_ramp_never_turns_back (void)
{
  g_autoptr (Picture) picture = empty_picture (180, 3);
  guint32 last_red = picture->palette->visited_near >> 16;

  picture->scene.starts = picture->scene.ends = &(GwMarkers){ 0 };
  picture->map->starts.cells[0] = (GwPoint){ 0, 1 };
  picture->map->ends.cells[0] = (GwPoint){ 179, 1 };
  picture_search (picture, G_MAXUINT);
  picture_paint (picture);
  for (int x = 1; x < 179; x++)
  {
    guint32 red = picture_at (picture, x + 0.5, 1.5) >> 16;

    g_assert_cmpuint (red, <=, last_red);
    last_red = red;
  }
  g_assert_cmpuint (last_red + 80, <, picture->palette->visited_near >> 16);
}

/* Breadth-first rings are diamonds, so a contour cuts the corners of a cell that face the start and
 * face away from it. Depth-first search has no rings. */
static void
test_contours (void)
{
  for (int has_rings = 0; has_rings < 2; has_rings++)
  {
    GwMap *map = drawn_map ("S...\n....\n...#\n..#E");
    g_autoptr (Picture) picture = NULL;

    g_assert_true (gw_rules_set (&map->rules, GW_RULE_ALGORITHM, has_rings ? "bfs" : "dfs", NULL));
    picture = picture_new (map, 640, 480);
    picture_search (picture, G_MAXUINT);
    picture_paint (picture);
    g_assert_cmpint (picture_at (picture, 1.25, 1.25) != picture_at (picture, 1.5, 1.5), ==,
                     has_rings);
    g_assert_cmpint (picture_at (picture, 1.75, 1.75) != picture_at (picture, 1.5, 1.5), ==,
                     has_rings);
    g_assert_cmphex (picture_at (picture, 1.75, 1.25), ==, picture_at (picture, 1.5, 1.5));
  }
}

static void
test_markers_always_show (void)
{
  static const GwPoint sizes[] = { { 1, 1 }, { 20, 20 }, { 1, 4096 }, { 4096, 1 }, { 1001, 999 } };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
  {
    g_autoptr (Picture) picture = empty_picture (sizes[i / 2].x, sizes[i / 2].y);

    if (i % 2)
      picture->scene.ends = picture->scene.starts;
    picture_paint (picture);
    g_assert_cmpuint (picture_count (picture, picture->palette->start), >, 40);
    g_assert_cmpuint (picture_count (picture, picture->palette->end), >, 40);
    g_assert_cmpuint (picture_count (picture, picture->palette->open), >, 300);
  }
}

static void
test_pointer_and_cursor (void)
{
  g_autoptr (Picture) picture = picture_new (drawn_map ("S.#.E"), 500, 200);

  picture->scene.pointer = (GwPoint){ 2, 0 };
  picture->scene.cursor = (GwPoint){ 3, 0 };
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 2.5, 0.5), !=, picture->palette->wall);
  g_assert_cmphex (picture_at (picture, 3.1, 0), ==, picture->palette->cursor);
  picture->scene.pointer = picture->scene.cursor = (GwPoint){ 5, 0 };
  picture_paint (picture);
  g_assert_cmpuint (picture_count (picture, picture->palette->cursor), ==, 0);
  g_assert_cmphex (picture_at (picture, 5.2, 0.5), ==, UNPAINTED);
}

/* Stripes one cell wide are an even grey from afar, and the search shows between them. */
static void
test_no_moire (void)
{
  for (int size = 90; size < 600; size += 97)
  {
    g_autoptr (Picture) picture =
        picture_new (gw_map_new_empty (601, 601, NULL), size + 56, size + 28);
    guint32 grey = gw_colour_mix (picture->palette->open, picture->palette->wall, GW_MIX_ALL / 2);

    for (int y = 1; y < 601; y++)
      for (int x = 1; x < 601; x += 2)
        gw_grid_set (picture->map->grid, (GwPoint){ x, y }, GW_WALL);
    picture_paint (picture);
    for (int x = 30; x < 570; x++)
      g_assert_cmphex (picture_at (picture, x, 300), ==, grey);
    picture_search (picture, G_MAXUINT);
    picture_paint (picture);
    for (int x = 30; x < 400; x++)
      g_assert_cmphex (picture_at (picture, x, 300), !=, grey);
  }
}

static void
test_frontier_from_afar (void)
{
  g_autoptr (Picture) picture = picture_new (gw_map_new_empty (1000, 1000, NULL), 326, 298);

  /* A block is one pixel, and the frontier a diamond 200 cells across each side. */
  for (guint ring = 200; ring < 204; ring++)
  {
    picture_search (picture, 2 * ring * (ring + 1));
    picture_paint (picture);
    g_assert_cmpuint (picture_count (picture, picture->palette->waiting), >=, 190);
    g_assert_cmpuint (picture_count (picture, picture->palette->waiting), <, 450);
  }
}

static void
test_coordinates_stay_in_view (void)
{
  g_autoptr (Picture) picture = empty_picture (500, 500);
  guint inked = 0;

  /* First with cells smaller than a pixel, and then with the map's edge out of view. */
  for (int i = 0; i < 2; i++, inked = 0)
  {
    gw_viewport_zoom (&picture->viewport, i == 0 ? 1 : 40, 320, 240);
    picture_paint (picture);
    for (int y = 0; y < GW_RULER_HEIGHT; y++)
      for (int x = 0; x < 640; x++)
        inked += picture_pixel (picture, x, y) >> 16 < 0xb0;
    g_assert_cmpuint (inked, >, 100);
  }
}

/* Under the sanitisers, this also checks every edge of every buffer. */
static void
test_any_view (void)
{
  for (int i = 0; i < 150; i++)
  {
    g_autoptr (Picture) picture = picture_new (
        gw_map_new_empty (g_test_rand_int_range (1, 200), g_test_rand_int_range (1, 200), NULL),
        i < 4 ? i : g_test_rand_int_range (0, 300), i < 4 ? i : g_test_rand_int_range (0, 300));

    picture->scale = g_test_rand_int_range (4, 9) / 4.0;
    picture_search (picture, (guint) g_test_rand_int_range (0, 9000));
    picture->scene.path = gw_run_get_result (picture->run)->path;
    picture->scene.path_moves = g_test_rand_double_range (0, 300);
    picture->scene.mark_step = TRUE;
    gw_viewport_zoom (&picture->viewport, g_test_rand_double_range (0, i % 2 ? 3 : 40), 50, 50);
    gw_viewport_pan (&picture->viewport, g_test_rand_double_range (-999, 999),
                     g_test_rand_double_range (-999, 999));
    picture_paint (picture);
    if (picture->viewport.width > 80 && picture->viewport.height > 80)
      g_assert_cmpuint (picture_count (picture, UNPAINTED), <,
                        (guint) cairo_image_surface_get_width (picture->image)
                            * (guint) cairo_image_surface_get_height (picture->image));
  }
}

static GBytes *
paint_rulers (const char *coordinates)
{
  GwMap *map = gw_map_new_empty (4, 4, NULL);

  g_assert_true (gw_rules_set (&map->rules, GW_RULE_COORDINATES, coordinates, NULL));

  g_autoptr (Picture) picture = picture_new (map, 200, 200);

  picture_paint (picture);
  return g_bytes_new (cairo_image_surface_get_data (picture->image),
                      (gsize) cairo_image_surface_get_stride (picture->image) * 200);
}

/* Only (x, y) and (row, column) number the map alike. */
static void
test_rulers_follow_coordinates (void)
{
  g_autoptr (GBytes) usual = paint_rulers ("x-y");

  for (const char *const *value = gw_rule_get_choices (GW_RULE_COORDINATES) + 1; *value != NULL;
       value++)
  {
    g_autoptr (GBytes) other = paint_rulers (*value);

    g_assert_cmpint (g_bytes_equal (usual, other), ==, g_str_equal (*value, "row-column"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/map", test_map);
  g_test_add_func ("/painter/small-cells-are-sharp-at-any-scale",
                   test_small_cells_are_sharp_at_any_scale);
  g_test_add_func ("/painter/search", test_search);
  g_test_add_func ("/painter/terrain", test_terrain);
  g_test_add_func ("/painter/only-what-was-added-is-solid", test_only_what_was_added_is_solid);
  g_test_add_func ("/painter/the-ramp-never-turns-back", test_the_ramp_never_turns_back);
  g_test_add_func ("/painter/contours", test_contours);
  g_test_add_func ("/painter/markers-always-show", test_markers_always_show);
  g_test_add_func ("/painter/pointer-and-cursor", test_pointer_and_cursor);
  g_test_add_func ("/painter/no-moire", test_no_moire);
  g_test_add_func ("/painter/frontier-from-afar", test_frontier_from_afar);
  g_test_add_func ("/painter/coordinates-stay-in-view", test_coordinates_stay_in_view);
  g_test_add_func ("/painter/any-view", test_any_view);
  g_test_add_func ("/painter/rulers-follow-coordinates", test_rulers_follow_coordinates);
  return g_test_run ();
}
