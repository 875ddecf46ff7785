/* The queries of a scenario file, beside its map. Choosing one sets the markers, and shows the
 * published length with that of the search. */
#pragma once

#include "model/import/import.h"
#include "ui/workspace/view.h"

#define GW_TYPE_QUERY_PANEL (gw_query_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwQueryPanel, gw_query_panel, GW, QUERY_PANEL, GwView)

/* Opens the panel, if the map that has just been opened from @import came with queries. */
void gw_query_panel_show_import (GwQueryPanel *self, GwImport *import);
