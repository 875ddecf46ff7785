#include "config.h"

#include "ui/compat/recent-maps.h"

void
gw_recent_maps_add (const char *uri, char *mime_type)
{
  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri,
                               &(GtkRecentData){ .mime_type = mime_type,
                                                 .app_name = (char *) GW_APP_ID,
                                                 .app_exec = (char *) "gridwave %u" });
}

gboolean
gw_recent_info_is_map (GtkRecentInfo *info)
{
  return gtk_recent_info_has_application (info, GW_APP_ID);
}
