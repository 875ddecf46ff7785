/* A preview of an imported file, with whatever can be chosen about how it is read.
 *
 * Signal: chosen (GwImport *), which its one handler takes. */
#pragma once

#include "model/import/import.h"
#include "ui/widgets/action-dialog.h"

#define GW_TYPE_IMPORT_DIALOG (gw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwImportDialog, gw_import_dialog, GW, IMPORT_DIALOG, GwActionDialog)

/* @import has its bytes. */
GtkWindow *gw_import_dialog_new (GtkWindow *parent, GwImport *import);
