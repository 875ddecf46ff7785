/* A picture of a map's search, to be written as a file.
 *
 * Writing runs a search and a painter of its own, so any thread may do it, given a map that no one
 * else changes. */
#pragma once

#include "formats/job.h"
#include "render/palette.h"
#include "render/scene.h"

#define GW_LAST_STEP G_MAXUINT

typedef enum
{
  GW_PICTURE_PNG,
  GW_PICTURE_SVG,
  GW_PICTURE_PDF,
  GW_PICTURE_GIF, /* the whole run; the others are of one step */
  GW_N_PICTURE_FORMATS,
} GwPictureFormat;

typedef struct
{
  const GwMap *map; /* with both markers */
  GwPictureFormat format;
  gboolean map_only; /* with no search; never for a GIF */
  guint step;        /* a search that ends sooner is shown at its end */
  double cell_size;  /* in pixels; see export/layout.h */
  GwNumbers numbers;
  gboolean arrows;
  const GwPalette *palette;
} GwPicture;

/* Such as ".png". */
const char *gw_picture_format_get_suffix (GwPictureFormat format);

/* Goes by the suffix, in any letter case. Returns FALSE if that is no picture's. */
gboolean gw_picture_format_from_name (const char *name, GwPictureFormat *format);

/* Refuses a picture that is too large or whose rules are impossible, without searching. */
gboolean gw_picture_check (const GwPicture *picture, GError **error);

/* The GwWriteFunc for a GwPicture. */
gboolean gw_picture_write (GOutputStream *stream, gconstpointer picture, const GwJob *job,
                           GError **error);
