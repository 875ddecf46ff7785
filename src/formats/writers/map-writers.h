/* The formats that a map can be written in. Each lists what it would lose of a map, and everything
 * else must read back the same. */
#pragma once

#include "core/map/map.h"
#include "formats/io/atomic-file.h"

typedef struct
{
  const char *extension; /* in lower case, with its dot */
  const char *name;      /* for Export, untranslated; NULL for the format that Save writes */
  GwWriteFunc write;     /* takes a GwMap */
  void (*add_losses) (const GwMap *map, GPtrArray *losses);
} GwMapWriter;

extern const GwMapWriter gw_gridwave_writer;
extern const GwMapWriter *const gw_map_writers[];
extern const guint gw_n_map_writers;

/* Finds the format by the extension of @file_name, in any letter case. The error lists the known
 * extensions. */
const GwMapWriter *gw_map_writer_find (const char *file_name, GError **error);

/* Returns a translated sentence for each part of @map that the format cannot hold. */
GPtrArray *gw_map_writer_list_losses (const GwMapWriter *writer, const GwMap *map);
