/* The pixels of a file that a picture's format has recognised. */
#pragma once

#include "formats/picture/grey-image.h"
#include "formats/sheet/reader.h"

typedef enum
{
  GW_PIXELS_AS_SEEN,   /* over white, the right way up, and with tints */
  GW_PIXELS_IF_OPAQUE, /* greys as stored, but unknown where they are not fully opaque */
} GwPixelRule;

gboolean gw_pixbuf_recognise (GwText content);
GwPicture *gw_pixbuf_decode (const GwReading *reading, GwPixelRule rule, GError **error);
gboolean gw_pgm_recognise (GwText content);
GwPicture *gw_pgm_decode (const GwReading *reading, GError **error);
