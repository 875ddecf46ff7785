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
gw_add_rounded_square (cairo_t *cr, double x, double y, double size, double radius)
{
  double far = size - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + far, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + far, y + far, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + far, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
