#include "picture.h"
#include "render/label-layout.h"
#include "render/shapes.h"
#include "support/drawn-map.h"

/* Breadth-first, it is expanded in this order:   1 2 4 6
 *                                                3 5 7 8 */
#define FIELD "S...\n...E"

static Picture *
searched (const char *rows, const char *algorithm, guint step, double cell_size)
{
  GwMap *map = drawn_map (rows);
  Picture *picture;

  g_assert_true (gw_rules_set (&map->rules, GW_RULE_ALGORITHM, algorithm, NULL));
  picture = picture_new (map, 600, 400);
  picture->viewport.cell_size = cell_size;
  picture->viewport.x = picture->viewport.y = 40;
  picture_search (picture, step);
  return picture;
}

/* Each label in turn, as “x,y:number(sum)”. */
static void
assert_labels (Picture *picture, GwNumbers numbers, const char *wanted)
{
  GwFrame frame = { .scene = &picture->scene,
                    .palette = picture->palette,
                    .scale = 1,
                    .logical_size = 60,
                    .cell_size = 60,
                    .cells = { 0, 0, picture->map->grid->width, picture->map->grid->height } };
  g_autoptr (GString) text = g_string_new (NULL);
  GwLabelLayout labels = { 0 };

  picture->scene.numbers = numbers;
  gw_label_layout_update (&labels, &frame);
  for (guint i = 0; i < labels.cells->len; i++)
  {
    const GwLabel *label = &g_array_index (labels.cells, GwLabel, i);

    g_string_append_printf (text, " %d,%d:%s", label->cell.x, label->cell.y, label->number);
    if (label->sum[0] != '\0')
      g_string_append_printf (text, "(%s)", label->sum);
  }
  gw_label_layout_clear (&labels);
  g_assert_cmpstr (g_strchug (text->str), ==, wanted);
}

static gboolean
is_dark (guint32 colour)
{
  return (colour >> 8 & 0xff) < 0x60;
}

/* The dark pixels in a box, given in cells, and half open. */
static guint
count_dark (const Picture *picture, double left, double top, double width, double height)
{
  double pixel = 1 / (picture->viewport.cell_size * picture->scale);
  guint count = 0;

  for (int y = 0; y * pixel < height; y++)
    for (int x = 0; x * pixel < width; x++)
      count += is_dark (picture_at (picture, left + (x + 0.5) * pixel, top + (y + 0.5) * pixel));
  return count;
}

static guint
count_number (const Picture *picture, int x, int y)
{
  return count_dark (picture, x + 0.41, y + 0.37, 0.18, 0.26);
}

static void
test_values (void)
{
  g_autoptr (Picture) bfs = searched (FIELD, "bfs", 3, 60);
  g_autoptr (Picture) dijkstra = searched ("S5.E", "dijkstra", 2, 60);
  g_autoptr (Picture) astar = searched ("S5.E", "astar", 2, 60);
  g_autoptr (Picture) greedy = searched ("S5.E", "greedy", 2, 60);

  assert_labels (bfs, GW_NUMBERS_NONE, "");
  assert_labels (bfs, GW_NUMBERS_DISTANCE, "0,0:0 1,0:1 2,0:2 0,1:1 1,1:2");
  assert_labels (bfs, GW_NUMBERS_ORDER, "0,0:1 1,0:2 2,0: 0,1:3 1,1:");
  assert_labels (dijkstra, GW_NUMBERS_SCORES, "0,0:0 1,0:5 2,0:6");
  assert_labels (astar, GW_NUMBERS_DISTANCE, "0,0:0 1,0:5 2,0:6");
  assert_labels (astar, GW_NUMBERS_SCORES, "0,0:3(0+3) 1,0:7(5+2) 2,0:7(6+1)");
  assert_labels (greedy, GW_NUMBERS_SCORES, "0,0:3 1,0:2 2,0:1");
}

/* One diagonal from the start and three from the end, f is 5.66, g 1.41 and h 4.24. */
static void
test_values_add_up (void)
{
  GwMap *map = drawn_map ("S#...\n#....\n.....\n.....\n....E");
  g_autoptr (Picture) picture = NULL;

  g_assert_true (gw_rules_set (&map->rules, GW_RULE_ALGORITHM, "astar", NULL));
  g_assert_true (gw_rules_set (&map->rules, GW_RULE_DIAGONALS, "always", NULL));
  picture = picture_new (map, 600, 400);
  picture_search (picture, 1);
  assert_labels (picture, GW_NUMBERS_SCORES, "0,0:5.7(0+5.7) 1,1:5.7(1.4+4.3)");
}

