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

static gboolean
parse_metres (const char *text, double *metres)
{
  gboolean has_unit;

  return gw_measure_parse (text, metres, &has_unit) && has_unit;
}

static gboolean
find_point (const char *excerpt, const GwMap *map, GwMetres point, GwPoint *cell, GError **error)
{
  const GwScale *scale = &map->scale;

  if (!gw_scale_check_points (scale, error))
    return FALSE;
  *cell = gw_scale_find_cell (scale, map->grid, point);
  return gw_point_is_somewhere (*cell)
         || gw_fail (error, GW_ERROR_INVALID,
                     _ ("The point %s is outside the map, which runs from %sm,%sm to %sm,%sm."),
                     excerpt, gw_measure_text (scale->origin.x), gw_measure_text (scale->origin.y),
                     gw_measure_text (scale->origin.x + map->grid->width * scale->resolution),
                     gw_measure_text (scale->origin.y + map->grid->height * scale->resolution));
}

static gboolean
parse_cell (const char *text, const GwMap *map, gboolean allows_wall, GwPoint *cell, GError **error)
{
  const char *excerpt = GW_EXCERPT (gw_text_trim (gw_text_from_string (text)));
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);
  gboolean is_pair = g_strv_length (parts) == 2;
  const GwGrid *grid = map->grid;
  GwMetres point;

  if (is_pair && parse_metres (parts[0], &point.x) && parse_metres (parts[1], &point.y))
    return find_point (excerpt, map, point, cell, error)
           && (allows_wall || gw_grid_get (grid, *cell) != GW_WALL
               || gw_fail (error, GW_ERROR_INVALID,
                           _ ("The point %s is in a wall, at the cell %d,%d."), excerpt, cell->x,
                           cell->y));
  if (!is_pair || !parse_coordinate (parts[0], &cell->x) || !parse_coordinate (parts[1], &cell->y))
    return gw_fail (
        error, GW_ERROR_INVALID,
        map->scale.resolution > 0
            ? _ ("“%s” is not a cell. Write its column and row, such as 3,0, or a point "
                 "in metres, such as 1.5m,-2m.")
            : _ ("“%s” is not a cell. Write its column and row, such as 3,0."),
        excerpt);
  if (!gw_grid_contains (grid, *cell))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("The cell %d,%d is outside the map, which runs from 0,0 to %d,%d."), cell->x,
                    cell->y, grid->width - 1, grid->height - 1);
  return allows_wall || gw_grid_get (grid, *cell) != GW_WALL
         || gw_fail (error, GW_ERROR_INVALID, _ ("The cell %d,%d is a wall."), cell->x, cell->y);
}

gboolean
gw_markers_parse (const char *text, const GwMap *map, GwMarker kind, gboolean allows_walls,
                  GwMarkers *markers, GError **error)
{
  g_auto (GStrv) entries = g_strsplit (text, ";", -1);
  gboolean has_cell = FALSE;
  GwPoint cell = GW_NOWHERE;

  for (char **entry = entries; *entry != NULL; entry++)
  {
    if (*g_strstrip (*entry) == '\0')
      continue;
    if (!parse_cell (*entry, map, allows_walls, &cell, error)
        || !gw_markers_add (markers, kind, cell, error))
      return FALSE;
    has_cell = TRUE;
  }

  /* A list with nothing in it is refused in the same words as any other text. */
  return has_cell || parse_cell (text, map, allows_walls, &cell, error);
}

void
gw_take_openings (GwMap *map, GPtrArray *notices)
{
  GwPoint first, second;

  if ((map->starts.count > 0 && map->ends.count > 0) || gw_map_has_several_markers (map)
      || !gw_grid_find_openings (map->grid, &first, &second))
    return;
  if (map->starts.count == 0)
    map->starts = GW_MARKERS_OF (gw_markers_hold (&map->ends, first) ? second : first);
  if (map->ends.count == 0)
    map->ends = GW_MARKERS_OF (gw_markers_hold (&map->starts, second) ? first : second);

  GwPoint start = gw_map_get_start (map), end = gw_map_get_end (map);

  gw_add_notice (notices,
                 _ ("The outer wall has two openings, so the search goes from %d,%d to %d,%d."),
                 start.x, start.y, end.x, end.y);
}
