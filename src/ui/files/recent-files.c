#include "ui/files/recent-files.h"

#include "base/wording.h"
#include "model/document/names.h"
#include "ui/compat/recent-maps.h"

#define MAX_ITEMS 5
#define MAX_LABEL_LENGTH 40

void
gw_recent_files_add (GFile *file)
{
  if (file == NULL)
    return;

  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  gw_recent_maps_add (uri, type);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
append_item (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *name = gw_file_dup_display_name (file);
  g_autofree char *shortened = gw_plain_line (name, MAX_LABEL_LENGTH);
  g_autoptr (GString) label = g_string_new (shortened);
  g_autoptr (GMenuItem) item = NULL;

  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
  g_menu_append_item (menu, item);
}

GMenu *
gw_recent_files_new_menu (void)
{
  GMenu *menu = g_menu_new ();
  g_autolist (GtkRecentInfo) items = g_list_sort (
      gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_latest_first);

  for (GList *link = items;
       link != NULL && g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MAX_ITEMS;
       link = link->next)
    if (gw_recent_info_is_map (link->data)
        && (!gtk_recent_info_is_local (link->data) || gtk_recent_info_exists (link->data)))
      append_item (menu, gtk_recent_info_get_uri (link->data));
  return menu;
}
