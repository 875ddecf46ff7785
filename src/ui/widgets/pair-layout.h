/* Lays out two children side by side where they fit, with any spare width going to the first, and
 * otherwise one above the other. It keeps the window within a small screen when text is large. */
#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_PAIR_LAYOUT (gw_pair_layout_get_type ())
G_DECLARE_FINAL_TYPE (GwPairLayout, gw_pair_layout, GW, PAIR_LAYOUT, GtkLayoutManager)
