/* One constant descriptor for each format that a map can be written in. Whatever a format does not
 * list as lost reads back the same. */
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

/* In the order of the Export dialog. */
#define GW_MAP_WRITERS(ROW)                                                                        \
  ROW (gw_gridwave_writer)                                                                         \
  ROW (gw_moving_ai_writer)                                                                        \
  ROW (gw_maze_writer)                                                                             \
  ROW (gw_table_writer)

#define GW_DECLARE_MAP_WRITER(name) extern const GwMapWriter name;
GW_MAP_WRITERS (GW_DECLARE_MAP_WRITER)

guint gw_map_writer_count (void);
const GwMapWriter *gw_map_writer_get (guint position);

/* By the extension of @file_name, in any letter case. The error lists the extensions. */
const GwMapWriter *gw_map_writer_find (const char *file_name, GError **error);

/* A translated sentence for each part of @map that the format cannot hold; empty if it holds
 * all. */
GPtrArray *gw_map_writer_list_losses (const GwMapWriter *writer, const GwMap *map);
