/* Files that the user names, where - is standard input. */
#pragma once

#include "core/map.h"

GBytes *gw_input_read (const char *path, GError **error);

/* Reports the notices, and names the file in an error. */
GwMap *gw_input_load_map (const char *path, GError **error);

/* Puts the file's name before @error, or before each of @notices on standard error. */
void gw_input_blame (const char *path, GError **error);
void gw_input_report (const char *path, const GPtrArray *notices);
