/* A cell's context menu, which goes to the step that reached the cell or expanded it. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

/* @canvas must keep @workspace alive. */
void gw_canvas_menu_attach (GtkWidget *canvas, GwWorkspace *workspace, guint lane);

gboolean gw_canvas_menu_can_open (GtkWidget *canvas, GwPoint cell);

/* Does nothing where gw_canvas_menu_can_open() is false. */
void gw_canvas_menu_open (GtkWidget *canvas, GwPoint cell);
