/* What the formats that hold one step share. */
#pragma once

#include "export/picture-format.h"

/* How many times finer than the picture its pixel parts are made, where it may be enlarged. */
double gw_still_choose_detail (const GwPicture *picture);

gboolean gw_still_paint (const GwPicture *picture, GwComposer *composer, cairo_surface_t *surface,
                         double detail, GwSink *sink);

/* Paints, finishes and destroys a vector surface that writes to @sink. */
void gw_still_write_page (const GwPicture *picture, GwComposer *composer, cairo_surface_t *surface,
                          GwSink *sink);
