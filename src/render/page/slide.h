/* One step of a search as a teacher shows it, on a projector or as a page: the heading, the step in
 * words, the frontier and the legend. Whoever paints this paints the maps over it. */
#pragma once

#include "render/page/map-key.h"
#include "render/page/slide-layout.h"

typedef struct
{
  const GwMap *map;
  const GwLaneList *lanes; /* at least one */
  GwLaneView views[GW_MAX_LANES];
  guint step;
  guint length;         /* or 0 if that is not known yet */
  gboolean shows_note;  /* which has room only at step 0 */
  gboolean is_too_fast; /* to read, so the panels are left out */
  GwMapKey key;
  const GwPalette *palette;
} GwSlide;

void gw_paint_slide (cairo_t *cr, const GwSlide *slide, const GwSlideLayout *layout);
