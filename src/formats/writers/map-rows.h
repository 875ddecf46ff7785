/* Writes a map as rows of symbols, which every text format does in its own spelling. */
#pragma once

#include "base/job.h"
#include "core/map/map.h"

typedef struct
{
  const char *symbols; /* the symbol of each value of a cell, starting with the wall */
  gboolean has_markers;
  gboolean has_commas;
} GwSpelling;

gboolean gw_map_write_rows (GOutputStream *stream, const char *header, const GwMap *map,
                            const GwSpelling *spelling, const GwJob *job, GError **error);
