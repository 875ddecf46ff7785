#include "formats/writers/map-rows.h"

#include "formats/io/writer.h"

static void
spell_row (const GwMap *map, int y, const GwSpelling *spelling, char *line)
{
  const guint8 *row = gw_grid_row (map->grid, y);
  gsize width = (gsize) map->grid->width, step = spelling->has_commas ? 2 : 1;
  gsize length = (width - 1) * step + 1;

  memset (line, ',', length);
  for (gsize x = 0; x < width; x++)
    line[x * step] = spelling->symbols[row[x]];
  if (spelling->has_markers && map->end.y == y)
    line[(gsize) map->end.x * step] = 'E';
  if (spelling->has_markers && map->start.y == y)
    line[(gsize) map->start.x * step] = 'S';
  line[length] = '\n';
  line[length + 1] = '\0';
}

gboolean
gw_map_write_rows (GOutputStream *stream, const char *header, const GwMap *map,
                   const GwSpelling *spelling, const GwJob *job, GError **error)
{
  g_autoptr (GwWriter) writer = gw_writer_new (stream, job);
  char line[2 * GW_MAX_SIDE + 1];

  gw_write_text (writer, header);
  for (int y = 0; y < map->grid->height && gw_writer_report (writer, y, map->grid->height); y++)
  {
    spell_row (map, y, spelling, line);
    gw_write_text (writer, line);
  }
  return gw_writer_finish (writer, error);
}
