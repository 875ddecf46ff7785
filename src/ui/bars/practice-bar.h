/* The bar that shows while practising: the question or feedback, the tally, Hint and Stop. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_PRACTICE_BAR (gw_practice_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwPracticeBar, gw_practice_bar, GW, PRACTICE_BAR, GwView)
