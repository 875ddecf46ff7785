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
  PangoLayout *layout;
  int digit_top, height;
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
  PangoLayout *layout = gw_font_layout_new (size, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  GwGlyphs *glyphs = g_new0 (GwGlyphs, 1);
  PangoRectangle ink;

  pango_layout_set_text (layout, "1", 1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  glyphs->layout = layout;
  glyphs->digit_top = ink.y;
  glyphs->height = ink.height;
  for (const char *c = CHARACTERS; *c != '\0'; c++)
    glyphs->glyphs[*c - '+'] = make_glyph (layout, *c, ink.y);
  return glyphs;
}

void
gw_glyphs_free (GwGlyphs *glyphs)
{
  for (gsize i = 0; i < G_N_ELEMENTS (glyphs->glyphs); i++)
    gw_mask_clear (&glyphs->glyphs[i].mask);
  g_object_unref (glyphs->layout);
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

void
gw_glyphs_show (const GwGlyphs *glyphs, const char *text, cairo_t *cr, GwPoint corner)
{
  int width;

  /* A plus sign has its full width here, so the text is squeezed to what was measured. */
  pango_layout_set_text (glyphs->layout, text, -1);
  pango_layout_get_pixel_size (glyphs->layout, &width, NULL);
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y - glyphs->digit_top);
  if (strchr (text, '+') != NULL)
    cairo_scale (cr, (double) gw_glyphs_measure (glyphs, text) / width, 1);
  pango_cairo_show_layout (cr, glyphs->layout);
  cairo_restore (cr);
}
