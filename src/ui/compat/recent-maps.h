/* Tells maps from the other recent files, since the file dialog records every file under the
 * program's name, even an export. A group would be the usual way, but GTK 4.8 ignores a group whose
 * name is stored at an address that ends in a zero byte. So maps go under the application ID. */
#pragma once

#include <gtk/gtk.h>

void gw_recent_maps_add (const char *uri, char *mime_type);
gboolean gw_recent_info_is_map (GtkRecentInfo *info);
