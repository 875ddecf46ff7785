#include "formats/picture/grey-image.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/memory.h"

/* This leaves room for the program and the file within 256 MiB. */
#define MEMORY_FOR_PIXELS ((gint64) 192 * 1024 * 1024)

/* This is what gdk-pixbuf needs for a pixel. A decoder that needs less is counted as needing this
 * much, so that most formats have the same limit. */
#define LEAST_DECODER_BYTES 4

#define MAX_PICTURE_SIDE 65535

gboolean
gw_check_picture_size (gint64 width, gint64 height, int decoder_bytes, const GwChoices *choices,
                       GError **error)
{
  if (MIN (width, height) < 1 || MAX (width, height) <= GW_MAX_SIDE)
    return gw_grid_check_size (width, height, error);

  g_autofree char *size =
      g_strdup_printf ("%" G_GINT64_FORMAT " × %" G_GINT64_FORMAT, width, height);
  gint64 pixel_bytes = MAX (decoder_bytes, LEAST_DECODER_BYTES) + (gint64) sizeof (guint16);

  if (MAX (width, height) > MAX_PICTURE_SIDE || width * height * pixel_bytes > MEMORY_FOR_PIXELS)
    gw_fail (error, GW_ERROR_LIMIT,
             /* Translators: %s is a size such as “5000 × 20”. */
             _ ("The picture is %s pixels, which is too large to decode. Scale it down to at "
                "most %d pixels a side."),
             size, GW_MAX_SIDE);
  else if (choices->cell_pixels == 0 || choices->cell_pixels == 1)
    gw_fail (error, GW_ERROR_LIMIT,
             /* Translators: %s is a size such as “5000 × 20”. */
             _ ("The picture is %s pixels, but a map has at most %d cells a side. Scale it "
                "down, or give a cell several pixels (--cell-pixels on the command line)."),
             size, GW_MAX_SIDE);
  else
    return TRUE;
  return FALSE;
}

GwGreyImage *
gw_grey_image_new (int width, int height, GError **error)
{
  g_autoptr (GwGreyImage) image = g_new0 (GwGreyImage, 1);

  image->width = width;
  image->height = height;
  image->pixels = gw_try_alloc_cells ((gsize) width * (gsize) height, sizeof *image->pixels);
  if (image->pixels != NULL)
    return g_steal_pointer (&image);
  return gw_fail_memory_null (error);
}

void
gw_grey_image_free (GwGreyImage *image)
{
  g_free (image->pixels);
  g_free (image);
}
