/* The inspector's list of one side's frontier. A row and its cell are pointed at together. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_FRONTIER_VIEW (gw_frontier_view_get_type ())
G_DECLARE_FINAL_TYPE (GwFrontierView, gw_frontier_view, GW, FRONTIER_VIEW, GwView)

GwFrontierView *gw_frontier_view_new (GwWorkspace *workspace, GwSideId side);

/* Hides itself if @view has no trace, or no such side. */
void gw_frontier_view_show (GwFrontierView *self, const GwLaneView *view);
