/* What is remembered between frames of a map whose cells are smaller than a pixel.
 *
 * Averaging every cell, and sampling a search that is spread over hundreds of megabytes, would take
 * most of a frame. Neither changes with the step or the pan, so both are kept, in strips of square
 * blocks, for what is in view. */
#pragma once

#include "render/frame.h"

#define GW_STRIP_BLOCKS 64

typedef struct
{
  guint16 wall_shares[GW_STRIP_BLOCKS];  /* out of GW_MIX_ALL */
  guint8 costs[GW_STRIP_BLOCKS];         /* the mean of the open cells */
  GwCellTimes times[2][GW_STRIP_BLOCKS]; /* of one open cell, for each side that the search has */
} GwStrip;

GwOverview *gw_overview_new (void);
void gw_overview_free (GwOverview *overview);

/* Makes room for @box, which is in blocks of @side cells. */
void gw_overview_prepare (GwOverview *overview, int side, GwBox box);

/* @place counts strips across and blocks down. The result lasts until the next call. */
const GwStrip *gw_overview_get_strip (GwOverview *overview, const GwScene *scene, GwPoint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwOverview, gw_overview_free)
