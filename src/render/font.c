#include "render/font.h"

static cairo_font_options_t *
new_grey_options (void)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  return options;
}

PangoContext *
gw_font_context_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = new_grey_options ();

  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  return context;
}

void
gw_set_font (PangoLayout *layout, double size, PangoWeight weight)
{
  PangoFontDescription *font = pango_font_description_from_string ("Cantarell, Sans");

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

void
gw_font_smooth_in_grey (cairo_t *cr)
{
  cairo_font_options_t *options = new_grey_options ();

  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
}
