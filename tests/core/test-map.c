#include "random-case.h"
#include "reference.h"
#include "support/drawn-map.h"

static GwMap *
placed (const char *rows)
{
  GwMap *map = drawn_map (rows);

  g_assert_true (gw_map_place_missing_markers (map, NULL));
  return map;
}

static void
test_empty (void)
{
  g_autoptr (GwMap) map = gw_map_new_empty (20, 8, NULL);
  g_autoptr (GwMap) dot = gw_map_new_empty (1, 1, NULL);

  assert_point (map->starts.cells[0], 5, 2);
  assert_point (map->ends.cells[0], 15, 6);
  g_assert_cmpuint (gw_grid_n_open (map->grid), ==, 160);
  assert_point (dot->starts.cells[0], 0, 0);
  assert_point (dot->ends.cells[0], 0, 0);
  g_assert_null (gw_map_new_empty (0, 8, NULL));
}

static void
test_copy (void)
{
  g_autoptr (GwMap) map = drawn_map ("S.E");
  g_autoptr (GwMap) copy = NULL;

  g_hash_table_insert (map->title, g_strdup ("C"), g_strdup ("Corridor"));
  g_assert_true (gw_rules_set (&map->rules, GW_RULE_TIES, "newest", NULL));
  copy = gw_map_copy (map);
  g_assert_true (copy->grid == map->grid);
  g_clear_pointer (&map, gw_map_free);

  assert_point (copy->ends.cells[0], 2, 0);
  g_assert_cmpint (copy->rules.ties.place, ==, GW_TIES_NEWEST);
  g_assert_cmpstr (gw_map_get_title (copy), ==, "Corridor");
  g_assert_null (gw_map_get_note (copy));
}

static void
test_title_in_the_users_language (void)
{
  g_autoptr (GwMap) map = drawn_map ("SE");

  g_hash_table_insert (map->title, g_strdup ("C"), g_strdup ("Maze"));
  g_hash_table_insert (map->title, g_strdup ("fr"), g_strdup ("Labyrinthe"));
  g_setenv ("LANGUAGE", "fr_CA", TRUE);
  g_assert_cmpstr (gw_map_get_title (map), ==, "Labyrinthe");
  g_setenv ("LANGUAGE", "de", TRUE);
  g_assert_cmpstr (gw_map_get_title (map), ==, "Maze");
  g_unsetenv ("LANGUAGE");
}

static void
test_given_markers_stay (void)
{
  g_autoptr (GwMap) both = placed (".S#E.");
  g_autoptr (GwMap) start = placed (".S...#......");
  g_autoptr (GwMap) end = placed ("......#...E.");

  assert_point (both->starts.cells[0], 1, 0);
  assert_point (both->ends.cells[0], 3, 0);
  assert_point (start->starts.cells[0], 1, 0);
  assert_point (start->ends.cells[0], 4, 0);
  assert_point (end->starts.cells[0], 7, 0);
  assert_point (end->ends.cells[0], 10, 0);
}

static void
test_markers_avoid_pockets (void)
{
  g_autoptr (GwMap) map = placed ("..#......#.");

  g_assert_cmpint (MIN (map->starts.cells[0].x, map->ends.cells[0].x), ==, 3);
  g_assert_cmpint (MAX (map->starts.cells[0].x, map->ends.cells[0].x), ==, 8);
}

static void
test_markers_on_solid_wall (void)
{
  g_autoptr (GwMap) map = drawn_map ("##\n##");
  g_autoptr (GwMap) earlier = gw_map_copy (map);

  g_assert_true (gw_map_place_missing_markers (map, NULL));
  assert_point (map->starts.cells[0], 0, 0);
  assert_point (map->ends.cells[0], 0, 0);
  g_assert_cmpuint (gw_grid_get (map->grid, map->starts.cells[0]), ==, GW_OPEN);
  g_assert_cmpuint (gw_grid_n_open (earlier->grid), ==, 0);
}

static void
test_markers_are_connected (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 600; i++)
  {
    g_autoptr (GwMap) map = random_map (random, &(Variant){ gw_algorithms[0] }, 1, 12);

    describe_on_failure (map);
    if (i % 3 != 0)
      map->starts.count = 0;
    if (i % 3 != 1)
      map->ends.count = 0;
    g_assert_true (gw_map_place_missing_markers (map, NULL));
    g_assert_cmpuint (gw_grid_get (map->grid, map->starts.cells[0]), !=, GW_WALL);
    g_assert_cmpuint (reference_least_cost (map->grid, &map->rules, &map->starts, &map->ends), !=,
                      G_MAXUINT64);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/empty", test_empty);
  g_test_add_func ("/map/copy", test_copy);
  g_test_add_func ("/map/title-in-the-users-language", test_title_in_the_users_language);
  g_test_add_func ("/map/markers/given-ones-stay", test_given_markers_stay);
  g_test_add_func ("/map/markers/avoid-pockets", test_markers_avoid_pockets);
  g_test_add_func ("/map/markers/solid-wall", test_markers_on_solid_wall);
  g_test_add_func ("/map/markers/connected", test_markers_are_connected);
  return g_test_run ();
}
