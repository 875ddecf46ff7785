#include "config.h"

#include "cli/input.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/command.h"
#include "formats/file-bytes.h"

static char *
get_name (const char *path)
{
  return g_str_equal (path, "-") ? g_strdup (_ ("standard input")) : g_filename_display_name (path);
}

void
gw_input_blame (const char *path, GError **error)
{
  g_autofree char *name = get_name (path);

  g_prefix_error (error, "%s: ", name);
}

void
gw_input_report (const char *path, const GPtrArray *notices)
{
  g_autofree char *name = get_name (path);

  for (guint i = 0; i < notices->len; i++)
  {
    g_autofree char *notice = g_strconcat (name, ": ", notices->pdata[i], NULL);

    gw_report (notice);
  }
}

GBytes *
gw_input_read (const char *path, GError **error)
{
  if (g_str_equal (path, "-"))
  {
    g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);

    return gw_read_stream (input, 0, NULL, error);
  }

  g_autoptr (GFile) file = g_file_new_for_path (path);

  return gw_read_file (file, NULL, error);
}

void
gw_input_add_companions (const GPtrArray *files)
{
}
