#include "core/search/moves.h"

#include "base/memory.h"

#define SLICE_CELLS ((gsize) 256 * 1024)

static inline guint8
all_bits_if_open (guint8 cell)
{
  return cell != GW_WALL ? 0xff : 0;
}

/* This has no branches, so that the compiler can vectorise it. */
static void
find_legal_moves (guint8 *restrict legal, const GwGrid *grid, GwDiagonals diagonals,
                  const guint8 bits_by_direction[GW_N_DIRECTIONS], gsize first, gsize end)
{
  const guint8 *restrict cells = grid->cells;
  const gsize stride = grid->stride;
  const guint8 may_cut_corner = diagonals == GW_DIAGONALS_ONE_OPEN ? 0xff : 0;
  const guint8 may_pass_between = diagonals == GW_DIAGONALS_ALWAYS ? 0xff : 0;
  guint8 bits[GW_N_DIRECTIONS];

  memcpy (bits, bits_by_direction, sizeof bits);

#define CORNER(a, b, offset)                                                                       \
  ((((a) & (b)) | (((a) | (b)) & may_cut_corner) | may_pass_between)                               \
   & all_bits_if_open (cells[offset]))
  for (gsize i = first; i < end; i++)
  {
    guint8 right = all_bits_if_open (cells[i + 1]);
    guint8 left = all_bits_if_open (cells[i - 1]);
    guint8 down = all_bits_if_open (cells[i + stride]);
    guint8 up = all_bits_if_open (cells[i - stride]);

    legal[i] = (right & bits[GW_RIGHT]) | (left & bits[GW_LEFT]) | (down & bits[GW_DOWN])
               | (up & bits[GW_UP]) | (CORNER (down, right, i + stride + 1) & bits[GW_DOWN_RIGHT])
               | (CORNER (down, left, i + stride - 1) & bits[GW_DOWN_LEFT])
               | (CORNER (up, right, i - stride + 1) & bits[GW_UP_RIGHT])
               | (CORNER (up, left, i - stride - 1) & bits[GW_UP_LEFT]);
  }
#undef CORNER
}

gboolean
gw_moves_init (GwMoves *moves, const GwGrid *grid, const GwRules *rules)
{
  *moves = (GwMoves){ .legal = gw_try_alloc_cells (gw_grid_n_indices (grid), 1),
                      .n_ready = (gsize) grid->stride + 1 };
  if (moves->legal == NULL)
    return FALSE;

  for (int i = 0; i < GW_N_DIRECTIONS; i++)
  {
    GwDirection direction = rules->order[i];
    GwPoint delta = gw_direction_delta (direction);
    gboolean diagonal = gw_direction_is_diagonal (direction);
    int rank = moves->n_ranks;

    if (diagonal && rules->diagonals == GW_DIAGONALS_NEVER)
      continue;
    moves->n_ranks++;
    moves->directions[rank] = direction;
    moves->deltas[rank] = delta;
    moves->offsets[rank] = delta.y * grid->stride + delta.x;
    moves->costs[rank] = diagonal ? rules->costs.diagonal : rules->costs.straight;
  }
  for (int rank = 0; rank < moves->n_ranks; rank++)
    while (moves->offsets[moves->opposites[rank]] != -moves->offsets[rank])
      moves->opposites[rank]++;
  return TRUE;
}

gboolean
gw_moves_fill_slice (GwMoves *moves, const GwGrid *grid, GwDiagonals diagonals)
{
  gsize end = MIN (moves->n_ready + SLICE_CELLS, gw_grid_n_indices (grid) - grid->stride - 1);
  guint8 bits_by_direction[GW_N_DIRECTIONS] = { 0 };

  if (moves->n_ready == end)
    return FALSE;
  for (int rank = 0; rank < moves->n_ranks; rank++)
    bits_by_direction[moves->directions[rank]] = (guint8) (1U << rank);
  find_legal_moves (moves->legal, grid, diagonals, bits_by_direction, moves->n_ready, end);
  moves->n_ready = end;
  return TRUE;
}

void
gw_moves_clear (GwMoves *moves)
{
  g_clear_pointer (&moves->legal, g_free);
}
