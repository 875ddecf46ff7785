/* Lets the starts and the ends be typed, as cells or in metres. */
#pragma once

#include "model/document/document.h"
#include "ui/widgets/action-dialog.h"

#define GW_TYPE_MARKERS_DIALOG (gw_markers_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwMarkersDialog, gw_markers_dialog, GW, MARKERS_DIALOG, GwActionDialog)

void gw_markers_dialog_show (GtkWindow *parent, GwDocument *document);
