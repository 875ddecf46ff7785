/* A window's Export, Print and Copy Picture actions. The work is done on a worker thread. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

#define GW_TYPE_EXPORTER (gw_exporter_get_type ())
G_DECLARE_FINAL_TYPE (GwExporter, gw_exporter, GW, EXPORTER, GObject)

/* Adds the actions to @window. Dispose of the result when that closes, and before @workspace. */
GwExporter *gw_exporter_new (GtkApplicationWindow *window, GwWorkspace *workspace);
