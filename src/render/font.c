#include "render/font.h"

static cairo_font_options_t *
new_grey_options (void)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  return options;
}

PangoContext *
gw_font_context_new (int size, PangoWeight weight)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoFontDescription *font = pango_font_description_from_string (GW_FONT_FAMILY);
  cairo_font_options_t *options = new_grey_options ();

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_context_set_font_description (context, font);
  pango_cairo_context_set_font_options (context, options);
  pango_font_description_free (font);
  cairo_font_options_destroy (options);
  return context;
}

void
gw_font_smooth_in_grey (cairo_t *cr)
{
  cairo_font_options_t *options = new_grey_options ();

  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
}
