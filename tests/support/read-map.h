/* Reads a map of any format with the usual legend. */
#pragma once

#include "formats/readers/map-file.h"

GwLoadedMap *read_map_bytes (GBytes *bytes, GError **error);
GwLoadedMap *read_map_file (GFile *file, const GwJob *job, GError **error);
