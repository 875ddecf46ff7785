/* One part of the inspector: a heading that folds away the card under it. */
#pragma once

#include <gtk/gtk.h>

/* Returns the heading. */
GtkLabel *gw_inspector_section_add (GtkBox *parent, GtkWidget *card);

void gw_set_css_class (gpointer widget, const char *name, gboolean present);
