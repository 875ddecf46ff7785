/* Reads whole files into memory, up to a limit on their size. */
#pragma once

#include "base/job.h"

#define GW_MAX_FILE_SIZE ((gsize) 128 * 1024 * 1024)

/* @expected_size is used only to report progress, and is 0 where it is not known. */
GBytes *gw_read_stream (GInputStream *stream, goffset expected_size, const GwJob *job,
                        GError **error);
GBytes *gw_read_file (GFile *file, const GwJob *job, GError **error);

/* Returns a string that changes whenever the file is written to, or NULL if the file is missing or
 * empty. */
char *gw_file_dup_etag (GFile *file, const GwJob *job);

/* Fails if @size is more than GW_MAX_FILE_SIZE. */
gboolean gw_check_file_size (guint64 size, GError **error);
