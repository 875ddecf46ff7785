/* libadwaita 1.2 has no way to reach the two halves of a split button, which is needed to give them
 * accessible names and to build the menu on demand. These rely on the order of its children. */
#pragma once

#include <adwaita.h>

static inline GtkWidget *
gw_split_button_get_main_half (AdwSplitButton *button)
{
  return gtk_widget_get_first_child (GTK_WIDGET (button));
}

static inline GtkMenuButton *
gw_split_button_get_arrow (AdwSplitButton *button)
{
  return GTK_MENU_BUTTON (gtk_widget_get_last_child (GTK_WIDGET (button)));
}
