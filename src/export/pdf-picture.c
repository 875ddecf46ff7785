#include <cairo-pdf.h>

#include "export/still.h"

static void
write_pdf (const GwPicture *picture, GwComposer *composer, GwSink *sink)
{
  GwLayout layout = gw_layout_of (picture);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (gw_sink_write, sink, layout.width, layout.height);

  gw_still_write_page (picture, composer, surface, sink);
}

const GwPictureFormat gw_pdf_picture = { ".pdf", "PDF", .write = write_pdf };
