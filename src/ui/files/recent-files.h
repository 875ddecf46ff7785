/* The maps that were opened or saved lately. They are kept in the desktop's list, so its privacy
 * settings apply. */
#pragma once

#include <gtk/gtk.h>

/* Does nothing if @file is NULL. */
void gw_recent_files_add (GFile *file);

/* The items activate "win.open-uri". The latest comes first, and missing files are left out. */
GMenu *gw_recent_files_new_menu (void);
