/* Asks what to export, and how large.
 *
 * Signal: accepted (GwExportRequest *), which the one receiver takes. */
#pragma once

#include <adwaita.h>

#include "ui/export/export-request.h"

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, AdwWindow)

/* Takes @request. */
GtkWindow *gw_export_dialog_new (GtkWindow *parent, GwExportRequest *request);
