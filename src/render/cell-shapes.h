/* Draws the bottom layer as shapes rather than pixels, for a picture that a viewer may enlarge. */
#pragma once

#include "render/cost-badges.h"

/* More cells than this would make a file too heavy to open. */
#define GW_MAX_CELL_SHAPES 20000

void gw_paint_cell_shapes (const GwFrame *frame, GwCostBadges *badges);
