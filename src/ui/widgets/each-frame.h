/* Puts off a signal handler that changes the layout until the next frame. The pointer can enter or
 * leave a widget while GTK is laying the window out, as when a row scrolls out of view, and GTK
 * cannot draw a frame whose layout changes at that moment. */
#pragma once

#include <gtk/gtk.h>

typedef void (*GwRefreshFunc) (GtkWidget *widget);

/* Calls @refresh once, as @widget's next frame begins, however often @signal was emitted. */
void gw_listen_each_frame (gpointer emitter, const char *signal, GwRefreshFunc refresh,
                           GtkWidget *widget);
