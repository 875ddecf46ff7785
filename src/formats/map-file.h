/* Maps to and from files. These block, and may be called from any thread. */
#pragma once

#include "formats/job.h"
#include "formats/sheet.h"

#define GW_MAX_FILE_SIZE ((gsize) 128 * 1024 * 1024)

typedef struct
{
  GwMap *map;         /* may lack markers */
  GwSheet *sheet;     /* the symbols of an imported file, or NULL */
  gboolean is_native; /* a .gridwave file, which Save may overwrite */
  GPtrArray *notices; /* translated sentences on what was left out or assumed */
  char *edition;      /* of the file as it was read, or NULL */
} GwLoadedMap;

void gw_loaded_map_free (GwLoadedMap *loaded);

/* The content decides the format. An error gives the cause and the line, but not the file's
 * name. */
GwLoadedMap *gw_map_read (GBytes *bytes, GError **error);
GwLoadedMap *gw_map_load (GFile *file, const GwJob *job, GError **error);

/* Like gw_map_read(), but stops at an imported file's sheet and leaves its map NULL, so that the
 * caller can choose the legend. */
GwLoadedMap *gw_map_scan (GBytes *bytes, GError **error);

/* Writes a .gridwave file atomically: after a failure the old file is whole. */
gboolean gw_map_save (const GwMap *map, GFile *file, const GwJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLoadedMap, gw_loaded_map_free)
