#include "core/search/best-first.h"

GwQueueEntry
gw_best_first_entry (const GwRules *rules, const GwGrid *grid, GwQueuedOffer offer)
{
  return gw_best_first_pack (rules, rules->algorithm->main_reason, grid, offer);
}

GwQueuedOffer
gw_best_first_origin_offer (const GwSide *side, guint place)
{
  return (GwQueuedOffer){ gw_side_get_origin (side, place), 0,
                          gw_side_estimate (side, side->origins->cells[place]), 0,
                          (int) place - GW_MAX_MARKERS };
}

void
gw_best_first_begin (GwSide *side)
{
  side->aim = gw_aim_at (side->rules, gw_markers_get_first (side->targets));
  for (guint i = 0; i < side->origins->count; i++)
  {
    GwQueueEntry entry =
        gw_best_first_entry (side->rules, side->grid, gw_best_first_origin_offer (side, i));

    if (i == 0)
      gw_priority_queue_reset (side->queue, entry.key);
    gw_priority_queue_push (side->queue, entry.key, entry.tie, entry.cell);
  }
}

/* A cell need not offer what its parent has already offered for no more, which is about half of its
 * moves in the open. A waiting cell's node keeps the ranks that it can leave out. */
typedef struct
{
  /* By the parent's legal moves, and then by the rank of its move to the cell. */
  guint8 needless[1 << GW_N_DIRECTIONS][GW_N_DIRECTIONS];
} State;

/* The bit of the one move that leads where @first and then @second do, if it is never dearer. */
static guint
find_shortcut (const GwSide *side, int first, int second)
{
  const GwMoves *moves = side->moves;
  GwPoint both = gw_point_moved (moves->deltas[first], moves->directions[second], 1);

  for (int rank = 0; rank < moves->n_ranks && side->grid->n_terrain == 0; rank++)
    if (gw_point_equal (moves->deltas[rank], both)
        && moves->costs[rank] <= moves->costs[first] + moves->costs[second])
      return 1U << rank;
  return 0;
}

static gpointer
new_state (const GwSide *side)
{
  const GwMoves *moves = side->moves;
  State *state = g_new0 (State, 1);

  for (int first = 0; first < moves->n_ranks; first++)
    for (int second = 0; second < moves->n_ranks; second++)
    {
      gboolean goes_back = moves->offsets[first] + moves->offsets[second] == 0;
      guint shortcut = find_shortcut (side, first, second);

      for (guint legal = 0; legal < 1U << moves->n_ranks; legal++)
        if (goes_back || (legal & shortcut) != 0)
          state->needless[legal][first] |= 1U << second;
    }
  return state;
}

GW_SPECIALISED void
offer_moves (GwSide *side, GwReason main_reason, gboolean is_usual, gboolean has_terrain,
             GwTaken taken)
{
  const GwMoves *moves = side->moves;
  const GwPoint point = gw_grid_point (side->grid, taken.cell);
  const guint legal = moves->legal[taken.cell];
  const guint8 *needless = ((const State *) side->state)->needless[legal];

  for (guint ranks = legal & ~(taken.node.history >> GW_NODE_SHIFT); ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);
    GwIndex next = taken.cell + moves->offsets[rank];
    /* A move costs the cell that it enters, so the backward side pays for the one it leaves. */
    GwCost terrain = has_terrain ? side->grid->cells[side->backward ? taken.cell : next] : GW_OPEN;
    GwCost g = taken.node.g + moves->costs[rank] * terrain;

    if (gw_best_first_offer (side, main_reason, is_usual, next, g,
                             1U << rank | (guint32) needless[rank] << GW_NODE_SHIFT)
        != 0)
      gw_best_first_queue (
          side, main_reason, is_usual, next,
          (GwPoint){ point.x + moves->deltas[rank].x, point.y + moves->deltas[rank].y }, g, rank);
  }
}

GW_SPECIALISED GwOutcome
advance_in_order (GwSide *side, GwReason main_reason, gboolean is_usual, guint last_step)
{
  const gboolean has_terrain = side->grid->n_terrain > 0;
  GwOutcome outcome;

  do
  {
    if (!gw_priority_queue_reserve (side->queue))
      return GW_OUT_OF_MEMORY;

    GwTaken taken = gw_best_first_take (side);

    if (gw_side_is_target (side, taken.cell))
      return gw_side_record_step (side, taken);
    if (has_terrain)
      offer_moves (side, main_reason, is_usual, TRUE, taken);
    else
      offer_moves (side, main_reason, is_usual, FALSE, taken);
    outcome = gw_side_record_step (side, taken);
  } while (outcome == GW_SEARCHING && side->n_steps < last_step);

  return outcome;
}

GW_SPECIALISED GwOutcome
advance_by_reason (GwSide *side, gboolean is_usual, guint last_step)
{
  switch (side->rules->algorithm->main_reason)
  {
  case GW_REASON_LOWER_G:
    return advance_in_order (side, GW_REASON_LOWER_G, is_usual, last_step);
  case GW_REASON_LOWER_H:
    return advance_in_order (side, GW_REASON_LOWER_H, is_usual, last_step);
  default:
    return advance_in_order (side, GW_REASON_LOWER_F, is_usual, last_step);
  }
}

static GwOutcome
advance (GwSide *side, guint last_step)
{
  return gw_best_first_is_usual (side) ? advance_by_reason (side, TRUE, last_step)
                                       : advance_by_reason (side, FALSE, last_step);
}

const GwSearchFuncs gw_best_first_funcs = {
  .new_state = new_state,
  .free_state = g_free,
  .begin = gw_best_first_begin,
  .advance = advance,
  .offer_at = gw_side_find_offer,
};
