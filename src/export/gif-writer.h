/* Writes a GIF that loops for ever. Each frame has its own colours and holds only the rectangle
 * that has changed, in which unchanged pixels are transparent. Errors are left in the output. */
#pragma once

#include <cairo.h>

#include "formats/io/writer.h"

typedef struct GwGifWriter GwGifWriter;

/* Returns NULL after a failure. */
GwGifWriter *gw_gif_writer_begin (GwWriter *output, int width, int height);

/* The images are RGB24, and of the GIF's size. @previous is NULL for the first frame. */
void gw_gif_writer_add (GwGifWriter *writer, cairo_surface_t *image, cairo_surface_t *previous,
                        int centiseconds);

void gw_gif_writer_end (GwGifWriter *writer);
