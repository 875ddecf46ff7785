/* Asks what the terrain tool should paint. */
#pragma once

#include "model/editing/editor.h"
#include "ui/widgets/action-dialog.h"

#define GW_TYPE_COST_DIALOG (gw_cost_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwCostDialog, gw_cost_dialog, GW, COST_DIALOG, GwActionDialog)

void gw_cost_dialog_show (GtkWindow *parent, GwEditor *editor);
