/* The line at the foot of a canvas that gives the values of the cell being pointed at. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

/* Lays it over the canvas, as the last child. It is hidden while it has nothing to say. */
void gw_cell_caption_attach (GtkOverlay *overlay, GwWorkspace *workspace, guint lane);
