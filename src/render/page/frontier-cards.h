/* Draws a frontier as what it is: a queue as a row, a stack as a pile, and a priority queue as a
 * sorted list with its keys. What the step added is solid, as on the map. */
#pragma once

#include "core/lanes/lane.h"
#include "render/page/text.h"
#include "render/palette.h"

/* Draws as many cells as fit in @box, and counts the rest. Two sides share the width. */
void gw_paint_frontiers (cairo_t *cr, const GwLaneView *view, GwRect box, const GwPalette *palette);

/* The same but smaller, and only for the side that took the step. */
void gw_paint_small_frontier (cairo_t *cr, const GwLaneView *view, GwRect box,
                              const GwPalette *palette);
