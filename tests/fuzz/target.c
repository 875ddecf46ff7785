#include "target.h"

#include "core/check/check-lanes.h"
#include "core/check/report.h"
#include "formats/cells/cell-list-reader.h"
#include "formats/readers/format.h"
#include "formats/readers/map-file.h"
#include "formats/readers/scenario-fit.h"
#include "formats/sheet/legend-notices.h"
#include "formats/sheet/legend-syntax.h"
#include "formats/writers/map-writers.h"
#include "support/drawn-map.h"
#include "support/read-map.h"

/* Writing a larger map back would only slow the fuzzer down. */
#define MOST_CELLS 10000

/* What follows this in an input is the file that the rest can name as "beside". */
#define DIVIDER "\n--beside--\n"

#define NAME_AND_ADDRESS(format) { #format, &(format) },
static const struct
{
  const char *name;
  const GwFormat *format;
} formats[] = { GW_FORMATS (NAME_AND_ADDRESS) };

static gboolean
is_for (const char *parser, GBytes *bytes)
{
  g_autofree char *name = g_strdelimit (g_strdup_printf ("gw_%s_format", parser), "-", '_');
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (formats)
         && !formats[i].format->recognise (gw_text_from_bytes (bytes)))
    i++;
  return g_str_equal (formats[i].name, name);
}

static void
check_outcome (gconstpointer result, const GError *error, const GPtrArray *notices)
{
  g_assert_true ((result == NULL) != (error == NULL));
  if (error != NULL)
    g_assert_true (*error->message != '\0' && g_utf8_validate (error->message, -1, NULL));
  for (guint i = 0; notices != NULL && i < notices->len; i++)
    g_assert_true (g_utf8_validate (notices->pdata[i], -1, NULL));
}

static void
check_round_trip (const GwMap *map, const GwMapWriter *writer)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GPtrArray) losses = gw_map_writer_list_losses (writer, map);
  g_autoptr (GBytes) written = NULL;
  g_autoptr (GwLoadedMap) back = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (writer->write (stream, map, NULL, NULL));
  g_assert_true (g_output_stream_close (stream, NULL, NULL));
  written = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  back = read_map_bytes (written, &error);
  if (losses->len > 0 && (error == NULL || error->code == GW_ERROR_AMBIGUOUS))
    return;
  g_assert_no_error (error);
  g_assert_true (gw_grid_equal (back->map->grid, map->grid));
  g_assert_true (gw_markers_equal (&back->map->starts, &map->starts));
  g_assert_true (gw_markers_equal (&back->map->ends, &map->ends));
  g_assert_cmpstr (gw_map_get_title (back->map), ==, gw_map_get_title (map));
  g_assert_cmpstr (gw_map_get_note (back->map), ==, gw_map_get_note (map));
}

static void
check_map (const GwMap *map)
{
  if (map->grid->width * map->grid->height > MOST_CELLS)
    return;
  for (guint i = 0; i < map->starts.count; i++)
    g_assert_cmpint (gw_grid_get (map->grid, map->starts.cells[i]), !=, GW_WALL);
  for (guint i = 0; i < map->ends.count; i++)
    g_assert_true (gw_grid_contains (map->grid, map->ends.cells[i]));
  for (guint i = 0; i < gw_n_map_writers; i++)
    check_round_trip (map, gw_map_writers[i]);
}

/* The input's last bytes do for the value of --walls and of --legend, and its size for the rest. */
static void
choose_by_input (GwChoices *choices, GBytes *bytes)
{
  static const int cell_pixels[] = { 0, GW_CELL_PIXELS_AUTO, 2, GW_CELL_PIXELS_ANY, 5 };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *tail = size > 8 ? g_utf8_make_valid (data + size - 8, 8) : g_strdup ("");

  choices->cell_pixels = cell_pixels[size % G_N_ELEMENTS (cell_pixels)];
  choices->has_terrain = size % 7 == 0;
  if (size % 3 == 0)
    gw_choices_parse_walls (choices, tail);
  else
    gw_choices_parse_legend (choices, tail, NULL);
  if (size % 4 == 1)
    choices->part.lines = (GwRange){ 1 + size % 3, 3 + size % 11 };
  if (size % 5 == 1)
    choices->part.columns = (GwRange){ 1 + size % 3, 3 + size % 7 };
  if (size % 11 < GW_N_SPLITS)
    choices->part.split = size % 11;
}

static void
check_sheet (GwLoadedMap *loaded, const GwChoices *choices)
{
  GwLegend legend;

  gw_legend_choose (&legend, loaded->sheet, choices);
  gw_legend_add_notices (&legend, loaded->sheet, choices, loaded->notices);
  loaded->map = gw_sheet_build_map (loaded->sheet, &legend, NULL);
  check_outcome (loaded->map, NULL, loaded->notices);
  check_map (loaded->map);
}

