#include "ui/files/open-menu.h"

#include <glib/gi18n.h>

#include "ui/compat/accessible.h"
#include "ui/compat/widgets.h"
#include "ui/files/recent-files.h"

/* The menu is built each time it opens, because the recent files change and can be slow to read. */
static void
build_menu (GtkMenuButton *arrow, gpointer button)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) recent = gw_recent_files_new_menu ();

  /* There is no such action, so the item is greyed out. */
  if (g_menu_model_get_n_items (G_MENU_MODEL (recent)) == 0)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
  else
    g_menu_append_section (menu, _ ("Recent"), G_MENU_MODEL (recent));
  adw_split_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
gw_open_menu_attach (AdwSplitButton *button)
{
  GtkMenuButton *arrow = gw_split_button_get_arrow (button);

  gtk_menu_button_set_create_popup_func (arrow, build_menu, button, NULL);

  /* The two halves take the focus, so it is they that need names. */
  gw_set_accessible_name (gw_split_button_get_main_half (button), _ ("Open"));
  gw_set_accessible_name (arrow, _ ("Recent Files"));
}
