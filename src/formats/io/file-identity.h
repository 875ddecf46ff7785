/* Finds out which file a name really refers to. These functions may block. */
#pragma once

#include "base/job.h"

/* Whether writing @file would replace one of @others, an array of GFile, even under another name or
 * through a link. A pipe or a device is never replaced. */
gboolean gw_file_is_among (GFile *file, const GPtrArray *others, const GwJob *job);

/* In a sandbox, the document portal gives a file a path of its own. This returns the file's path
 * outside the sandbox, or NULL if the portal is too old to tell. Any other file is returned as it
 * is. */
GFile *gw_file_dup_host_file (GFile *file);
