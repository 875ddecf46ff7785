/* A preview of an imported file, with whatever can be chosen about how it is read.
 *
 * Its result is a GwImport that has yet to be read, which the one handler of "accepted" takes. */
#pragma once

#include "model/import/import.h"
#include "ui/widgets/action-dialog.h"

#define GW_TYPE_IMPORT_DIALOG (gw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwImportDialog, gw_import_dialog, GW, IMPORT_DIALOG, GwActionDialog)

/* @import has been read, and has kept its bytes. */
GtkWindow *gw_import_dialog_new (GtkWindow *parent, GwImport *import);
