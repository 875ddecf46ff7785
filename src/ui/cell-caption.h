/* The line at the foot of a canvas that gives the values of the cell being pointed at. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace.h"

/* To be laid over the canvas. It is hidden while it has nothing to say. */
GtkWidget *gw_cell_caption_new (GwWorkspace *workspace, guint lane);
