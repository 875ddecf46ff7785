/* The menu of costs beside the Terrain tool. */
#pragma once

#include <gtk/gtk.h>

#include "model/editing/editor.h"

void gw_cost_button_set_up (GtkMenuButton *button, GwEditor *editor);
