/* The whole run as a GIF: the search, then its path being drawn, and a pause before it repeats. */
#pragma once

#include "export/picture.h"

gboolean gw_write_animation (const GwPicture *picture, GOutputStream *stream, const GwJob *job,
                             GError **error);
