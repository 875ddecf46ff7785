/* For the formats that write a map as rows of symbols. */
#pragma once

#include "base/job.h"
#include "core/map/map.h"

typedef struct
{
  const char *symbols; /* for each value of a cell, from a wall up */
  gboolean has_markers;
  gboolean has_commas;
} GwSpelling;

gboolean gw_map_write_rows (GOutputStream *stream, const char *header, const GwMap *map,
                            const GwSpelling *spelling, const GwJob *job, GError **error);
