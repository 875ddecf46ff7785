#include <glib/gstdio.h>

#include "core/error.h"
#include "formats/scenario-file.h"
#include "support/scratch-folder.h"

#define VERSION "version 1\n"
#define ROW "0\tmaps/a.map\t4\t3\t0\t1\t3\t2\t3.5\n"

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
  { "headings", VERSION "bucket map w h x y x y length\n" ROW, "Line 2 was left out*" },
  { "footer", VERSION ROW "Made in class 4\n", "Line 3 was left out*" },
};

static const Example refused[] = {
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

static GwScenarioFile *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return gw_scenario_file_read (bytes, error);
}

static void
test_accepted (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwScenarioFile) file = read_text (example->text, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (file->scenarios->len, ==, 1);

  GwScenario query = g_array_index (file->scenarios, GwScenario, 0);
  const int numbers[] = { file->width,   file->height, query.start.x,
                          query.start.y, query.end.x,  query.end.y };
  const int want[] = { 4, 3, 0, 1, 3, 2 };

  g_assert_cmpstr (file->map_name, ==, "maps/a.map");
  g_assert_cmpmem (numbers, sizeof numbers, want, sizeof want);
  g_assert_cmpfloat (query.length, ==, 3.5);
  g_assert_cmpuint (file->notices->len, ==, example->message != NULL ? 1 : 0);
  if (example->message != NULL)
    g_assert_true (g_pattern_match_simple (example->message, file->notices->pdata[0]));
}

static void
test_refused (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwScenarioFile) file = read_text (example->text, &error);

  g_assert_null (file);
  g_assert_error (error, GW_ERROR, GW_ERROR_INVALID);
  if (!g_pattern_match_simple (example->message, error->message))
    g_assert_cmpstr (error->message, ==, example->message);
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
  g_test_add_func ("/find-map", test_find_map);
  status = g_test_run ();
  scratch_folder_free (folder);
  return status;
}
