/* Asks what size the map should become. */
#pragma once

#include "model/document/document.h"
#include "ui/widgets/action-dialog.h"

#define GW_TYPE_RESIZE_DIALOG (gw_resize_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwResizeDialog, gw_resize_dialog, GW, RESIZE_DIALOG, GwActionDialog)

void gw_resize_dialog_show (GtkWindow *parent, GwDocument *document);
