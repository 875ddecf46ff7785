/* The font of every picture. Text is smoothed in grey, because smoothing in colour suits only one
 * kind of screen. Its measures are not rounded to pixels, so it wraps the same at any scale. */
#pragma once

#include <pango/pangocairo.h>

/* @size is in pixels. Pango has a font map for each thread, so only the caller's may use it. */
PangoLayout *gw_font_layout_new (double size, PangoWeight weight);

void gw_set_font (PangoLayout *layout, double size, PangoWeight weight);
