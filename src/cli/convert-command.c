#include <glib/gi18n.h>

#include "cli/map-output.h"
#include "cli/query.h"

static void
convert (GwInvocation *invocation, GError **error)
{
  g_autofree char *path = NULL;

  gw_map_output_add_option (invocation->options, &path);

  g_autoptr (GwMap) map = gw_query_load (invocation, NULL, FALSE, error);
  const GwMapWriter *writer = map != NULL ? gw_map_output_find_writer (path, error) : NULL;

  if (writer != NULL)
    gw_map_output_write (path, writer, map, error);
}

const GwCommand gw_convert_command = {
  .name = "convert",
  .operand = N_ ("MAP"),
  .summary = N_ ("Write a map in another format"),
  .examples = "  gridwave-cli convert maze.txt -o maze.csv\n"
              "  gridwave-cli convert city.map --from 3,4 --to 90,70 -o city.gridwave\n",
  .run = convert,
};
