#include "ui/files/open-menu.h"

#include <glib/gi18n.h>

#include "model/document/lessons.h"
#include "ui/compat/accessible.h"
#include "ui/compat/widgets.h"
#include "ui/files/recent-files.h"

static void
append_lessons (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; i < gw_lessons_count (); i++)
  {
    g_autofree char *label =
        g_strdup_printf ("%u. %s", i + 1, gw_map_get_title (gw_lessons_get (i)));
    g_autofree char *action = g_strdup_printf ("win.open-lesson(uint32 %u)", i);

    g_menu_append (section, label, action);
  }
  g_menu_append_section (menu, _ ("Lessons"), G_MENU_MODEL (section));
}

/* The menu is built each time it opens, because the recent files change and can be slow to read. */
static void
build_menu (GtkMenuButton *arrow, gpointer button)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) recent = gw_recent_files_new_menu ();

  g_menu_append_section (menu, _ ("Recent"), G_MENU_MODEL (recent));
  append_lessons (menu);
  adw_split_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
gw_open_menu_attach (AdwSplitButton *button)
{
  GtkMenuButton *arrow = gw_split_button_get_arrow (button);

  gtk_menu_button_set_create_popup_func (arrow, build_menu, button, NULL);

  /* The two halves take the focus, so it is they that need names. */
  gw_set_accessible_name (gw_split_button_get_main_half (button), _ ("Open"));
  gw_set_accessible_name (arrow, _ ("Lessons and Recent Files"));
}
