/* Decides where the parts of a slide lie. It depends on neither the step nor the fonts, so the map
 * keeps still from one slide to the next. */
#pragma once

#include "core/grid/box.h"
#include "core/lanes/lane-list.h"
#include "render/page/text.h"
#include "render/viewport.h"

typedef struct
{
  GwBox maps[GW_MAX_LANES]; /* in pixels, with their margins. Each has the size of @viewport */
  GwViewport viewport;

  /* The rest are in units, of which a slide has at least 1400 across and 900 down. */
  double pixels_per_unit;
  GwRect heading, key;
  GwRect names[GW_MAX_LANES], panels[GW_MAX_LANES];
} GwSlideLayout;

/* One search has its panel beside the map. Each of two has it underneath. */
GwSlideLayout gw_slide_lay_out (const GwGrid *grid, guint n_lanes, int width, int height);
