/* A GIF that loops for ever. A frame holds only the rectangle that has changed, is clear where that
 * has not, and has colours of its own. Failures are left in the sink. */
#pragma once

#include "export/sink.h"

typedef struct GwGifWriter GwGifWriter;

/* Returns NULL after a failure. */
GwGifWriter *gw_gif_writer_begin (GwSink *sink, int width, int height);

/* The images are RGB24, and of the GIF's size. @before is NULL for the first frame. */
void gw_gif_writer_add (GwGifWriter *writer, cairo_surface_t *image, cairo_surface_t *before,
                        int centiseconds);

void gw_gif_writer_end (GwGifWriter *writer);
