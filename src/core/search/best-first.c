#include "core/search/best-first.h"

static guint32
pack_place (GwTiePlace place, const GwGrid *grid, GwQueuedOffer offer)
{
  switch (place)
  {
  case GW_TIES_OLDEST:
    return gw_tie_pack_age (offer.step, offer.rank);
  case GW_TIES_NEWEST:
    return ~gw_tie_pack_age (offer.step, offer.rank);
  case GW_TIES_ROW_COLUMN:
    return offer.cell;
  case GW_TIES_COLUMN_ROW:
  default:
    return (offer.cell % (guint) grid->stride) << 16 | offer.cell / (guint) grid->stride;
  }
}

GwQueueEntry
gw_best_first_entry (const GwRules *rules, const GwGrid *grid, GwQueuedOffer offer)
{
  gboolean by_h = rules->algorithm->main_reason == GW_REASON_LOWER_H;
  GwQueueEntry entry = { by_h ? offer.h : offer.g + gw_heuristic_weigh (rules->weight, offer.h),
                         pack_place (rules->ties.place, grid, offer), offer.cell };

  if (rules->ties.value == GW_TIES_LOW_H)
    entry.tie |= gw_tie_pack_h (offer.h);
  else if (rules->ties.value == GW_TIES_LOW_G && by_h)
  {
    /* g does not fit in a tie, so its upper half goes below h in the key. */
    entry.key = gw_tie_pack_h (offer.h) | offer.g >> 32;
    entry.tie |= offer.g << 32;
  }
  else if (rules->ties.value == GW_TIES_LOW_G && rules->weight > 0)
    /* Where f is equal, the lower g goes with the higher h. */
    entry.tie |= gw_tie_pack_h (~offer.h);
  return entry;
}

void
gw_best_first_begin (GwSide *side)
{
  GwQueuedOffer offer = { side->origin, 0,
                          gw_side_estimate (side, gw_grid_point (side->grid, side->origin)) };

  gw_priority_queue_reset (side->queue, gw_best_first_entry (side->rules, side->grid, offer).key,
                           side->origin);
}

/* Returns how many neighbours are new to the frontier. They are sorted into new and waiting with no
 * branch, since one would be taken at random, and only the waiting ones' nodes are read. The order
 * in which they are queued does not matter, as their ranks are in their ties. */
GW_SPECIALISED guint
offer_moves (GwSide *side, GwReason main_reason, GwIndex cell, int n_ranks)
{
  const GwMoves *moves = side->moves;
  const GwPoint point = gw_grid_point (side->grid, cell);
  const GwCost g = side->nodes[cell].g;
  const guint8 *costs = side->grid->cells + cell;
  /* A move costs the cell that it enters. The backward side pays for the cell that it leaves, so
   * this mask makes its offsets 0. */
  const int offset_mask = side->backward ? 0 : -1;
  guint unseen = 0;
  guint waiting = 0;
  guint joined = 0;

#pragma GCC unroll 8
  for (int rank = n_ranks - 1; rank >= 0; rank--)
  {
    guint8 mark = side->marks[cell + moves->offsets[rank]];

    unseen += unseen + (mark < side->waiting_mark);
    waiting += waiting + (mark <= side->waiting_mark);
  }
  waiting &= ~unseen & moves->legal[cell];
  unseen &= moves->legal[cell];

  /* A cheaper route does not change h, so a search by h leaves a waiting cell as it is. */
  while (main_reason != GW_REASON_LOWER_H && waiting != 0)
  {
    int rank = gw_take_rank (&waiting);
    GwIndex next = cell + moves->offsets[rank];
    GwCost offered = g + moves->costs[rank] * costs[moves->offsets[rank] & offset_mask];

    if (offered < side->nodes[next].g)
      gw_best_first_accept_offer (side, main_reason, FALSE, next,
                                  gw_point_moved (point, moves->directions[rank], 1), offered,
                                  rank);
  }
  for (; unseen != 0; joined++)
  {
    int rank = gw_take_rank (&unseen);
    GwCost offered = g + moves->costs[rank] * costs[moves->offsets[rank] & offset_mask];

    gw_best_first_accept_offer (side, main_reason, TRUE, cell + moves->offsets[rank],
                                gw_point_moved (point, moves->directions[rank], 1), offered, rank);
  }
  return joined;
}

GW_SPECIALISED GwOutcome
advance_in_order (GwSide *side, GwReason main_reason, guint last_step)
{
  GwOutcome outcome;

  do
  {
    GwIndex cell;
    guint joined;

    if (!gw_priority_queue_reserve (side->queue))
      return GW_OUT_OF_MEMORY;
    cell = gw_best_first_take (side);
    if (cell == side->target)
      joined = 0;
    else if (side->moves->n_ranks == GW_N_DIRECTIONS)
      joined = offer_moves (side, main_reason, cell, GW_N_DIRECTIONS);
    else
      joined = offer_moves (side, main_reason, cell, GW_N_STRAIGHT_DIRECTIONS);
    outcome = gw_side_record_step (side, cell, joined);
  } while (outcome == GW_SEARCHING && side->n_steps < last_step);

  return outcome;
}

static GwOutcome
advance (GwSide *side, guint last_step)
{
  switch (side->rules->algorithm->main_reason)
  {
  case GW_REASON_LOWER_G:
    return advance_in_order (side, GW_REASON_LOWER_G, last_step);
  case GW_REASON_LOWER_H:
    return advance_in_order (side, GW_REASON_LOWER_H, last_step);
  default:
    return advance_in_order (side, GW_REASON_LOWER_F, last_step);
  }
}

const GwSearchFuncs gw_best_first_funcs = { .begin = gw_best_first_begin, .advance = advance };
