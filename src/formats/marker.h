/* A start or an end as a user writes it, in a file or on the command line. */
#pragma once

#include "core/grid.h"

/* Reads "X,Y", which must name an open cell of @grid. */
gboolean gw_marker_parse (const char *text, const GwGrid *grid, GwPoint *marker, GError **error);