static void
test_markers_make_way (void)
{
  g_autoptr (Picture) picture = searched (FIELD, "bfs", 3, 100);

  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 0.25, 0.5), ==, picture->palette->start);
  picture->scene.numbers = GW_NUMBERS_DISTANCE;
  picture_paint (picture);
  g_assert_cmphex (picture_at (picture, 0.25, 0.5), !=, picture->palette->start);
  g_assert_cmphex (picture_at (picture, 0.26, 0.12), ==, picture->palette->start);
  g_assert_cmpuint (count_number (picture, 0, 0), >, 0);
  /* The end has not been reached, so it has no number to hide. */
  g_assert_cmphex (picture_at (picture, 3.25, 1.5), ==, picture->palette->end);
}

static void
test_from_both_ends (void)
{
  GwMap *map = drawn_map ("S.....E");
  g_autoptr (Picture) picture = NULL;

  g_assert_true (gw_rules_set (&map->rules, GW_RULE_BIDIRECTIONAL, "true", NULL));
  picture = picture_new (map, 600, 400);
  picture_search (picture, 4);
  assert_labels (picture, GW_NUMBERS_DISTANCE, "0,0:0 1,0:1 2,0:2 4,0:2 5,0:1 6,0:0");
}

static void
test_only_where_legible (void)
{
  for (int scale = 1; scale <= 2; scale++)
    for (int size = 12; size <= 60; size += 48)
    {
      g_autoptr (Picture) picture = searched (FIELD, "bfs", 3, size);

      picture->scale = scale;
      picture->scene.numbers = GW_NUMBERS_DISTANCE;
      picture_paint (picture);
      g_assert_cmpint (count_number (picture, 1, 0) > 0, ==, size == 60);
      g_assert_cmpuint (count_number (picture, 3, 0), ==, 0);
    }
}

static void
test_arrows (void)
{
  g_autoptr (Picture) picture = searched (FIELD, "bfs", 3, 100);

  /* Alone, an arrow is heavier at its head. */
  picture->scene.arrows = TRUE;
  picture_paint (picture);
  g_assert_cmpuint (count_dark (picture, 1.2, 0.2, 0.3, 0.6), >,
                    count_dark (picture, 1.5, 0.2, 0.3, 0.6));
  g_assert_cmpuint (count_dark (picture, 0.2, 1.2, 0.6, 0.3), >,
                    count_dark (picture, 0.2, 1.5, 0.6, 0.3));

  /* Beside a number, it is on the parent's side. */
  picture->scene.numbers = GW_NUMBERS_DISTANCE;
  picture_paint (picture);
  g_assert_true (is_dark (picture_at (picture, 1.07, 0.5)));
  g_assert_false (is_dark (picture_at (picture, 1.5, 0.07)));
  g_assert_true (is_dark (picture_at (picture, 0.5, 1.07)));
  g_assert_false (is_dark (picture_at (picture, 0.07, 1.5)));
}

/* Every pixel of a number that is solid without the line is solid with it, and no other is. */
static void
test_lines_hide_no_number (void)
{
  g_autoptr (Picture) plain = searched (FIELD, "bfs", G_MAXUINT, 100);
  g_autoptr (Picture) lined = searched (FIELD, "bfs", G_MAXUINT, 100);
  GwPath *path = gw_trace_route_to (lined->scene.trace, GW_FORWARD, (GwPoint){ 3, 0 }, 8, 9);

  plain->scene.numbers = lined->scene.numbers = GW_NUMBERS_DISTANCE;
  picture_paint (plain);
  lined->scene.path_moves = 3;
  for (int as_route = 0; as_route < 2; as_route++)
  {
    guint32 line =
        gw_ribbon_style (lined->palette, as_route ? lined->palette->route : lined->palette->path)
            .colour;
    guint solid = 0;

    lined->scene.path = as_route ? NULL : path;
    lined->scene.route = as_route ? path : NULL;
    picture_paint (lined);
    /* One ribbon, as wide between two cells as it is under their numbers. */
    for (int x = 15; x <= 25; x += 5)
    {
      g_assert_cmphex (picture_at (lined, x / 10.0, 0.27), ==, line);
      g_assert_cmphex (picture_at (lined, x / 10.0, 0.15), !=, line);
    }
    for (int y = 40 + 38; y < 40 + 62; y++)
      for (int x = 240 + 40; x < 240 + 60; x++)
      {
        g_assert_cmpint (picture_pixel (lined, x, y) == plain->palette->ink, ==,
                         picture_pixel (plain, x, y) == plain->palette->ink);
        solid += picture_pixel (lined, x, y) == plain->palette->ink;
      }
    g_assert_cmpuint (solid, >, 50);
  }
  gw_path_unref (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/labels/values", test_values);
  g_test_add_func ("/labels/values-add-up", test_values_add_up);
  g_test_add_func ("/labels/markers-make-way", test_markers_make_way);
  g_test_add_func ("/labels/from-both-ends", test_from_both_ends);
  g_test_add_func ("/labels/only-where-legible", test_only_where_legible);
  g_test_add_func ("/labels/arrows", test_arrows);
  g_test_add_func ("/labels/lines-hide-no-number", test_lines_hide_no_number);
  return g_test_run ();
}
