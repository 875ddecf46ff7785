/* Asks what size the map should become. */
#pragma once

#include <adwaita.h>

#include "model/document/document.h"

#define GW_TYPE_RESIZE_DIALOG (gw_resize_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwResizeDialog, gw_resize_dialog, GW, RESIZE_DIALOG, AdwWindow)

/* Adds win.resize, which opens the dialog. @document must outlive @window. */
void gw_resize_action_add (GtkApplicationWindow *window, GwDocument *document);
