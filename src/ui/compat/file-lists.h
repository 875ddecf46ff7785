/* The files that another program offers on the clipboard or in a drag. */
#pragma once

#include <gtk/gtk.h>

/* The type to ask GDK for. */
GType gw_file_list_get_type (void);

/* The first file in a value of that type, or NULL. */
GFile *gw_file_list_dup_first (const GValue *list, gboolean *has_more);
