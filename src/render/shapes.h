/* Cairo shapes that several layers share. */
#pragma once

#include "render/palette.h"

/* A casing is an edge of another colour along both sides of a line, as a road has on a map. It
 * makes the line show on any background. Widths are in whole device pixels. */
typedef struct
{
  guint32 colour, casing_colour;
  int width;
  int casing; /* on each side */
} GwLineStyle;

/* Strokes and clears @cr's current path. */
void gw_stroke_with_casing (cairo_t *cr, const GwLineStyle *style);

void gw_add_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height,
                               double radius);
void gw_add_rounded_square (cairo_t *cr, double x, double y, double size, double radius);

/* The colours of a path that has numbers on it. The usual ink shows on them as it does on the cells
 * beside it, so a wide number may overhang. */
GwLineStyle gw_ribbon_style (const GwPalette *palette, guint32 colour);
