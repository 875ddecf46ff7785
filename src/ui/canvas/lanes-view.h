/* The canvas or, in a comparison, two side by side, each under its own choice of search.
 *
 * Signal: notice (text), passed on from those choices. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

#define GW_TYPE_LANES_VIEW (gw_lanes_view_get_type ())
G_DECLARE_FINAL_TYPE (GwLanesView, gw_lanes_view, GW, LANES_VIEW, GtkBox)

/* Call once. */
void gw_lanes_view_bind (GwLanesView *self, GwWorkspace *workspace);

void gw_lanes_view_focus_grid (GwLanesView *self);

/* Puts the cell cursor on @cell, and brings it into view. */
void gw_lanes_view_go_to (GwLanesView *self, GwPoint cell);
