#include "cli/input.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/command.h"
#include "formats/io/file-bytes.h"
#include "formats/io/file-identity.h"
#include "formats/readers/format.h"

/* Each GFile that has been read, by whether it is a .gridwave file. An empty list is NULL. */
static GPtrArray *native_files, *other_files;

static void
remember (GPtrArray **files, GFile *file)
{
  if (*files == NULL)
    *files = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (*files, g_object_ref (file));
}

static char *
get_name (const char *path)
{
  return g_str_equal (path, "-") ? g_strdup (_ ("standard input")) : g_filename_display_name (path);
}

void
gw_blame_file (const char *path, GError **error)
{
  g_autofree char *name = get_name (path);

  g_prefix_error (error, "%s: ", name);
}

void
gw_warn_about_file (const char *path, const char *notice)
{
  g_autofree char *name = get_name (path);
  g_autofree char *line = g_strconcat (name, ": ", notice, NULL);

  gw_report (line);
}

void
gw_warn_each_about_file (const char *path, const GPtrArray *notices)
{
  for (guint i = 0; i < notices->len; i++)
    gw_warn_about_file (path, notices->pdata[i]);
}

static GBytes *
read_standard_input (GError **error)
{
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);

  return gw_read_stream (input, 0, NULL, error);
}

GBytes *
gw_input_read (const char *path, GError **error)
{
  gboolean is_standard = g_str_equal (path, "-");
  /* This link leads to the file that the shell has redirected, if there is one. */
  g_autoptr (GFile) file = g_file_new_for_path (is_standard ? "/proc/self/fd/0" : path);
  GBytes *bytes = is_standard ? read_standard_input (error) : gw_read_file (file, NULL, error);

  if (bytes != NULL)
    remember (gw_gridwave_format.recognise (gw_text_from_bytes (bytes)) ? &native_files
                                                                        : &other_files,
              file);
  return bytes;
}

void
gw_input_add_companions (const GPtrArray *files)
{
  for (guint i = 0; i < files->len; i++)
    remember (&other_files, files->pdata[i]);
}

gboolean
gw_input_has_read (GFile *file, gboolean includes_native)
{
  return (other_files != NULL && gw_file_is_among (file, other_files, NULL))
         || (includes_native && native_files != NULL
             && gw_file_is_among (file, native_files, NULL));
}
