/* From a picture's pixels to a sheet's cells, as the user's choice of pixels a cell says. */
#pragma once

#include "formats/picture/grey-image.h"
#include "formats/sheet/reader.h"

/* Both leave @picture fit only to be freed. */
GwSheet *gw_picture_read (GwPicture *picture, const GwReading *reading, GError **error);

/* For a picture that was opened itself, and not through a robot map's description. */
GwSheet *gw_picture_read_alone (GwPicture *picture, const GwReading *reading, GError **error);
