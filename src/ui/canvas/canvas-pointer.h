/* What the mouse, the touchpad and the touchscreen do on a canvas: draw, pan, zoom and open
 * a menu. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

/* @canvas must keep @workspace alive. */
void gw_canvas_pointer_attach (GtkWidget *canvas, GwWorkspace *workspace);
