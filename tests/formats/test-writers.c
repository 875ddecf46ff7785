#include "base/error.h"
#include "core/generate/generator.h"
#include "formats/readers/map-file.h"
#include "formats/writers/map-writers.h"
#include "support/drawn-map.h"
#include "support/read-map.h"

#define RULES_LOST "The search rules are left out."
#define DIAGONALS_GAINED "The search rules are left out, and the map will open with diagonal moves."

static GBytes *
write_as (const char *name, const GwMap *map)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_assert_true (gw_map_writer_find (name, NULL)->write (stream, map, NULL, NULL));
  g_assert_true (g_output_stream_close (stream, NULL, NULL));
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static void
assert_written (const char *name, const GwMap *map, const char *wanted)
{
  g_autoptr (GBytes) bytes = write_as (name, map);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==, wanted);
}

static void
assert_losses (const char *name, const GwMap *map, const char *wanted)
{
  g_autoptr (GPtrArray) losses = gw_map_writer_list_losses (gw_map_writer_find (name, NULL), map);

  g_ptr_array_add (losses, NULL);

  g_autofree char *text = g_strjoinv (" ", (char **) losses->pdata);

  g_assert_cmpstr (text, ==, wanted);
}

static void
test_symbols (void)
{
  g_autoptr (GwMap) plain = drawn_map ("S#.\n..E"), hilly = drawn_map ("S#.\n29E");

  assert_written ("a.txt", hilly, "S#.\n29E\n");
  assert_written ("a.csv", plain, "S,1,0\n0,0,E\n");
  assert_written ("a.csv", hilly, "S,#,.\n2,9,E\n");
  assert_written ("a.map", hilly, "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
  assert_written ("a.gridwave", hilly,
                  "[Gridwave]\nversion=1\nstart=0,0\nend=2,1\n\n[Grid]\n.#.\n29.\n");
}

static void
test_lookup (void)
{
  static const char *const refused[] = { "map", "a.png", "a.txt.bak", "a.txt/b", "a.", "" };

  g_assert_cmpstr (gw_map_writer_find ("a.txt.CsV", NULL)->extension, ==, ".csv");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
  {
    g_autoptr (GError) error = NULL;

    g_assert_null (gw_map_writer_find (refused[i], &error));
    g_assert_error (error, GW_ERROR, GW_ERROR_INVALID);
  }
}

static void
test_lost_cells (void)
{
  g_autoptr (GwMap) map = drawn_map ("S57E");

  assert_losses (".txt", map, "");
  map->starts.cells[0].x = 1;
  map->ends.cells[0].x = 2;
  assert_written (".txt", map, ".SE.\n");
  assert_losses (".csv", map,
                 "The terrain under the start is left out, so that cell will cost 1. "
                 "The terrain under the end is left out, so that cell will cost 1.");
  map->starts.cells[0].x = map->ends.cells[0].x = 0;
  assert_written (".txt", map, "S57.\n");
  assert_losses (".txt", map, "The end is left out, because it is on the start’s cell.");
  assert_losses (".map", map,
                 "Terrain is written as open cells of cost 1. "
                 "The start and the end are left out. " DIAGONALS_GAINED);
  assert_losses (".gridwave", map, "");
}

static void
test_only_costs (void)
{
  g_autoptr (GwMap) map = drawn_map ("23\n45");

  assert_losses (".txt", map, "");
  assert_losses (".csv", map, "The table cannot say that its numbers are costs.");
}

static void
test_lost_settings (void)
{
  g_autoptr (GwMap) map = drawn_map (".#.");

  gw_rules_set (&map->rules, GW_RULE_ALGORITHM, "bfs", NULL);
  assert_losses (".txt", map, "");
  assert_losses (".map", map, DIAGONALS_GAINED);
  gw_rules_set (&map->rules, GW_RULE_DIAGONALS, "both-open", NULL);
  assert_losses (".txt", map, RULES_LOST);
  assert_losses (".map", map, "");

  gw_rules_set (&map->rules, GW_RULE_ALGORITHM, "dfs", NULL);
  gw_map_set_markers (map, GW_NOWHERE, (GwPoint){ 2, 0 });
  map->comparing = TRUE;
  g_hash_table_insert (map->title, g_strdup ("C"), g_strdup ("Yard"));
  g_hash_table_insert (map->note, g_strdup ("zh_CN"), g_strdup ("院子"));
  assert_losses (".map", map,
                 "The end is left out. " RULES_LOST " The comparison with a second search is left "
                 "out. The title is left out. The note is left out.");
  assert_losses (".gridwave", map, "");
}

static void
assert_reads_back (const char *extension, const GwMap *map)
{
  gboolean is_moving_ai = g_str_equal (extension, ".map");
  g_autoptr (GBytes) bytes = write_as (extension, map);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLoadedMap) loaded = read_map_bytes (bytes, &error);

  if (error != NULL)
    g_test_message ("%.*s", (int) MIN (g_bytes_get_size (bytes), 200),
                    (const char *) g_bytes_get_data (bytes, NULL));
  g_assert_no_error (error);
  g_assert_cmpuint (loaded->map->grid->n_walls, ==, map->grid->n_walls);
  if (!is_moving_ai || map->grid->n_terrain == 0)
    g_assert_true (gw_grid_equal (loaded->map->grid, map->grid));
  if (!is_moving_ai)
    assert_point (loaded->map->starts.cells[0], map->starts.cells[0].x, map->starts.cells[0].y);
  if (!is_moving_ai && !gw_point_equal (map->starts.cells[0], map->ends.cells[0]))
    assert_point (loaded->map->ends.cells[0], map->ends.cells[0].x, map->ends.cells[0].y);
}

