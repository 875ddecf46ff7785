/* One step as PNG, SVG or PDF. */
#pragma once

#include "export/picture.h"

gboolean gw_write_still (const GwPicture *picture, GOutputStream *stream, const GwJob *job,
                         GError **error);
