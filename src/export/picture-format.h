/* One constant descriptor for each kind of picture file, and the table of them. */
#pragma once

#include "export/composer.h"
#include "export/sink.h"

struct GwPictureFormat
{
  const char *extension; /* in lower case, with its dot */
  const char *name;
  gboolean is_animation; /* of the whole run; the others are of one step */
  void (*write) (const GwPicture *picture, GwComposer *composer, GwSink *sink);
};

/* In the order of the Export dialog. */
#define GW_PICTURE_FORMATS(ROW)                                                                    \
  ROW (gw_png_picture)                                                                             \
  ROW (gw_svg_picture)                                                                             \
  ROW (gw_pdf_picture)                                                                             \
  ROW (gw_gif_picture)

#define GW_DECLARE_PICTURE_FORMAT(name) extern const GwPictureFormat name;
GW_PICTURE_FORMATS (GW_DECLARE_PICTURE_FORMAT)

/* NULL past the last. */
const GwPictureFormat *gw_picture_format_get (guint position);

/* By the extension of @file_name, in any letter case. NULL if that is no picture's. */
const GwPictureFormat *gw_picture_format_find (const char *file_name);
