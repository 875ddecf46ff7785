/* The names that maps and files are shown by. Each is one line, short enough for a dialog. */
#pragma once

#include <gio/gio.h>

#include "core/map/map.h"

char *gw_file_dup_display_name (GFile *file);

/* By its title, or else by @file, which may be NULL. */
char *gw_name_map (const GwMap *map, GFile *file);
