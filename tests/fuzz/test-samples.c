/* Replays the fuzzers' samples, whole and cut off at every byte. One whose name starts with "bad-"
 * must be refused, and any other read. */
#include "target.h"

static void
replay (const char *parser, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *data = NULL;
  gsize size;

  g_test_message ("%s", name);
  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  for (gsize length = 0; length <= size; length++)
  {
    /* A copy of just that length, so that the sanitizer sees a read past its end. */
    g_autoptr (GBytes) bytes = g_bytes_new (data, length);
    gboolean was_read = try_parser (parser, bytes);

    if (length == size)
      g_assert_cmpint (was_read, !=, g_str_has_prefix (name, "bad-"));
  }
}

static void
test_parser (gconstpointer parser)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz", "samples", parser, NULL);
  g_autoptr (GDir) samples = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (samples)) != NULL)
    replay (parser, folder, name);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  g_autoptr (GDir) parsers = NULL;
  const char *name;

  g_test_init (&argc, &argv, NULL);
  folder = g_test_build_filename (G_TEST_DIST, "fuzz", "samples", NULL);
  parsers = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (parsers)) != NULL)
  {
    g_autofree char *path = g_strconcat ("/samples/", name, NULL);

    g_test_add_data_func_full (path, g_strdup (name), test_parser, g_free);
  }
  return g_test_run ();
}
