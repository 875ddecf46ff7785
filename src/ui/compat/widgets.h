/* Workarounds for single widgets. */
#pragma once

#include <gtk/gtk.h>

/* GTK 4.8 would move the focus into a closed expander, whose child is in no window. */
void gw_keep_focus_out_while_closed (GtkExpander *expander);

/* GTK 4.8 mismeasures a horizontal box by the baseline of a child such as @label. */
void gw_hide_baseline (GtkLabel *label);

/* GTK 4.8 warns if a list is scrolled after it has lost rows and before its next layout. Call this
 * once the list has its model, which may lose items only from its end. */
void gw_guard_scrolling (GtkListView *list);

/* Every GTK 4 builds some 200 rows of a list as soon as it has the items, which takes several
 * frames. To spread that work, show the list through @slice and call this once a frame. */
void gw_allow_more_rows (GtkSliceListModel *slice);
