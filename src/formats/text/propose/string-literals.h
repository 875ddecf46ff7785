/* Finds strings of several lines in a program's source. */
#pragma once

#include "formats/text/lines/source-lines.h"

/* Adds a GwSourceLines to @sources for each string that could be a grid. The indentation that only
 * aligns the string with the code is removed. */
gboolean gw_find_string_literals (GwText content, GwRange wanted, GPtrArray *sources,
                                  GError **error);
