/* Writes the whole run as a GIF: the search, then its path being drawn, and then a pause. */
#pragma once

#include "export/picture.h"

void gw_write_gif (const GwPicture *picture, GwSink *sink);
