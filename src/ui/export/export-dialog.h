/* Asks what to export, and how large.
 *
 * Signal: accepted (GwExportRequest *), whose one handler takes ownership of the request. */
#pragma once

#include "ui/export/export-request.h"
#include "ui/widgets/action-dialog.h"

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, GwActionDialog)

/* Takes @request. */
GtkWindow *gw_export_dialog_new (GtkWindow *parent, GwExportRequest *request);
