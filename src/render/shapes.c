#include "render/shapes.h"

void
gw_stroke_with_casing (cairo_t *cr, const GwLineStyle *style)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  gw_set_source_colour (cr, style->casing_colour, 1);
  cairo_set_line_width (cr, style->width + 2 * style->casing);
  cairo_stroke_preserve (cr);
  gw_set_source_colour (cr, style->colour, 1);
  cairo_set_line_width (cr, style->width);
  cairo_stroke (cr);
}

void
gw_add_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height,
                          double radius)
{
  double right = x + width - radius, bottom = y + height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
gw_add_rounded_square (cairo_t *cr, double x, double y, double size, double radius)
{
  gw_add_rounded_rectangle (cr, x, y, size, size, radius);
}

GwLineStyle
gw_ribbon_style (const GwPalette *palette, guint32 colour)
{
  if (palette->is_dark)
    return (GwLineStyle){ gw_colour_mix (colour, palette->path_casing, 150), colour };
  return (GwLineStyle){ gw_colour_mix (colour, palette->open, 70),
                        gw_colour_mix (colour, palette->path_casing, 70 + palette->grid_strength) };
}
