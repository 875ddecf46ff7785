#include "cli/map-output.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"

void
gw_map_output_add_option (GOptionContext *options, char **path)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer) path,
      N_ ("The file to write: .gridwave, .map, .txt or .csv"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (options, entries, NULL);
}

const GwMapWriter *
gw_map_output_find_writer (const char *path, GError **error)
{
  if (path == NULL)
    return gw_fail_null (error, GW_ERROR_INVALID,
                         _ ("Name the file to write with -o, such as -o map.gridwave."));

  const GwMapWriter *writer = gw_map_writer_find (path, error);

  if (writer == NULL)
  {
    g_autofree char *name = g_filename_display_name (path);

    g_prefix_error (error, "-o %s: ", name);
  }
  return writer;
}

void
gw_map_output_write (const char *path, const GwMapWriter *writer, const GwMap *map, GError **error)
{
  g_autoptr (GPtrArray) losses = gw_map_writer_list_losses (writer, map);

  if (gw_output_write (path, writer->write, map, error))
    gw_warn_each_about_file (path, losses);
}
