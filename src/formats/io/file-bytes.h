/* Whole files into memory, within the size limit. */
#pragma once

#include "base/job.h"

#define GW_MAX_FILE_SIZE ((gsize) 128 * 1024 * 1024)

/* @expected_size is only for the progress, and is 0 where it is not known. */
GBytes *gw_read_stream (GInputStream *stream, goffset expected_size, const GwJob *job,
                        GError **error);
GBytes *gw_read_file (GFile *file, const GwJob *job, GError **error);

/* A text that is different once the file has been written to. NULL if it is missing or empty. */
char *gw_file_dup_etag (GFile *file, const GwJob *job);

/* Refuses a size past GW_MAX_FILE_SIZE. */
gboolean gw_check_file_size (guint64 size, GError **error);
