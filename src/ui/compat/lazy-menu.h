#pragma once

#include <gtk/gtk.h>

/* Gives @button its menu when it is first opened. Building every menu would delay the first frame.
 */
void gw_set_lazy_menu (GtkMenuButton *button, GMenuModel *menu);
