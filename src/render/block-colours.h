/* Works out the colours of the map in view, a row at a time. Each colour is that of a square block,
 * which is one cell, or several if cells are smaller than a pixel.
 *
 * Blocks are aligned to the map, so panning does not make them shimmer. Walls and terrain are
 * averaged over a block, and the search is sampled at one of its open cells. */
#pragma once

#include "render/frame.h"

/* Cells of at least this many logical pixels have grid lines, and each ring of a search has a shade
 * that can be told from the next. */
#define GW_GRID_CELL_SIZE 8

typedef struct GwBlockColours GwBlockColours;

/* @block_side is in cells, and @box is in blocks. */
GwBlockColours *gw_block_colours_new (const GwFrame *frame, int block_side, GwBox box);

/* Writes the colours of row @y of blocks. Rows must be read from the top down. */
void gw_block_colours_read_row (GwBlockColours *blocks, int y, guint32 *colours);

/* Returns the samples of the row that was read last, if blocks are single cells. For a side that
 * the search does not have, every cell is unseen. */
const GwSample *gw_block_colours_get_samples (const GwBlockColours *blocks, GwSideId side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBlockColours, g_free)
