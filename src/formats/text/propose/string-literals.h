/* Strings of several lines in a program's source. */
#pragma once

#include "formats/text/lines/source-lines.h"

/* Adds the GwSourceLines of each that could be a grid to @sources, without the indentation that
 * aligns it. */
gboolean gw_find_string_literals (GwText content, GwRange wanted, GPtrArray *sources,
                                  GError **error);
