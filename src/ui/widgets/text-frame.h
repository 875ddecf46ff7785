/* Lays out a bar's text, which wraps, and scrolls once it is long so that the map keeps most of the
 * window. */
#pragma once

#include <gtk/gtk.h>

/* The only child of @frame is a scrolled window. */
void gw_text_frame_set_up (GtkWidget *frame);
