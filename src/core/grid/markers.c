#include "core/grid/markers.h"

#include <glib/gi18n.h>

#include "base/error.h"

int
gw_markers_find (const GwMarkers *markers, GwPoint cell)
{
  for (guint i = 0; i < markers->count; i++)
    if (gw_point_equal (markers->cells[i], cell))
      return (int) i;
  return -1;
}

GwPoint
gw_markers_find_closest (const GwMarkers *markers, GwPoint cell)
{
  guint closest = 0;
  int least = G_MAXINT;

  for (guint i = 0; i < markers->count; i++)
  {
    int distance = gw_point_squared_distance (cell, markers->cells[i]);

    closest = distance < least ? i : closest;
    least = MIN (least, distance);
  }
  return markers->cells[closest];
}

gboolean
gw_markers_add (GwMarkers *markers, GwMarker kind, GwPoint cell, GError **error)
{
  if (gw_markers_hold (markers, cell))
    return TRUE;
  if (markers->count == GW_MAX_MARKERS)
    return gw_fail (error, GW_ERROR_LIMIT,
                    kind == GW_MARKER_START ? _ ("A map can have at most %d starts.")
                                            : _ ("A map can have at most %d ends."),
                    GW_MAX_MARKERS);
  markers->cells[markers->count++] = cell;
  return TRUE;
}

void
gw_markers_remove (GwMarkers *markers, guint place)
{
  g_return_if_fail (place < markers->count);

  markers->count--;
  memmove (markers->cells + place, markers->cells + place + 1,
           (markers->count - place) * sizeof (GwPoint));
}

gboolean
gw_markers_equal (const GwMarkers *a, const GwMarkers *b)
{
  return a->count == b->count && memcmp (a->cells, b->cells, a->count * sizeof (GwPoint)) == 0;
}

gboolean
gw_markers_overlap (const GwMarkers *a, const GwMarkers *b)
{
  for (guint i = 0; i < a->count; i++)
    if (gw_markers_hold (b, a->cells[i]))
      return TRUE;
  return FALSE;
}

char *
gw_markers_format (const GwMarkers *markers, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < markers->count; i++)
    g_string_append_printf (text, "%s%d,%d", i > 0 ? separator : "", markers->cells[i].x,
                            markers->cells[i].y);
  return g_string_free (text, FALSE);
}
