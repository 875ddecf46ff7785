/* The line at the foot of a canvas that gives the values of the cell being pointed at. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

/* The caption must stay @overlay's last child. It is hidden while there are no values. */
void gw_cell_caption_attach (GtkOverlay *overlay, GwWorkspace *workspace, guint lane);
