/* A menu that is built when it is first opened, since building them all delays the first frame. */
#pragma once

#include <gtk/gtk.h>

void gw_set_lazy_menu (GtkMenuButton *button, GMenuModel *menu);
