/* Workarounds for single widgets. */
#pragma once

#include <adwaita.h>

/* GTK 4.8 would move the focus into a closed expander, whose child is in no window. */
void gw_keep_focus_out_while_closed (GtkExpander *expander);

/* GTK 4.8 mismeasures a horizontal box by the baseline of a child such as @label. */
void gw_hide_baseline (GtkLabel *label);

/* GTK 4.8 warns if a list is scrolled after it has lost rows and before its next layout. The list
 * may be given new models, each of which may lose items only from its end. */
void gw_guard_scrolling (GtkListView *list);

/* Every GTK 4 builds some 200 rows of a list as soon as it has the items, which takes several
 * frames. To spread that work, show the list through @slice and call this once a frame. */
void gw_allow_more_rows (GtkSliceListModel *slice);

/* Before GTK 4.12 a scale is a whole number, and the compositor shrinks the picture to suit. */
double gw_surface_get_scale (GdkSurface *surface);

/* Before GTK 4.14 a spin button has no "activates-default", but the text widget inside it has. */
#define gw_spin_button_set_activates_default(spin)                                                 \
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activates-default", TRUE, NULL)

/* libadwaita 1.2 has no way to reach the two halves of a split button, which is needed to give them
 * accessible names and to build the menu on demand. These rely on the order of its children. */
#define gw_split_button_get_main_half(button) gtk_widget_get_first_child (GTK_WIDGET (button))
#define gw_split_button_get_arrow(button)                                                          \
  GTK_MENU_BUTTON (gtk_widget_get_last_child (GTK_WIDGET (button)))
