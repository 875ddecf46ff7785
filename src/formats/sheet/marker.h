/* A start or an end as a user writes it, or as a maze implies it. */
#pragma once

#include "core/map/map.h"

/* Reads "X,Y", which must name an open cell of @grid. */
gboolean gw_marker_parse (const char *text, const GwGrid *grid, GwPoint *marker, GError **error);

/* For a file with no marks: if its outer wall has just two openings, they fill in the markers that
 * @map still lacks, with a notice. */
void gw_take_openings (GwMap *map, GPtrArray *notices);
