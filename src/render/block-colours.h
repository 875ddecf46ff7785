/* Works out the colours of the map in view, a row at a time. Each colour is that of a square block,
 * which is one cell, or several if cells are smaller than a pixel.
 *
 * Blocks are aligned to the map, so panning does not make them shimmer. Walls and terrain are
 * averaged over a block, and the search is sampled at one of its open cells. */
#pragma once

#include "render/frame.h"

/* Cells of at least this many logical pixels have grid lines. */
#define GW_GRID_CELL_SIZE 8

typedef struct GwBlockColours GwBlockColours;

/* @block_side is in cells, and @box is in blocks. */
GwBlockColours *gw_block_colours_new (const GwFrame *frame, int block_side, GwBox box);

/* Writes the colours of row @y of blocks. Rows must be read from the top down. */
void gw_block_colours_read_row (GwBlockColours *blocks, int y, guint32 *colours);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBlockColours, g_free)
