/* Which moves the rules allow from each cell, worked out once so that no search loop has to. */
#pragma once

#include "core/grid/cost.h"
#include "core/grid/grid.h"
#include "core/rules/rules.h"

/* A direction's rank is its place in the order in which neighbours are tried. The tables are by
 * rank. */
typedef struct
{
  int n_ranks; /* 4 without diagonals */
  GwDirection directions[GW_N_DIRECTIONS];
  GwPoint deltas[GW_N_DIRECTIONS];
  guint8 opposites[GW_N_DIRECTIONS];
  int offsets[GW_N_DIRECTIONS];  /* between indices */
  GwCost costs[GW_N_DIRECTIONS]; /* the cost of a move into a plain cell */
  guint8 *legal;                 /* for each open cell, a bit for each rank */
  gsize n_ready;                 /* the indices of @legal below this have been filled */
} GwMoves;

/* Fails when memory is short. */
gboolean gw_moves_init (GwMoves *moves, const GwGrid *grid, const GwRules *rules);

/* Fills another slice of @legal. Returns FALSE, having done nothing, if it is complete. */
gboolean gw_moves_fill_slice (GwMoves *moves, const GwGrid *grid, GwDiagonals diagonals);

void gw_moves_clear (GwMoves *moves);

/* Of the moves in @ranks, which must not be empty, the one whose cell is pushed last. */
static inline int
gw_dfs_pick_rank (GwDfsPush push, guint ranks)
{
  return push == GW_DFS_PUSH_REVERSED ? __builtin_ctz (ranks) : 31 - __builtin_clz (ranks);
}

/* Takes the lowest rank out of a set of them, which must not be empty. */
static inline int
gw_take_rank (guint *ranks)
{
  int rank = __builtin_ctz (*ranks);

  *ranks &= *ranks - 1;
  return rank;
}
