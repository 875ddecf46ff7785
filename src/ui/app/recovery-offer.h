/* Offers back the unsaved work that a crash left behind, a window for each map. */
#pragma once

#include "ui/app/window.h"

/* Looks in the background, and asks in @window if there is any. */
void gw_offer_recovery (GwWindow *window);
