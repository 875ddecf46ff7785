/* Finds a start or an end from the user's coordinates, or from the openings of a maze. */
#pragma once

#include "core/map/map.h"

/* Reads a list such as "3,0;1.5m,-2m", and adds its cells to @markers. Each must be on @map, and
 * open unless @allows_walls. */
gboolean gw_markers_parse (const char *text, const GwMap *map, GwMarker kind, gboolean allows_walls,
                           GwMarkers *markers, GError **error);

/* If the outer wall has exactly two openings, this puts on them the markers that @map lacks, and
 * adds a notice. */
void gw_take_openings (GwMap *map, GPtrArray *notices);
