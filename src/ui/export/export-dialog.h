/* Asks what to export or to print, and how.
 *
 * Its result is the GwExportRequest, which the one handler of "accepted" takes. */
#pragma once

#include "ui/export/export-request.h"
#include "ui/widgets/action-dialog.h"

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, GwActionDialog)

/* Takes @request. */
GtkWindow *gw_export_dialog_new (GtkWindow *parent, GwExportRequest *request);
