/* The type in every picture. It is smoothed in grey, since a picture may be shown on any screen. */
#pragma once

#include <pango/pangocairo.h>

#define GW_FONT_FAMILY "Cantarell, Sans"

/* For this thread alone, as its font map is. @size is in pixels. */
PangoContext *gw_font_context_new (int size, PangoWeight weight);

void gw_font_smooth_in_grey (cairo_t *cr);
