/* A picture of a map's search, to be written as a file.
 *
 * Writing runs a search and a painter of its own, so any thread may do it, given a map that no one
 * else changes. */
#pragma once

#include "base/job.h"
#include "render/palette.h"
#include "render/scene.h"

#define GW_LAST_STEP G_MAXUINT

typedef struct GwPictureFormat GwPictureFormat;

typedef struct
{
  const GwMap *map; /* with both markers */
  const GwPictureFormat *format;
  gboolean map_only; /* with no search; never for an animation */
  guint step;        /* a search that ends sooner is shown at its end */
  double cell_size;  /* in pixels; see export/layout.h */
  GwNumbers numbers;
  gboolean arrows;
  const GwPalette *palette;
} GwPicture;

/* Refuses a picture that is too large or whose rules are impossible, without searching. */
gboolean gw_picture_check (const GwPicture *picture, GError **error);

/* The GwWriteFunc for a GwPicture. */
gboolean gw_picture_write (GOutputStream *stream, gconstpointer data, const GwJob *job,
                           GError **error);
