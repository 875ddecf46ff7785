/* Writes a file whole or not at all. After a failure or a cancel, an old file is unchanged and no
 * new one is left behind. Symbolic links are followed, and a local file keeps its owner and
 * permissions. Errors do not name the file. */
#pragma once

#include "base/job.h"

/* Leaves @stream open. */
typedef gboolean (*GwWriteFunc) (GOutputStream *stream, gconstpointer data, const GwJob *job,
                                 GError **error);

gboolean gw_write_file (GFile *file, GwWriteFunc writer, gconstpointer data, const GwJob *job,
                        GError **error);

/* Replacing a file does not change its hard links. Call this before the write: if @file has any, it
 * returns a translated warning to show afterwards, and otherwise NULL. */
const char *gw_warn_of_hard_links (GFile *file, const GwJob *job);
