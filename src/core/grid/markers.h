/* The starts of a search, or its ends: different cells, in the order in which they were given. It
 * is a plain value. */
#pragma once

#include "core/grid/geometry.h"

#define GW_MAX_MARKERS 256

typedef enum
{
  GW_MARKER_START,
  GW_MARKER_END,
} GwMarker;

typedef struct
{
  guint count;
  GwPoint cells[GW_MAX_MARKERS];
} GwMarkers;

/* Just @cell, or none if that is GW_NOWHERE. It lasts to the end of the block. */
#define GW_MARKERS_OF(cell) ((GwMarkers){ gw_point_is_somewhere (cell) ? 1 : 0, { cell } })

/* GW_NOWHERE if there are none. */
static inline GwPoint
gw_markers_get_first (const GwMarkers *markers)
{
  return markers->count > 0 ? markers->cells[0] : GW_NOWHERE;
}

/* The place of @cell among them, or -1. */
int gw_markers_find (const GwMarkers *markers, GwPoint cell);

static inline gboolean
gw_markers_hold (const GwMarkers *markers, GwPoint cell)
{
  return gw_markers_find (markers, cell) >= 0;
}

/* In a straight line. There must be at least one. */
GwPoint gw_markers_find_closest (const GwMarkers *markers, GwPoint cell);

/* Does nothing if @cell is there already. @kind is for the error, when there are too many. */
gboolean gw_markers_add (GwMarkers *markers, GwMarker kind, GwPoint cell, GError **error);
void gw_markers_remove (GwMarkers *markers, guint place);

gboolean gw_markers_equal (const GwMarkers *a, const GwMarkers *b);
gboolean gw_markers_overlap (const GwMarkers *a, const GwMarkers *b);

/* As "0,1;4,2", if @separator is ";". */
char *gw_markers_format (const GwMarkers *markers, const char *separator);
