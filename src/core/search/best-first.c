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
  for (guint i = 0; i < side->origins->count; i++)
  {
    GwQueueEntry entry =
        gw_best_first_entry (side->rules, side->grid, gw_best_first_origin_offer (side, i));

    if (i == 0)
      gw_priority_queue_reset (side->queue, entry.key);
    gw_priority_queue_push (side->queue, entry.key, entry.tie, entry.cell);
  }
}

/* Returns how many neighbours are new to the frontier. They are sorted into new and waiting with no
 * branch, since one would be taken at random, and only the waiting ones' nodes are read. The order
 * in which they are queued does not matter, as their ranks are in their ties. */
GW_SPECIALISED guint
offer_moves (GwSide *side, GwReason main_reason, gboolean is_usual, GwIndex cell, int n_ranks)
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
      gw_best_first_accept_offer (side, main_reason, is_usual, FALSE, next,
                                  gw_point_moved (point, moves->directions[rank], 1), offered,
                                  rank);
  }
  while (unseen != 0)
  {
    int rank = gw_take_rank (&unseen);
    GwCost offered = g + moves->costs[rank] * costs[moves->offsets[rank] & offset_mask];

    if (!is_usual && offered > side->max_g)
      continue;
    joined++;
    gw_best_first_accept_offer (side, main_reason, is_usual, TRUE, cell + moves->offsets[rank],
                                gw_point_moved (point, moves->directions[rank], 1), offered, rank);
  }
  return joined;
}

GW_SPECIALISED GwOutcome
advance_in_order (GwSide *side, GwReason main_reason, gboolean is_usual, guint last_step)
{
  GwOutcome outcome;

  do
  {
    GwIndex cell;
    guint joined;

    if (!gw_priority_queue_reserve (side->queue))
      return GW_OUT_OF_MEMORY;
    cell = gw_best_first_take (side);
    if (gw_side_is_target (side, cell))
      joined = 0;
    else if (side->moves->n_ranks == GW_N_DIRECTIONS)
      joined = offer_moves (side, main_reason, is_usual, cell, GW_N_DIRECTIONS);
    else
      joined = offer_moves (side, main_reason, is_usual, cell, GW_N_STRAIGHT_DIRECTIONS);
    outcome = gw_side_record_step (side, cell, joined);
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

const GwSearchFuncs gw_best_first_funcs = { .begin = gw_best_first_begin, .advance = advance };
