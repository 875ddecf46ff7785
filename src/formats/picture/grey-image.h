/* A decoded picture, before its pixels become cells. */
#pragma once

#include "formats/sheet/choices.h"
#include "formats/sheet/sheet.h"

#define GW_WHITE (GW_N_GREYS - 1)

typedef struct
{
  int width, height;
  guint16 *pixels;    /* each a symbol of a picture's sheet, row by row */
  gboolean has_tints; /* so some pixels are greys with the flags of marks.h */
  gboolean is_lossy;  /* so faint differences are noise */
} GwPicture;

/* The right column and the bottom row are not included. */
typedef struct
{
  int left, top, right, bottom;
} GwBox;

/* To be asked before decoding. @decoder_bytes is the memory that the decoder needs for a pixel. */
gboolean gw_picture_check_size (gint64 width, gint64 height, int decoder_bytes,
                                const GwChoices *choices, GError **error);

GwPicture *gw_picture_new (int width, int height, GError **error);
void gw_picture_free (GwPicture *picture);

static inline guint16 *
gw_picture_get_row (const GwPicture *picture, int y)
{
  return picture->pixels + (gsize) y * (gsize) picture->width;
}

/* A spot counts as white, and an unknown pixel as black. */
static inline int
gw_pixel_get_grey (guint16 pixel)
{
  return pixel == GW_PIXEL_UNKNOWN ? 0 : MIN (pixel, GW_WHITE);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPicture, gw_picture_free)
