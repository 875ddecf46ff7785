/* Loads and saves maps. These functions block, and may be called from any thread. */
#pragma once

#include "formats/io/file-bytes.h"
#include "formats/sheet/question.h"
#include "formats/sheet/sheet.h"

typedef struct
{
  GwMap *map;         /* may lack markers */
  GwSheet *sheet;     /* the symbols of an imported file, or NULL */
  gboolean is_native; /* a .gridwave file, which Save may overwrite */
  GPtrArray *notices; /* translated sentences on what was left out or assumed */
  char *etag;         /* of the file as it was read, or NULL */

  GwQuestion question;   /* if it asks anything, there is no map and no sheet */
  GwTextPart part;       /* set only for a text maze, a table or a list */
  GPtrArray *layers;     /* the names of a Tiled map's layers */
  GPtrArray *companions; /* the GFile of each other file that was read for it */
} GwLoadedMap;

GwLoadedMap *gw_loaded_map_new (void);
void gw_loaded_map_free (GwLoadedMap *loaded);

/* The content decides the format. Any but our own gives a sheet and no map, so that the caller can
 * choose the legend. A reader's question is returned, and is not an error. An error gives the cause
 * and the line, but not the name of @file, which is where the bytes came from and may be NULL. */
GwLoadedMap *gw_map_file_read (GBytes *bytes, GFile *file, const GwChoices *choices,
                               const GwJob *job, GError **error);

/* Writes a .gridwave file atomically: after a failure the old file is whole. */
gboolean gw_map_save (const GwMap *map, GFile *file, const GwJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLoadedMap, gw_loaded_map_free)
