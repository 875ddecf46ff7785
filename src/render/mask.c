#include "render/mask.h"

cairo_t *
gw_mask_begin (GwMask *mask, GwBox bounds)
{
  cairo_t *cr;

  mask->surface = cairo_image_surface_create (CAIRO_FORMAT_A8, bounds.right - bounds.left,
                                              bounds.bottom - bounds.top);
  mask->offset = (GwPoint){ bounds.left, bounds.top };
  cr = cairo_create (mask->surface);
  cairo_translate (cr, -bounds.left, -bounds.top);
  return cr;
}

void
gw_mask_end (cairo_t *cr)
{
  cairo_surface_flush (cairo_get_target (cr));
  cairo_destroy (cr);
}

void
gw_mask_clear (GwMask *mask)
{
  g_clear_pointer (&mask->surface, cairo_surface_destroy);
}

/* With no branch and no alpha, the compiler can do many pixels at once. */
static void
blend_opaque (guint32 *restrict pixels, const guint8 *restrict amounts, int count, guint32 colour)
{
  for (int x = 0; x < count; x++)
    pixels[x] = gw_colour_mix (pixels[x], colour, amounts[x] + (amounts[x] >> 7));
}

static void
blend_translucent (guint32 *pixels, const guint8 *amounts, int count, guint32 colour)
{
  for (int x = 0; x < count; x++)
    if (amounts[x] == 0xff)
      pixels[x] = 0xff000000 | colour;
    else if (amounts[x] != 0)
      pixels[x] = gw_pixel_blend (pixels[x], colour, amounts[x]);
}

void
gw_mask_blend (const GwMask *mask, guint32 colour, cairo_surface_t *image, GwPoint origin)
{
  GwPoint corner = { origin.x + mask->offset.x, origin.y + mask->offset.y };
  const guint8 *data = cairo_image_surface_get_data (mask->surface);
  gssize stride = cairo_image_surface_get_stride (mask->surface);
  gboolean is_opaque = cairo_image_surface_get_format (image) == CAIRO_FORMAT_RGB24;
  int width = cairo_image_surface_get_width (image);
  GwBox box = gw_box_clip ((GwBox){ corner.x, corner.y,
                                    corner.x + cairo_image_surface_get_width (mask->surface),
                                    corner.y + cairo_image_surface_get_height (mask->surface) },
                           width, cairo_image_surface_get_height (image));
  guint32 *first_row = gw_image_row (image, 0);

  for (gssize y = box.top; y < box.bottom && box.left < box.right && data != NULL; y++)
  {
    const guint8 *amounts = data + (y - corner.y) * stride + (box.left - corner.x);
    guint32 *pixels = first_row + y * width + box.left;

    if (is_opaque)
      blend_opaque (pixels, amounts, box.right - box.left, colour);
    else
      blend_translucent (pixels, amounts, box.right - box.left, colour);
  }
}
