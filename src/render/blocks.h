/* The colours of the cells in view, a row at a time, in square blocks of at least a pixel.
 *
 * Blocks are aligned to the map, so panning does not make them shimmer. Walls and terrain are
 * averaged over a block, and the search is sampled at one of its open cells. */
#pragma once

#include "render/frame.h"

/* From this size up, cells have grid lines, and neighbouring rings of a search differ. */
#define GW_GRID_CELL_SIZE 8

typedef struct GwBlocks GwBlocks;

/* @side is in cells, and @box in blocks. */
GwBlocks *gw_blocks_new (const GwFrame *frame, int side, GwBox box);
void gw_blocks_free (GwBlocks *blocks);

/* Writes the colours of row @y of blocks; rows are taken from the top down. */
void gw_blocks_colour_row (GwBlocks *blocks, int y, guint32 *colours);

/* Those of the row coloured last, if blocks are single cells. A side that the search lacks has seen
 * nothing. */
const GwSample *gw_blocks_get_samples (const GwBlocks *blocks, GwSideId side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBlocks, gw_blocks_free)
