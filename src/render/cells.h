/* The bottom layer: walls, terrain, the search's colours and the grid lines, as one image. */
#pragma once

#include "render/costs.h"
#include "render/stamps.h"

void gw_paint_cells (const GwFrame *frame, GwStamps *stamps, GwCostTabs *tabs);
