#include "formats/sheet/marker.h"

#include <glib/gi18n.h>

#include "formats/io/text-span.h"

static gboolean
parse_coordinate (char *text, int *coordinate)
{
  gint64 value;

  if (!g_ascii_string_to_signed (g_strstrip (text), 10, G_MININT, G_MAXINT, &value, NULL))
    return FALSE;
  *coordinate = (int) value;
  return TRUE;
}

gboolean
gw_marker_parse (const char *text, const GwGrid *grid, GwPoint *marker, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);
  GwPoint cell;

  if (g_strv_length (parts) != 2 || !parse_coordinate (parts[0], &cell.x)
      || !parse_coordinate (parts[1], &cell.y))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("“%s” is not a cell. Write its column and row, such as 3,0."),
                    GW_EXCERPT (gw_text_from_string (text)));
  if (!gw_grid_contains (grid, cell))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("The cell %d,%d is outside the map, which runs from 0,0 to %d,%d."), cell.x,
                    cell.y, grid->width - 1, grid->height - 1);
  if (gw_grid_get (grid, cell) == GW_WALL)
    return gw_fail (error, GW_ERROR_INVALID, _ ("The cell %d,%d is a wall."), cell.x, cell.y);
  *marker = cell;
  return TRUE;
}

void
gw_take_openings (GwMap *map, GPtrArray *notices)
{
  gboolean has_start = gw_point_is_somewhere (map->start),
           has_end = gw_point_is_somewhere (map->end);
  GwPoint first, second;

  if ((has_start && has_end) || !gw_grid_find_openings (map->grid, &first, &second))
    return;
  if (!has_start)
    map->start = gw_point_equal (map->end, first) ? second : first;
  if (!has_end)
    map->end = gw_point_equal (map->start, second) ? first : second;
  gw_add_notice (notices,
                 _ ("The outer wall has two openings, so the search goes from %d,%d to %d,%d."),
                 map->start.x, map->start.y, map->end.x, map->end.y);
}
