/* Whole files in and out of memory, within the size limit and without losing the old contents. */
#pragma once

#include <gio/gio.h>

GBytes *gw_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *gw_read_file (GFile *file, GCancellable *cancellable, GError **error);

/* After a failure the old file is whole. */
gboolean gw_replace_file (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

/* Refuses a size past GW_MAX_FILE_SIZE. */
gboolean gw_check_file_size (guint64 size, GError **error);
