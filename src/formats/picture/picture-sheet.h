/* Turns a picture's pixels into a sheet's cells, at the cell size that the user chose. */
#pragma once

#include "formats/picture/grey-image.h"
#include "formats/sheet/reading.h"

/* Both change @image or take its pixels, so afterwards it may only be freed. */
GwSheet *gw_sheet_from_image (GwGreyImage *image, const GwReading *reading, GError **error);

/* This one is for a picture that was opened directly. It adds a notice if a robot map's description
 * of the picture lies beside it. */
GwSheet *gw_sheet_from_picture_file (GwGreyImage *image, const GwReading *reading, GError **error);
