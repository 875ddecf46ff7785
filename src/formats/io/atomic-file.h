/* Writes a file whole or not at all: after a failure or a cancel, an old file is as it was, and no
 * new one is left. Symbolic links are followed, and a local file keeps who may use it. An error
 * does not name the file. */
#pragma once

#include "base/job.h"

/* Leaves @stream open. */
typedef gboolean (*GwWriteFunc) (GOutputStream *stream, gconstpointer data, const GwJob *job,
                                 GError **error);

gboolean gw_write_file (GFile *file, GwWriteFunc writer, gconstpointer data, const GwJob *job,
                        GError **error);

/* Call this before the write. Returns a translated sentence to show after it, or NULL if the write
 * will leave no other name with the old contents. */
const char *gw_warn_of_hard_links (GFile *file, const GwJob *job);
