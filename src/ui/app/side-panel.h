/* The part of the window beside the map, which holds the rules or else the inspector. It hides
 * when it has neither to show. The inspector would give answers away during practice. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_SIDE_PANEL (gw_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwSidePanel, gw_side_panel, GW, SIDE_PANEL, GwView)
