/* Writes the formats that show one step of a search. */
#pragma once

#include "export/picture.h"

void gw_write_png (const GwPicture *picture, GwSink *sink);
void gw_write_svg (const GwPicture *picture, GwSink *sink);
void gw_write_pdf (const GwPicture *picture, GwSink *sink);
