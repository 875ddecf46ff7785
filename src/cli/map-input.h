/* Reads the map that the user names. */
#pragma once

#include "cli/reading-flags.h"
#include "formats/readers/map-file.h"

/* What the command will do with the map, which decides what is worth asking about. */
typedef struct
{
  gboolean replaces_start, replaces_end;
  gboolean weighs_costs;
} GwMapUse;

/* Prints the notices and clears them. An error names the file, and ends with flags that would
 * work if there are any. */
GwLoadedMap *gw_input_load_map (const char *path, const GwReadingFlags *flags, GwMapUse use,
                                GError **error);
