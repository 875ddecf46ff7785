#include <glib/gstdio.h>

#include "base/error.h"
#include "formats/readers/scenario-fit.h"
#include "support/drawn-map.h"
#include "support/patterns.h"
#include "support/read-map.h"
#include "support/scratch-folder.h"

#define VERSION "version 1\n"
#define ROW "0\tmaps/a.map\t4\t3\t0\t1\t3\t2\t3.5\n"
#define OLD_ROW "0\tmaps/a.map\t0\t1\t3\t2\t3.5\n"

typedef struct
{
  const char *name, *text;
  const char *message; /* a pattern for the error or the first notice */
} Example;

/* Each holds the one query of ROW. */
static const Example accepted[] = {
  { "tabs", VERSION ROW },
  { "spaces", "Version 1.0\n 0  maps/a.map 4 3 0 1 3 2 3.50" },
  { "windows", "\xEF\xBB\xBFversion 1\r\n\r\n0\tmaps\\a.map\t4\t3\t0\t1\t3\t2\t3.5\r\n\r\n" },
  { "commas", "version,1,,\n0,\"maps/a.map\",4,3,0,1,3,2,3.5\n,,,\n" },
  { "semicolons", "version 1;;\n0;maps/a.map;4;3;0;1;3;2;3,5\n" },
  { "title", "My queries\n" VERSION ROW, "Line 1 was left out*" },
  { "title-names-map", "1 a.map query that we made in class\n" VERSION ROW,
    "Line 1 was left out*" },
  { "headings", VERSION "bucket map w h x y x y length\n" ROW, "Line 2 was left out*" },
  { "footer", VERSION ROW "Made in class 4\n", "Line 3 was left out*" },
};

/* The same query, with no size. */
static const Example sizeless[] = {
  { "no-heading", OLD_ROW },
  { "version-0", "version 0.0\n" OLD_ROW },
  { "commas", "0,maps/a.map,0,1,3,2,3.5\r\n" },
  { "title", "My queries\n" OLD_ROW, "Line 1 was left out*" },
  { "saved-again", VERSION "0 maps/a.map -1 -1 0 1 3 2 3.5" },
};

static const Example refused[] = {
  { "version-0-with-size", "version 0\n" ROW, "Line 2: *seven fields*" },
  { "version-0-damaged", "0 maps/a.map 0 1 3\n" OLD_ROW, "Line 1: *seven fields*" },
  { "version-1-without-size", VERSION OLD_ROW, "Line 2: *nine fields*" },
  { "version-between", "version 0.5\n" ROW, "Line 1: *version 0.5*" },
  { "empty", "", "*empty*" },
  { "no-version", ROW, "Line 1: *“version 1”*" },
  { "newer", "version 2\n" ROW, "Line 1: *version 2*" },
  { "no-queries", VERSION, "*before its first query*" },
  { "cut-short", VERSION ROW "0\tmaps/a.map\t4", "Line 3: *nine fields*" },
  { "no-bucket", VERSION ROW "a.map 4 3 0 1 3 2 3.5", "Line 3: *nine fields*" },
  { "fraction", VERSION "0 a 4 3 0.5 1 3 2 3", "Line 2: “0.5”*" },
  { "huge", VERSION "0 a 4 3 4294967296 1 3 2 3", "Line 2: “4294967296”*" },
  { "nan", VERSION "0 a 4 3 0 1 3 2 nan", "Line 2: “nan” is not a length*" },
  { "negative", VERSION "0 a 4 3 0 1 3 2 -1", "Line 2: “-1” is not a length*" },
  { "two-maps", VERSION ROW "0 b.map 4 3 0 1 3 2 3.5", "Line 3: *differs*" },
  { "stray-line", VERSION ROW "oops\n" ROW, "Line 3: *not one*" },
  { "not-utf8", VERSION "\xff", "Line 2: *UTF-8*" },
};

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"
#define YARD HEADER ".@.\nS.@\n"
#define LAKE HEADER ".Ww\n..@\n"

typedef struct
{
  const char *name, *map, *queries; /* the map is read from a.map */
  const char *drawing;              /* NULL if it is refused */
  const char *message;              /* a pattern for the error or the only notice */
} Fit;

