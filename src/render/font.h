/* The font of every picture. Text is smoothed in grey, because smoothing in colour suits only one
 * kind of screen, and a picture may be shown on any. */
#pragma once

#include <pango/pangocairo.h>

/* Pango has a font map for each thread, so only the calling thread may use the context. */
PangoContext *gw_font_context_new (void);

/* @size is in pixels. */
void gw_set_font (PangoLayout *layout, double size, PangoWeight weight);

void gw_font_smooth_in_grey (cairo_t *cr);
