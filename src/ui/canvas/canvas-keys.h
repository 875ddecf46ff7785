/* What the keyboard does on a canvas: move the cell cursor, and use the tool there. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

/* @canvas must keep @workspace alive. */
void gw_canvas_keys_attach (GtkWidget *canvas, GwWorkspace *workspace);

/* The cursor shows from a key press or from tabbing in, until the pointer takes over. */
gboolean gw_canvas_keys_is_cursor_shown (GtkWidget *canvas);
void gw_canvas_keys_show_cursor (GtkWidget *canvas);
void gw_canvas_keys_hide_cursor (GtkWidget *canvas);
