#include "render/glyphs.h"

#include "render/font.h"

#define CHARACTERS "0123456789.+"

typedef struct
{
  cairo_surface_t *mask;
  GwPoint offset;
  int advance;
} Glyph;

struct GwGlyphs
{
  int height;
  Glyph glyphs['9' - '+' + 1];
};

static Glyph
make_glyph (PangoLayout *layout, char character, int digit_top)
{
  PangoRectangle ink, logical;
  cairo_surface_t *mask;
  cairo_t *cr;

  pango_layout_set_text (layout, &character, 1);
  pango_layout_get_pixel_extents (layout, &ink, &logical);
  mask = cairo_image_surface_create (CAIRO_FORMAT_A8, ink.width, ink.height);
  cr = cairo_create (mask);
  cairo_move_to (cr, -ink.x, -ink.y);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_flush (mask);

  /* Fonts give a plus sign more room than a cell can spare. */
  if (character == '+')
    return (Glyph){ mask, { 0, ink.y - digit_top }, ink.width };
  return (Glyph){ mask, { ink.x, ink.y - digit_top }, logical.width };
}

GwGlyphs *
gw_glyphs_new (int size, gboolean bold)
{
  PangoContext *context =
      gw_font_context_new (size, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  GwGlyphs *glyphs = g_new0 (GwGlyphs, 1);
  PangoRectangle ink;

  pango_layout_set_text (layout, "1", 1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  glyphs->height = ink.height;
  for (const char *c = CHARACTERS; *c != '\0'; c++)
    glyphs->glyphs[*c - '+'] = make_glyph (layout, *c, ink.y);
  g_object_unref (context);
  return glyphs;
}

void
gw_glyphs_free (GwGlyphs *glyphs)
{
  for (gsize i = 0; i < G_N_ELEMENTS (glyphs->glyphs); i++)
    cairo_surface_destroy (glyphs->glyphs[i].mask);
  g_free (glyphs);
}

int
gw_glyphs_get_height (const GwGlyphs *glyphs)
{
  return glyphs->height;
}

int
gw_glyphs_measure (const GwGlyphs *glyphs, const char *text)
{
  int width = 0;

  for (; *text != '\0'; text++)
    width += glyphs->glyphs[*text - '+'].advance;
  return width;
}

void
gw_glyphs_press (const GwGlyphs *glyphs, const char *text, guint32 colour, cairo_surface_t *image,
                 GwPoint corner)
{
  for (; *text != '\0'; text++)
  {
    const Glyph *glyph = &glyphs->glyphs[*text - '+'];

    gw_mask_press (glyph->mask, colour, image,
                   (GwPoint){ corner.x + glyph->offset.x, corner.y + glyph->offset.y });
    corner.x += glyph->advance;
  }
}

void
gw_mask_press (cairo_surface_t *mask, guint32 colour, cairo_surface_t *image, GwPoint corner)
{
  const guint8 *amounts = cairo_image_surface_get_data (mask);
  gssize stride = cairo_image_surface_get_stride (mask);
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  int right = MIN (corner.x + cairo_image_surface_get_width (mask), width);
  int bottom = MIN (corner.y + cairo_image_surface_get_height (mask), height);
  guint32 *pixels = gw_image_row (image, 0);

  for (gssize y = MAX (corner.y, 0); y < bottom; y++)
    for (int x = MAX (corner.x, 0); x < right; x++)
    {
      guint amount = amounts[(y - corner.y) * stride + x - corner.x];
      guint32 *pixel = pixels + y * width + x;

      if (amount == 0xff)
        *pixel = 0xff000000 | colour;
      else if (amount != 0)
        *pixel = gw_colour_mix (*pixel >> 24, 0xff, amount) << 24
                 | gw_colour_mix (*pixel, colour, amount);
    }
}
