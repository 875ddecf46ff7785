/* Draws the cells' numbers and arrows, on top of the path. */
#pragma once

#include "render/cost-badges.h"
#include "render/label-layout.h"

void gw_paint_labels (const GwFrame *frame, const GwLabelLayout *labels, GwCostBadges *badges,
                      const GwPathIndex *path, const GwPathIndex *route);
