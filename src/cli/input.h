/* Files that the user names, where - is standard input. Those that have been read are remembered,
 * so that none is written over. */
#pragma once

#include <gio/gio.h>

GBytes *gw_input_read (const char *path, GError **error);

/* Each GFile in @files was read along with an input, as a robot map's picture is. */
void gw_input_add_companions (const GPtrArray *files);

/* Whether @file has been read, by any name. A .gridwave file counts only if @includes_native. */
gboolean gw_input_has_read (GFile *file, gboolean includes_native);

/* These put the file's name before the message. Warnings go to standard error. */
void gw_blame_file (const char *path, GError **error);
void gw_warn_about_file (const char *path, const char *notice);
void gw_warn_each_about_file (const char *path, const GPtrArray *notices);
