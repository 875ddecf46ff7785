/* Draws the bottom layer: the walls, the terrain, the search's colours and the grid lines. */
#pragma once

#include "render/cell-marks.h"
#include "render/cost-badges.h"

void gw_paint_cells (const GwFrame *frame, GwMarkMasks *masks, GwCostBadges *badges);
