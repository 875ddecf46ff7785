/* A preview of an imported file, with a role to choose for each symbol or a threshold for a
 * picture.
 *
 * Signal: chosen (GwImport *), which its one handler takes. */
#pragma once

#include <adwaita.h>

#include "model/import.h"

#define GW_TYPE_LEGEND_DIALOG (gw_legend_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwLegendDialog, gw_legend_dialog, GW, LEGEND_DIALOG, AdwWindow)

/* @import has a sheet. */
GtkWindow *gw_legend_dialog_new (GtkWindow *parent, GwImport *import);
