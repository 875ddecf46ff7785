/* Files that the user names, where - is standard input. */
#pragma once

#include <gio/gio.h>

GBytes *gw_input_read (const char *path, GError **error);

/* Each GFile in @files was read along with an input, as a robot map's picture is. */
void gw_input_add_companions (const GPtrArray *files);

/* Puts the file's name before @error, or before each of @notices on standard error. */
void gw_input_blame (const char *path, GError **error);
void gw_input_report (const char *path, const GPtrArray *notices);