/* Scaled to 7×3, the columns come from 0 0 0 1 1 2 2 and the rows from 0 0 1. */
static const Fit fits[] = {
  { "same-size", YARD, VERSION "0 other.map 3 2 0 0 1 1 2", ".#.\n..#" },
  { "no-size", YARD, "0 other.map 0 0 1 1 2", ".#.\n..#" },
  { "enlarged", YARD, VERSION "0 maps/A.MAP 7 3 2 0 4 2 4", "...##..\n...##..\n.....##",
    "*3×2*7×3*" },
  { "shrunk", YARD, VERSION "0 a.map 2 1 0 0 0 0 0", ".#", "*3×2*2×1*" },
  { "other-name", YARD, VERSION "0 b.map 6 4 0 0 1 0 1", NULL, "Line 2: *6×4*3×2*“b.map”*" },
  { "swapped", YARD, VERSION "0 a.map 2 3 0 0 0 1 1", NULL, "Line 2: *2×3*3×2*swapped*" },
  { "too-large", YARD, VERSION "0 a.map 4097 4 0 0 1 0 1", NULL, "Line 2: *4097×4*4096*" },
  { "no-height", YARD, VERSION "0 a.map 3 0 0 0 1 0 1", NULL, "Line 2: *3×0*" },
  { "scaled-wall", YARD, VERSION "0 a.map 7 3 0 0 3 0 3", NULL,
    "Line 2: The cell 3,0 is a wall.*3×2*7×3*" },
  { "scaled-outside", YARD, VERSION "0 a.map 7 3 -1 0 0 0 1", NULL, "*-1,0 is outside*" },
  { "no-size-outside", YARD, "0 a.map 0 0 3 0 3", NULL, "Line 1: *3,0 is outside*" },
  { "beside-water", LAKE, VERSION "0 a.map 3 2 0 0 1 1 2", ".##\n..#", "Water*" },
  { "on-water", LAKE, VERSION "0 a.map 3 2 2 0 1 0 1", NULL,
    "Line 2: The cell 2,0 is water*land*" },
  { "into-water", LAKE, VERSION "0 a.map 6 4 0 0 3 1 0", NULL, "Line 2: The cell 3,1 is water*" },
  { "wall-by-water", LAKE, VERSION "0 a.map 3 2 2 1 0 0 1", NULL, "*2,1 is a wall*" },
};

static GwScenarioFile *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return gw_scenario_file_read (bytes, error);
}

static void
check_accepted (const Example *example, int width, int height)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwScenarioFile) file = read_text (example->text, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (file->scenarios->len, ==, 1);

  GwScenario query = g_array_index (file->scenarios, GwScenario, 0);
  const int numbers[] = { file->width,   file->height, query.start.x,
                          query.start.y, query.end.x,  query.end.y };
  gsize bom = g_str_has_prefix (example->text, "\xEF") ? 3 : 0;
  const int want[] = { width, height, 0, 1, 3, 2 };

  g_assert_true (
      gw_scenario_file_recognise ((GwText){ example->text + bom, strlen (example->text) - bom }));
  g_assert_cmpstr (file->map_name, ==, "maps/a.map");
  g_assert_cmpmem (numbers, sizeof numbers, want, sizeof want);
  g_assert_cmpfloat (query.length, ==, 3.5);
  g_assert_cmpuint (file->notices->len, ==, example->message != NULL ? 1 : 0);
  if (example->message != NULL)
    assert_matches (file->notices->pdata[0], example->message);
}

static void
test_accepted (gconstpointer example)
{
  check_accepted (example, 4, 3);
}

static void
test_sizeless (gconstpointer example)
{
  check_accepted (example, 0, 0);
}

static void
test_refused (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwScenarioFile) file = read_text (example->text, &error);

  g_assert_null (file);
  g_assert_error (error, GW_ERROR, GW_ERROR_INVALID);
  assert_matches (error->message, example->message);
}

