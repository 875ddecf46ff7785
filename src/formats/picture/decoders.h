/* The decoders of pictures, which a robot map uses too. Each may be given only content that it has
 * recognised. */
#pragma once

#include "formats/picture/grey-image.h"
#include "formats/sheet/reading.h"

typedef enum
{
  GW_PIXELS_AS_SEEN,   /* laid over white, turned the right way up, and with tint flags */
  GW_PIXELS_IF_OPAQUE, /* greys as stored; a pixel that is not opaque is unknown */
} GwPixelRule;

gboolean gw_pixbuf_recognise (GwText content);
GwGreyImage *gw_pixbuf_decode (const GwReading *reading, GwPixelRule rule, GError **error);
gboolean gw_pgm_recognise (GwText content);
GwGreyImage *gw_pgm_decode (const GwReading *reading, GError **error);
