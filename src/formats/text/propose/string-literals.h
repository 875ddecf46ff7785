/* Finds strings of several lines in a program's source, and YAML's lists of strings. */
#pragma once

#include "formats/text/lines/source-lines.h"

/* The keys of YAML under which a list is taken for rows, as a regular expression. */
#define GW_GRID_KEYS "(grid|map|maze|cells|tiles|layout|board)"

/* Adds a GwSourceLines to @sources for each string that could be a grid. The indentation that only
 * aligns the string with the code is removed. */
gboolean gw_find_string_literals (GwText content, GwRange wanted, GPtrArray *sources,
                                  GError **error);
