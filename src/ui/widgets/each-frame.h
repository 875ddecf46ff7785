/* For a listener that changes the layout. The pointer can enter or leave a widget in the middle of
 * a layout, as a list's row scrolls out of view, and GTK cannot draw a frame that changes then. */
#pragma once

#include <gtk/gtk.h>

typedef void (*GwRefreshFunc) (GtkWidget *widget);

/* Calls @refresh once, as @widget's next frame begins, however often @signal was emitted. */
void gw_listen_each_frame (gpointer emitter, const char *signal, GwRefreshFunc refresh,
                           GtkWidget *widget);
