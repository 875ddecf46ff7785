/* Which file a name stands for. These may block. */
#pragma once

#include "base/job.h"

/* Whether writing @file would replace one of @others, an array of GFile. Links and other spellings
 * are seen through. A pipe or a device is never replaced. */
gboolean gw_file_is_among (GFile *file, const GPtrArray *others, const GwJob *job);

/* Where the user keeps @file. That is @file itself, unless a sandbox's document portal lends it.
 * NULL if that portal is too old to say. */
GFile *gw_file_dup_real_place (GFile *file);
