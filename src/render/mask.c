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

void
gw_mask_blend (const GwMask *mask, guint32 colour, cairo_surface_t *image, GwPoint origin)
{
  GwPoint corner = { origin.x + mask->offset.x, origin.y + mask->offset.y };
  const guint8 *amounts = cairo_image_surface_get_data (mask->surface);
  gssize stride = cairo_image_surface_get_stride (mask->surface);
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  int right = MIN (corner.x + cairo_image_surface_get_width (mask->surface), width);
  int bottom = MIN (corner.y + cairo_image_surface_get_height (mask->surface), height);
  guint32 *pixels = gw_image_row (image, 0);

  for (gssize y = MAX (corner.y, 0); y < bottom; y++)
    for (int x = MAX (corner.x, 0); x < right; x++)
    {
      guint amount = amounts[(y - corner.y) * stride + x - corner.x];
      guint32 *pixel = pixels + y * width + x;

      if (amount == 0xff)
        *pixel = 0xff000000 | colour;
      else if (amount != 0)
        *pixel = gw_pixel_blend (*pixel, colour, amount);
    }
}

void
gw_mask_blend_opaque (const GwMask *mask, guint32 colour, cairo_surface_t *image, GwPoint origin,
                      GwBox box)
{
  GwPoint corner = { origin.x + mask->offset.x, origin.y + mask->offset.y };
  gssize stride = cairo_image_surface_get_stride (mask->surface);
  const guint8 *data = cairo_image_surface_get_data (mask->surface);
  int image_width = cairo_image_surface_get_width (image);
  guint32 *row = gw_image_row (image, 0);

  if (data == NULL)
    return;
  for (gssize y = box.top; y < box.bottom; y++)
  {
    const guint8 *restrict amounts = data + (y - corner.y) * stride + (box.left - corner.x);
    guint32 *restrict pixels = row + y * image_width + box.left;

    for (int x = 0; x < box.right - box.left; x++)
      pixels[x] = gw_colour_mix (pixels[x], colour, amounts[x]);
  }
}
