/* Asks what size and kind of map to make, and shows it. Its result is a borrowed GwMap. */
#pragma once

#include "model/support/jobs.h"
#include "ui/widgets/action-dialog.h"

#define GW_TYPE_NEW_MAP_DIALOG (gw_new_map_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwNewMapDialog, gw_new_map_dialog, GW, NEW_MAP_DIALOG, GwActionDialog)

GtkWindow *gw_new_map_dialog_new (GtkWindow *parent, GwJobs *jobs);
