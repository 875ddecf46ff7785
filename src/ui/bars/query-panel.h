/* The queries of a scenario file, beside its map. Choosing one sets the markers, and shows the
 * published length with that of the search. */
#pragma once

#include "ui/files/opener.h"

#define GW_TYPE_QUERY_PANEL (gw_query_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwQueryPanel, gw_query_panel, GW, QUERY_PANEL, GtkBox)

/* The panel shows itself whenever @opener opens a scenario file. */
void gw_query_panel_bind (GwQueryPanel *self, GwWorkspace *workspace, GwOpener *opener);
