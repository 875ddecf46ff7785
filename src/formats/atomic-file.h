/* Writes a file whole or not at all: after a failure or a cancel, an old file is as it was, and no
 * new one is left. An error does not name the file. */
#pragma once

#include "formats/job.h"

/* Leaves @stream open. */
typedef gboolean (*GwWriteFunc) (GOutputStream *stream, gconstpointer data, const GwJob *job,
                                 GError **error);

gboolean gw_write_file (GFile *file, GwWriteFunc writer, gconstpointer data, const GwJob *job,
                        GError **error);
