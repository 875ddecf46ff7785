/* Reads the flags of the commands that make maps. */
#pragma once

#include <glib.h>

/* As "40x30". @text is NULL if the flag was not given, which is an error. */
gboolean gw_parse_size (const char *text, gint64 *width, gint64 *height, GError **error);

/* Leaves *@seed as it is if @text is NULL. */
gboolean gw_parse_seed (const char *text, guint64 *seed, GError **error);