static void
test_fit (gconstpointer data)
{
  const Fit *fit = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwScenarioFile) file = read_text (fit->queries, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (fit->map, strlen (fit->map));
  g_autoptr (GwLoadedMap) loaded = read_map_bytes (bytes, NULL);
  g_autoptr (GFile) map_file = g_file_new_for_path ("folder/a.map");

  if (!gw_scenario_file_fit_map (file, loaded, map_file, &error))
  {
    g_assert_null (fit->drawing);
    assert_matches (error->message, fit->message);
    return;
  }
  g_assert_nonnull (fit->drawing);

  g_autoptr (GwMap) want = drawn_map (fit->drawing);

  g_assert_true (gw_grid_equal (loaded->map->grid, want->grid));
  g_assert_cmpuint (loaded->notices->len, ==, fit->message != NULL ? 1 : 0);
  if (fit->message != NULL)
    assert_matches (loaded->notices->pdata[0], fit->message);
}

static void
test_water_overruled (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (LAKE, strlen (LAKE));

  g_autoptr (GwLoadedMap) loaded =
      gw_map_file_read (bytes, NULL, &(GwChoices){ .has_all_walls = TRUE }, NULL, NULL);

  g_assert_cmpuint (loaded->notices->len, ==, 0);
}

static void
test_tables_are_not_queries (void)
{
  const char *tables[] = { "0 1 0 0 1 1 0\n0 1 0 0 1 1 0\n", "0,S,0,0,1,1,0\n0,E,0,0,1,1,0\n",
                           "Version 0\n0 1 0 0 1 1 0\n", "Version 0\n0 S 0 0 1 1 0\n",
                           "Version 1\n0 S -1 -1 0 0 1 1 0\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    g_assert_false (gw_scenario_file_recognise ((GwText){ tables[i], strlen (tables[i]) }));
}

/* 10000 + √2 is 10001.414…, which six digits make 10001.4. */
static void
test_six_digits (void)
{
  GwCost cost = 10000 * GW_COST_STRAIGHT + GW_COST_DIAGONAL;

  g_assert_true (gw_scenario_matches (&(GwScenario){ .length = 10001.4 }, TRUE, cost));
  g_assert_false (gw_scenario_matches (&(GwScenario){ .length = 10001.44 }, TRUE, cost));
  g_assert_false (gw_scenario_matches (&(GwScenario){ .length = 10001.5 }, TRUE, cost));
}

static void
test_find_map (void)
{
  g_autoptr (GwScenarioFile) file =
      read_text (VERSION "0\tmaps/old town.map\t1\t1\t0\t0\t0\t0\t0", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (g_get_user_data_dir ());
  g_autofree char *inner = g_build_filename (g_get_user_data_dir (), "maps", NULL);
  const char *names[] = { "old town.map", "maps/old town.map" }; /* the later is preferred */

  g_assert_cmpint (g_mkdir_with_parents (inner, 0700), ==, 0);
  g_assert_null (gw_scenario_file_find_map (file, folder));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
  {
    g_autoptr (GFile) map = g_file_resolve_relative_path (folder, names[i]);

    g_assert_true (g_file_set_contents (g_file_peek_path (map), ".", -1, NULL));

    g_autoptr (GFile) found = gw_scenario_file_find_map (file, folder);

    g_assert_true (g_file_equal (found, map));
  }
}

static void
add_examples (const char *prefix, const Example *examples, gsize count, GTestDataFunc test)
{
  for (gsize i = 0; i < count; i++)
  {
    g_autofree char *name = g_strconcat (prefix, examples[i].name, NULL);

    g_test_add_data_func (name, &examples[i], test);
  }
}

int
main (int argc, char **argv)
{
  char *folder = scratch_folder_new ();
  int status;

  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);
  add_examples ("/accepted/", accepted, G_N_ELEMENTS (accepted), test_accepted);
  add_examples ("/refused/", refused, G_N_ELEMENTS (refused), test_refused);
  add_examples ("/sizeless/", sizeless, G_N_ELEMENTS (sizeless), test_sizeless);
  for (gsize i = 0; i < G_N_ELEMENTS (fits); i++)
  {
    g_autofree char *name = g_strconcat ("/fit/", fits[i].name, NULL);

    g_test_add_data_func (name, &fits[i], test_fit);
  }
  g_test_add_func ("/water-overruled", test_water_overruled);
  g_test_add_func ("/tables-are-not-queries", test_tables_are_not_queries);
  g_test_add_func ("/six-digits", test_six_digits);
  g_test_add_func ("/find-map", test_find_map);
  status = g_test_run ();
  scratch_folder_free (folder);
  return status;
}
