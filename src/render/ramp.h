/* The colours of visited cells, which deepen with the distance from where their side began.
 *
 * The ramp never turns back, and never quite ends, so it suits a path of any length. It does not
 * depend on how far the search has got, or cells would change colour after they were visited. */
#pragma once

#include "core/grid/grid.h"
#include "core/trace/step.h"
#include "render/palette.h"

#define GW_N_SHADES 256

/* A slope for which the ramp is about half way at the middle of @grid. */
static inline float
gw_ramp_get_slope (const GwGrid *grid)
{
  return 7.0F / (float) (grid->width + grid->height + 2);
}

/* The second term keeps the long corridors of a maze from all looking alike. */
static inline guint32
gw_ramp_find_shade (float slope, guint32 distance)
{
  float x = (float) (gint32) distance * slope;

  return (guint32) (gint32) ((GW_N_SHADES - 1) * (0.8F * x / (1 + x) + 0.2F * x / (30 + x)));
}

/* This is a loop of its own, over plain arrays, so that the compiler can vectorise it. */
static inline void
gw_ramp_find_shades (float slope, const guint32 *restrict distances, guint8 *restrict shades,
                     int count)
{
  for (int i = 0; i < count; i++)
    shades[i] = (guint8) gw_ramp_find_shade (slope, distances[i]);
}

static inline guint32
gw_ramp_get_colour (const GwPalette *palette, GwSideId side, guint shade)
{
  return side == GW_BACKWARD ? gw_colour_mix (palette->backward_near, palette->backward_far, shade)
                             : gw_colour_mix (palette->visited_near, palette->visited_far, shade);
}

/* Each marker of a flood has a ramp of its own. They come round again after the last. */
static inline guint32
gw_ramp_get_owner_colour (const GwPalette *palette, guint owner, guint shade)
{
  return gw_colour_mix (palette->open, palette->owners[owner % GW_N_OWNER_COLOURS],
                        96 + shade * 160 / GW_N_SHADES);
}
