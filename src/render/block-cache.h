/* When cells are smaller than a pixel, they are drawn in square blocks. This keeps a summary of
 * each block in view from one frame to the next. A strip is a short row of blocks.
 *
 * Averaging every cell, and sampling a search that is spread over hundreds of megabytes, would take
 * most of a frame, and neither result changes with the step or the pan. */
#pragma once

#include "core/grid/box.h"
#include "render/scene.h"

#define GW_STRIP_BLOCKS 64

/* A GwCellTimes for each block, laid out so that many can be compared at once. */
typedef struct
{
  guint32 first_join, last_leave; /* by which most strips are seen to be all in one state */
  guint32 joins[GW_STRIP_BLOCKS], leaves[GW_STRIP_BLOCKS];
  guint8 shades[GW_STRIP_BLOCKS]; /* the distance, as a place on the ramp */
} GwStripTimes;

typedef struct
{
  GwIndex indices[GW_STRIP_BLOCKS];     /* the open cell at which each block samples the search */
  guint16 wall_shares[GW_STRIP_BLOCKS]; /* out of GW_MIX_ALL */
  guint8 costs[GW_STRIP_BLOCKS];        /* the mean of the open cells */
  GwStripTimes *times[2];               /* of that cell, for each side that the search has */
} GwStrip;

typedef struct GwBlockCache GwBlockCache;

GwBlockCache *gw_block_cache_new (void);
void gw_block_cache_free (GwBlockCache *cache);

/* Makes room for a view of @size, in blocks of @block_side cells. */
void gw_block_cache_prepare (GwBlockCache *cache, int block_side, GwPoint size);

/* @place counts strips across and blocks down. The result lasts until the next call. */
const GwStrip *gw_block_cache_get_strip (GwBlockCache *cache, const GwScene *scene, GwPoint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBlockCache, gw_block_cache_free)