static void
test_round_trip (gconstpointer extension)
{
  static const char *const drawn[] = {
    ".",      "#",    "5",      "..\n..",     "##\n##",     ".\n#\n.",       "SE", "S\nE", "23\n4.",
    "S9\n9E", "2\n3", "#2\n##", "##\n..\n##", "22\n#S\n.E", "32\n4S\n..\n.E"
  };
  static const GwPoint sizes[] = { { 1, 1 },   { 1, 9 },    { 9, 1 },   { 2, 2 },
                                   { 31, 20 }, { 4096, 2 }, { 2, 4096 } };

  for (gsize i = 0; i < G_N_ELEMENTS (drawn); i++)
  {
    g_autoptr (GwMap) map = drawn_map (drawn[i]);

    assert_reads_back (extension, map);
  }
  for (guint kind = 0; kind < gw_n_generators; kind++)
    for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GwMap) map = gw_generate (gw_generators[kind], sizes[i].x, sizes[i].y, 1, NULL);

      assert_reads_back (extension, map);
    }
}

static void
test_cancel (void)
{
  g_autoptr (GwMap) map = drawn_map ("S#E");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (guint i = 0; i < gw_n_map_writers; i++)
  {
    g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
    g_autoptr (GError) error = NULL;

    g_assert_false (gw_map_writers[i]->write (stream, map, &(GwJob){ cancellable }, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/writers/symbols", test_symbols);
  g_test_add_func ("/writers/lookup", test_lookup);
  g_test_add_func ("/writers/lost-cells", test_lost_cells);
  g_test_add_func ("/writers/only-costs", test_only_costs);
  g_test_add_func ("/writers/lost-settings", test_lost_settings);
  g_test_add_func ("/writers/cancel", test_cancel);
  for (guint i = 0; i < gw_n_map_writers; i++)
  {
    const char *extension = gw_map_writers[i]->extension;
    g_autofree char *name = g_strconcat ("/writers/round-trip/", extension + 1, NULL);

    g_test_add_data_func (name, extension, test_round_trip);
  }
  return g_test_run ();
}
