/* A picture of a map's search, to be written as a file.
 *
 * Writing drives copies of the lanes, and has painters of its own, so any thread may do it, given a
 * map that no one else changes. */
#pragma once

#include "core/lanes/lane-list.h"
#include "render/palette.h"
#include "render/scene.h"

/* How much of an export's progress bar the searching takes. */
#define GW_SEARCH_PERCENT 20

typedef struct GwPictureFormat GwPictureFormat;

typedef struct
{
  const GwMap *map; /* with both markers */
  const GwPictureFormat *format;
  const GwLaneList *lanes; /* only their sources are read. A still of the map alone has none */
  guint step;              /* or GW_THE_END. A search that ends sooner is shown at its end */
  double cell_size;        /* in pixels; see export/layout.h */
  GwNumbers numbers;
  gboolean arrows;
  const GwPalette *palette;
} GwPicture;

/* Refuses a picture that is too large or whose rules are impossible, without searching. */
gboolean gw_picture_check (const GwPicture *picture, GError **error);

/* The GwWriteFunc for a GwPicture. */
gboolean gw_picture_write (GOutputStream *stream, gconstpointer data, const GwJob *job,
                           GError **error);
