/* The part of a slide that explains one search's step. */
#pragma once

#include "core/lanes/lane.h"
#include "render/page/text.h"
#include "render/palette.h"

/* The sentence, then @note if there is one or else each neighbour's fate, then the frontier. */
void gw_paint_tall_panel (cairo_t *cr, const GwLaneView *view, const char *note, GwRect box,
                          const GwPalette *palette);

/* The sentence, and the frontier beside it. */
void gw_paint_low_panel (cairo_t *cr, const GwLaneView *view, GwRect box, const GwPalette *palette);
