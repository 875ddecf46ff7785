/* Short forms for what assistive tools are told. */
#pragma once

#include <gtk/gtk.h>

/* Also names the button inside a drop-down or a menu button, which is what takes the focus. */
void gw_set_accessible_name (gpointer widget, const char *name);

/* Has a screen reader say @text, from GTK 4.14 on. */
void gw_announce (gpointer widget, const char *text);
