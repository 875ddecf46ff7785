#include "export/still.h"

#include <math.h>

#define MOST_DETAIL 8
#define DETAILED_SIDE 4400

#define PAINTED_PERCENT 50

double
gw_still_choose_detail (const GwPicture *picture)
{
  GwViewport viewport = gw_layout_of (picture).viewport;
  double detail = floor (DETAILED_SIDE / MAX (viewport.width, viewport.height));

  return CLAMP (detail, 1, MOST_DETAIL);
}

gboolean
gw_still_paint (const GwPicture *picture, GwComposer *composer, cairo_surface_t *surface,
                double detail, GwSink *sink)
{
  return gw_sink_check (sink, gw_composer_paint (composer, surface, picture->step, 1, detail))
         && gw_sink_advance (sink, PAINTED_PERCENT);
}

void
gw_still_write_page (const GwPicture *picture, GwComposer *composer, cairo_surface_t *surface,
                     GwSink *sink)
{
  gw_still_paint (picture, composer, surface, gw_still_choose_detail (picture), sink);
  cairo_surface_finish (surface);
  gw_sink_check (sink, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}
