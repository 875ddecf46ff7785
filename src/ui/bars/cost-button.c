#include "ui/bars/cost-button.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/compat/lazy-menu.h"

static void
refresh (GtkMenuButton *button, GwWorkspace *workspace)
{
  g_autofree char *digit = g_strdup_printf ("%d", workspace->terrain_cost);

  if (g_strcmp0 (digit, gtk_menu_button_get_label (button)) == 0)
    return;
  gtk_menu_button_set_label (button, digit);
  gw_set_accessible_name (button, _ ("Terrain cost"));
}

void
gw_cost_button_bind (GtkMenuButton *button, GwWorkspace *workspace)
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
  gw_listen (workspace, "view-changed", refresh, button);
  refresh (button, workspace);
}
