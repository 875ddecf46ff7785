#include "ui/bars/cost-button.h"

#include <glib/gi18n.h>

#include "core/grid/grid.h"
#include "ui/bars/lazy-menu.h"
#include "ui/compat/accessible.h"

/* Setting the label also names the button after it, and a digit alone says too little. */
static void
set_name (GtkMenuButton *button)
{
  gw_set_accessible_name (button, _ ("Terrain cost"));
}

void
gw_cost_button_set_up (GtkMenuButton *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int cost = GW_OPEN; cost <= GW_MAX_TERRAIN; cost++)
  {
    g_autofree char *name =
        cost == GW_OPEN ? g_strdup (_ ("Cost 1 (Open)")) : g_strdup_printf (_ ("Cost %d"), cost);
    g_autofree char *action = g_strdup_printf ("win.terrain-cost(%d)", cost);

    g_menu_append (menu, name, action);
  }
  gw_set_lazy_menu (button, G_MENU_MODEL (menu));
  g_signal_connect (button, "notify::label", G_CALLBACK (set_name), NULL);
  set_name (button);
}
