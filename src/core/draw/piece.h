/* A piece is a grid of its own that is cut from a map, or laid on one. */
#pragma once

#include "core/grid/box.h"
#include "core/grid/grid.h"

typedef enum
{
  GW_FLIP_HORIZONTALLY,
  GW_FLIP_VERTICALLY,
  GW_ROTATE_RIGHT,
  GW_ROTATE_LEFT,
} GwTurn;

/* @box is not empty, and lies on @grid. */
GwGrid *gw_piece_cut (const GwGrid *grid, GwBox box, GError **error);

/* Whatever falls outside @grid is left out. */
void gw_piece_lay (const GwGrid *piece, GwGrid *grid, GwPoint corner);

GwGrid *gw_piece_new_turned (const GwGrid *piece, GwTurn turn, GError **error);

/* Where a cell of @piece is after @turn. */
GwPoint gw_piece_turn_cell (const GwGrid *piece, GwTurn turn, GwPoint cell);
