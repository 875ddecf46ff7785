#include "support/drawn-map.h"

#include <string.h>

GwMap *
drawn_map (const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "\n", -1);
  g_autoptr (GwGrid) grid =
      gw_grid_new ((int) strlen (lines[0]), (int) g_strv_length (lines), NULL);
  GwMap *map = gw_map_new (grid);

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
    {
      GwPoint cell = { x, y };
      char symbol = lines[y][x];

      if (symbol == '#')
        gw_grid_set (grid, cell, GW_WALL);
      else if (g_ascii_isdigit (symbol))
        gw_grid_set (grid, cell, (guint8) (symbol - '0'));
      else if (symbol == 'S')
        gw_markers_add (&map->starts, GW_MARKER_START, cell, NULL);
      else if (symbol == 'E')
        gw_markers_add (&map->ends, GW_MARKER_END, cell, NULL);
    }
  return map;
}
