#include "export/still.h"

static void
write_png (const GwPicture *picture, GwComposer *composer, GwSink *sink)
{
  GwLayout layout = gw_layout_of (picture);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, layout.width, layout.height);

  if (gw_still_paint (picture, composer, surface, 1, sink))
    gw_sink_check (sink, cairo_surface_write_to_png_stream (surface, gw_sink_write, sink));
  cairo_surface_destroy (surface);
}

const GwPictureFormat gw_png_picture = { ".png", "PNG", .write = write_png };
