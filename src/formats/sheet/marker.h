/* Finds a start or an end from the user's coordinates, or from the openings of a maze. */
#pragma once

#include "core/map/map.h"

/* Reads "X,Y", which must name an open cell of @grid. */
gboolean gw_marker_parse (const char *text, const GwGrid *grid, GwPoint *marker, GError **error);

/* If the outer wall has exactly two openings, this puts on them the markers that @map lacks, and
 * adds a notice. */
void gw_take_openings (GwMap *map, GPtrArray *notices);
