/* The verdict of Check My Search, above the two grids. It is hidden unless there is a check. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_CHECK_BAR (gw_check_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwCheckBar, gw_check_bar, GW, CHECK_BAR, GwView)
