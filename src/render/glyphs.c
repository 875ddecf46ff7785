#include "render/glyphs.h"

#include "render/font.h"

#define CHARACTERS "0123456789.+"

typedef struct
{
  GwMask mask;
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
  Glyph glyph;
  cairo_t *cr;

  pango_layout_set_text (layout, &character, 1);
  pango_layout_get_pixel_extents (layout, &ink, &logical);
  cr = gw_mask_begin (&glyph.mask, (GwBox){ ink.x, ink.y, ink.x + ink.width, ink.y + ink.height });
  pango_cairo_show_layout (cr, layout);
  gw_mask_end (cr);
  glyph.mask.offset.y -= digit_top;
  glyph.advance = logical.width;

  /* Fonts give a plus sign more room than a cell can spare. */
  if (character == '+')
  {
    glyph.mask.offset.x = 0;
    glyph.advance = ink.width;
  }
  return glyph;
}

GwGlyphs *
gw_glyphs_new (int size, gboolean bold)
{
  PangoContext *context = gw_font_context_new ();
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  GwGlyphs *glyphs = g_new0 (GwGlyphs, 1);
  PangoRectangle ink;

  gw_set_font (layout, size, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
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
    gw_mask_clear (&glyphs->glyphs[i].mask);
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
gw_glyphs_blend (const GwGlyphs *glyphs, const char *text, guint32 colour, cairo_surface_t *image,
                 GwPoint corner)
{
  for (; *text != '\0'; text++)
  {
    const Glyph *glyph = &glyphs->glyphs[*text - '+'];

    gw_mask_blend (&glyph->mask, colour, image, corner);
    corner.x += glyph->advance;
  }
}
