/* A decoded picture in grey levels, before its pixels become cells. */
#pragma once

#include "core/grid/box.h"
#include "formats/sheet/choices.h"
#include "formats/sheet/sheet.h"

#define GW_WHITE (GW_N_GREYS - 1)

typedef struct
{
  int width, height;
  guint16 *pixels;    /* row by row; each is a grey level or one of the GW_PIXEL values */
  gboolean has_tints; /* some pixels also have the flags of colour-spots.h */
  gboolean is_lossy;  /* faint differences are noise from compression */
} GwGreyImage;

/* Call this before decoding. @decoder_bytes is the memory that the decoder needs for each pixel. */
gboolean gw_check_picture_size (gint64 width, gint64 height, int decoder_bytes,
                                const GwChoices *choices, GError **error);

GwGreyImage *gw_grey_image_new (int width, int height, GError **error);
void gw_grey_image_free (GwGreyImage *image);

static inline guint16 *
gw_grey_image_row (const GwGreyImage *image, int y)
{
  return image->pixels + (gsize) y * (gsize) image->width;
}

/* A spot counts as white, and an unknown pixel as black. */
static inline int
gw_pixel_get_grey (guint16 pixel)
{
  return pixel == GW_PIXEL_UNKNOWN ? 0 : MIN (pixel, GW_WHITE);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGreyImage, gw_grey_image_free)
