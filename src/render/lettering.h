/* Draws the cells' numbers and arrows, above the path. A number on the path sits on a bead. */
#pragma once

#include "render/costs.h"
#include "render/labels.h"

void gw_paint_labels (const GwFrame *frame, const GwLabels *labels, GwCostTabs *tabs,
                      const GwPathIndex *path, const GwPathIndex *route);
