/* Takes the list for Check My Search, pasted or from a file, and starts the check. */
#pragma once

#include "ui/widgets/action-dialog.h"
#include "ui/workspace/workspace.h"

#define GW_TYPE_CHECK_DIALOG (gw_check_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwCheckDialog, gw_check_dialog, GW, CHECK_DIALOG, GwActionDialog)

void gw_check_dialog_show (GtkWindow *parent, GwWorkspace *workspace);
