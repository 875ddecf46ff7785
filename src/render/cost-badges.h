/* Draws a terrain cell's cost, on a badge in the cell's top right corner. */
#pragma once

#include "render/path-index.h"

/* In cells of fewer logical pixels than this, the digits could not be read. */
#define GW_COST_CELL_SIZE 22

/* Zeroed memory holds no badges. */
typedef struct
{
  int font_size;
  const GwPalette *palette;
  cairo_surface_t *images[GW_MAX_TERRAIN + 1];
} GwCostBadges;

void gw_cost_badges_clear (GwCostBadges *badges);

/* Returns the size of the widest in device pixels, or 0, 0 if the frame has no badges. */
GwPoint gw_cost_badge_size (const GwFrame *frame);

/* Draws the badge of every cell in view into @image, which covers frame->pixels, or else on the
 * frame itself. */
void gw_paint_cost_badges (const GwFrame *frame, GwCostBadges *badges, cairo_surface_t *image);

/* The path and the markers cover some badges. Those are drawn again on top, because a reader
 * needs them to add up the path's cost. */
void gw_repaint_covered_cost_badges (const GwFrame *frame, GwCostBadges *badges,
                                     const GwPathIndex *index);
