/* Makes the desktop ask before it ends a session that has unsaved work. */
#pragma once

#include <gtk/gtk.h>

/* Cheap if nothing has changed. Call it with FALSE before @window goes. */
void gw_inhibit_logout (GtkWindow *window, gboolean has_unsaved_work);
