/* The toolbar's button for the drawing tools. Its icon shows the one that is chosen. */
#pragma once

#include "ui/canvas/lanes-view.h"

void gw_tools_button_set_up (GtkMenuButton *button, GwLanesView *view);
