/* Maps that come from other programs, by paste or by drag and drop. */
#pragma once

#include "ui/files/opener.h"

/* Adds the action win.paste to @window, and makes all of it a place to drop on. */
void gw_transfer_attach (GtkApplicationWindow *window, GwOpener *opener);

/* Cells that were copied from a map, as a .gridwave file. */
#define GW_CELLS_MIME_TYPE "application/x-gridwave-cells"

/* Asks for the best form that could be a map. Finish with gdk_clipboard_read_finish(). */
void gw_read_map_from_clipboard (GAsyncReadyCallback callback, gpointer data);
