/* Draws the cells' numbers, arrows and costs, on top of the path. */
#pragma once

#include "render/cost-badges.h"
#include "render/label-layout.h"
#include "render/stamps.h"

void gw_paint_labels (const GwFrame *frame, const GwLabelLayout *labels, GwStampCache *stamps,
                      GwCostBadges *badges, const GwPathIndex *path, const GwPathIndex *route);
