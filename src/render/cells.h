/* Draws the bottom layer: the walls, the terrain, the search's colours and the grid lines. */
#pragma once

#include "render/cost-badges.h"
#include "render/stamps.h"

void gw_paint_cells (const GwFrame *frame, GwStampCache *stamps, GwCostBadges *badges);
