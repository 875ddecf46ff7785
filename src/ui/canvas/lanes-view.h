/* The canvas or, in a comparison, two side by side, each under its own choice of search.
 *
 * Signal: notice (text), passed on from those choices. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

#define GW_TYPE_STAGE (gw_stage_get_type ())
G_DECLARE_FINAL_TYPE (GwStage, gw_stage, GW, STAGE, GtkBox)

/* Call once. */
void gw_stage_bind (GwStage *self, GwWorkspace *workspace);

void gw_stage_focus_grid (GwStage *self);

/* Puts the cell cursor on @cell, and brings it into view. */
void gw_stage_go_to (GwStage *self, GwPoint cell);
