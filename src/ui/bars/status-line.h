/* How the search stands, in a sentence, with the legend beside it. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

#define GW_TYPE_STATUS_LINE (gw_status_line_get_type ())
G_DECLARE_FINAL_TYPE (GwStatusLine, gw_status_line, GW, STATUS_LINE, GtkBox)

/* Call once. */
void gw_status_line_bind (GwStatusLine *self, GwWorkspace *workspace);
