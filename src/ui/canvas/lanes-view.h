/* The canvas or, in a comparison, two side by side, each under its own choice of search. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_LANES_VIEW (gw_lanes_view_get_type ())
G_DECLARE_FINAL_TYPE (GwLanesView, gw_lanes_view, GW, LANES_VIEW, GwView)

void gw_lanes_view_focus_grid (GwLanesView *self);

/* Asks the practice for its next hint. If that names a cell, the cursor goes there. */
void gw_lanes_view_give_hint (GwLanesView *self);