/* Each answer that a question about a text offers has to work. */
static void
check_candidates (const GwQuestion *question, GBytes *bytes)
{
  for (guint i = 0; question->kind == GW_ASKS_PART && i < question->candidates->len; i++)
  {
    g_autoptr (GwLoadedMap) loaded = gw_map_file_read (
        bytes, NULL, &g_array_index (question->candidates, GwChoices, i), NULL, NULL);

    g_assert_true (loaded != NULL && loaded->sheet != NULL);
  }
}

/* Returns the input up to the divider. The caller deletes *@beside, if it is set. */
static GBytes *
split_off_companion (GBytes *bytes, GFile **beside)
{
  gsize size, length = strlen (DIVIDER);
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GFileIOStream) stream = NULL;

  for (gsize at = 0; at + length <= size; at++)
    if (data[at] == *DIVIDER && memcmp (data + at, DIVIDER, length) == 0)
    {
      *beside = g_file_new_tmp (NULL, &stream, NULL);
      g_assert_true (
          g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)),
                                     data + at + length, size - at - length, NULL, NULL, NULL));
      return g_bytes_new (data, at);
    }
  return g_bytes_ref (bytes);
}

/* The input is placed outside the file system, so that no other name in it leads to a real file. */
static GwLoadedMap *
scan_with_choices (GBytes *bytes)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_uri (g_vfs_get_local (), "nowhere:///input");
  g_autoptr (GFile) beside = NULL;
  g_autoptr (GBytes) head = split_off_companion (bytes, &beside);
  g_auto (GwChoices) choices = { 0 };
  g_autoptr (GError) error = NULL;

  choose_by_input (&choices, bytes);
  if (beside != NULL)
    gw_choices_set_found_file (&choices, "beside", beside);

  GwLoadedMap *loaded = gw_map_file_read (head, file, &choices, NULL, &error);

  if (beside != NULL)
    g_file_delete (beside, NULL, NULL);
  check_outcome (loaded, error, loaded != NULL ? loaded->notices : NULL);
  if (loaded != NULL && loaded->sheet != NULL)
    check_sheet (loaded, &choices);
  else if (loaded != NULL)
    check_candidates (&loaded->question, head);
  return loaded;
}

static gboolean
try_map (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLoadedMap) loaded = read_map_bytes (bytes, &error);

  check_outcome (loaded, error, loaded != NULL ? loaded->notices : NULL);
  if (loaded != NULL)
    check_map (loaded->map);
  return loaded != NULL;
}

static gboolean
try_scenarios (GBytes *bytes)
{
  g_autoptr (GError) error = NULL, misfit = NULL;
  g_autoptr (GwScenarioFile) file = gw_scenario_file_read (bytes, &error);
  g_autoptr (GwLoadedMap) loaded = gw_loaded_map_new ();
  g_autoptr (GFile) map_file = g_file_new_for_path ("yard.map");

  loaded->map = gw_map_new_empty (8, 4, NULL);
  check_outcome (file, error, file != NULL ? file->notices : NULL);
  if (file != NULL && !gw_scenario_file_fit_map (file, loaded, map_file, &misfit))
    check_outcome (NULL, misfit, NULL);
  return file != NULL;
}

/* Whatever is read must also survive being checked, explained and recorded. */
static gboolean
try_cell_list (GBytes *bytes)
{
  static const char *const algorithms[] = { "bfs", "dfs", "dijkstra", "astar", "greedy" };
  gsize size = g_bytes_get_size (bytes);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwCellList) list = gw_cell_list_read (bytes, size % 3 == 0, NULL, &error);
  g_autoptr (GwMap) map = drawn_map ("S.3.\n.#..\n...E");

  check_outcome (list, error, NULL);
  if (list == NULL)
    return FALSE;
  g_assert_cmpuint (list->entries->len, >, 0);
  gw_rules_set (&map->rules, GW_RULE_ALGORITHM, algorithms[size % G_N_ELEMENTS (algorithms)], NULL);
  gw_rules_set (&map->rules, GW_RULE_DIAGONALS, size % 2 == 0 ? "both-open" : NULL, NULL);

  g_autoptr (GwCheck) check = gw_check_new (map, list, size % 3 == 0, NULL, NULL);
  g_auto (GwCheckReport) report = gw_check_report (check);
  g_auto (GwLaneList) lanes = { 0 };

  g_assert_true (g_utf8_validate (report.account, -1, NULL));
  g_assert_true (gw_check_record_lanes (check, &lanes, NULL, NULL));
  return TRUE;
}

gboolean
try_parser (const char *parser, GBytes *bytes)
{
  if (g_str_equal (parser, "scenario"))
    return try_scenarios (bytes);
  if (g_str_equal (parser, "cell-list"))
    return try_cell_list (bytes);
  if (!is_for (parser, bytes))
    return FALSE;

  g_autoptr (GwLoadedMap) chosen = scan_with_choices (bytes);

  if (chosen != NULL && (chosen->companions->len > 0 || chosen->question.kind == GW_ASKS_FILE))
    return chosen->sheet != NULL;
  return try_map (bytes);
}
