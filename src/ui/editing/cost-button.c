#include "ui/editing/cost-button.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/bars/lazy-menu.h"
#include "ui/compat/accessible.h"

/* Setting the label also names the button after it, which would not say what the cost is of. */
static void
show_cost (GtkMenuButton *button, GParamSpec *pspec, GwEditor *editor)
{
  g_autofree char *label = g_strdup_printf (_ ("Cost %d"), gw_editor_get_pen (editor).cost);

  gtk_menu_button_set_label (button, label);
  gw_set_accessible_name (button, _ ("Terrain cost"));
}

void
gw_cost_button_set_up (GtkMenuButton *button, GwEditor *editor)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int cost = GW_OPEN; cost <= GW_MAX_DIGIT_TERRAIN; cost++)
  {
    g_autofree char *name =
        cost == GW_OPEN ? g_strdup (_ ("Cost 1 (Open)")) : g_strdup_printf (_ ("Cost %d"), cost);
    g_autofree char *action = g_strdup_printf ("win.terrain-cost(%d)", cost);

    g_menu_append (menu, name, action);
  }
  g_menu_append (menu, _ ("_Other Cost…"), "win.choose-cost");
  gw_set_lazy_menu (button, G_MENU_MODEL (menu));
  gw_listen (editor, "notify::terrain-cost", show_cost, button);
  show_cost (button, NULL, editor);
}
