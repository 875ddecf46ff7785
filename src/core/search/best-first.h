/* The loop that every search with a priority queue shares. Private to core.
 *
 * It is inlined into each with the ordering as a constant, so each gets a loop with only its own
 * work. */
#pragma once

#include "core/rules/heuristic.h"
#include "core/search/side.h"

GW_SPECIALISED GwEntry
gw_best_first_entry (const GwRules *rules, GwOrdering ordering, GwIndex cell, GwCost g, GwCost h,
                     guint step, int rank)
{
  GwCost key = ordering == GW_FIRST_LEAST_H ? h : g + gw_heuristic_weigh (rules->weight, h);

  return (GwEntry){ key, gw_entry_tie (rules->ties, h, step, rank), cell };
}

static inline void
gw_best_first_begin (GwSide *side)
{
  GwCost h = gw_side_estimate (side, gw_grid_point (side->grid, side->origin));

  gw_priority_queue_reset (
      side->queue,
      gw_best_first_entry (side->rules, side->rules->algorithm->ordering, side->origin, 0, h, 0, 0)
          .key,
      side->origin);
}

/* Queues an offer that @cell has accepted. The node of a cell that @joins is only written, so
 * nothing waits for it to come from memory. */
GW_SPECIALISED void
gw_best_first_queue (GwSide *side, GwOrdering ordering, gboolean joins, GwIndex cell, GwPoint point,
                     GwCost g, int rank)
{
  guint step = side->n_steps + 1;
  GwNode *node = &side->nodes[cell];
  GwCost h = ordering == GW_FIRST_LEAST_G
                 ? 0
                 : gw_heuristic_estimate (side->rules->heuristic, point, side->target_point);
  GwEntry entry = gw_best_first_entry (side->rules, ordering, cell, g, h, step, rank);

  *node = (GwNode){ g, joins ? step : node->reached, 0, (joins ? 0 : node->accepted) | 1U << rank,
                    rank };
  gw_priority_queue_push (side->queue, entry.key, entry.tie, cell);
  if (joins)
    side->marks[cell] = side->waiting_mark;
}

/* Returns how many neighbours are new to the frontier. They are sorted into new and waiting with no
 * branch, since one would be taken at random, and only the waiting ones' nodes are read. The order
 * in which they are queued does not matter, as their ranks are in their ties. */
GW_SPECIALISED guint
gw_best_first_offer_moves (GwSide *side, GwOrdering ordering, GwIndex cell, int n_ranks)
{
  const GwMoves *moves = side->moves;
  const GwPoint point = gw_grid_point (side->grid, cell);
  const GwCost g = side->nodes[cell].g;
  const guint8 *costs = side->grid->cells + cell;
  const int paid_for = side->backward ? 0 : -1; /* a mask for the offset */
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

  /* Greedy search leaves a waiting cell as it is. */
  while (ordering != GW_FIRST_LEAST_H && waiting != 0)
  {
    int rank = gw_take_rank (&waiting);
    GwIndex next = cell + moves->offsets[rank];
    GwCost offered = g + moves->units[rank] * costs[moves->offsets[rank] & paid_for];

    if (offered < side->nodes[next].g)
      gw_best_first_queue (side, ordering, FALSE, next,
                           gw_point_moved (point, moves->directions[rank], 1), offered, rank);
  }
  for (; unseen != 0; joined++)
  {
    int rank = gw_take_rank (&unseen);
    GwCost offered = g + moves->units[rank] * costs[moves->offsets[rank] & paid_for];

    gw_best_first_queue (side, ordering, TRUE, cell + moves->offsets[rank],
                         gw_point_moved (point, moves->directions[rank], 1), offered, rank);
  }
  return joined;
}

/* Takes the first cell off the frontier, after gw_priority_queue_reserve(). */
GW_SPECIALISED GwIndex
gw_best_first_take (GwSide *side)
{
  const guint8 visited_mark = side->waiting_mark + 1;
  GwIndex cell = gw_priority_queue_pop (side->queue, side->marks, visited_mark);
  GwBlock *block = &side->blocks[side->n_steps / GW_BLOCK_STEPS];

  side->marks[cell] = visited_mark;
  side->nodes[cell].expanded = side->n_steps + 1;
  block->earliest = MIN (block->earliest, (guint32) side->nodes[cell].reached);
  return cell;
}

GW_SPECIALISED GwOutcome
gw_best_first_advance (GwSide *side, GwOrdering ordering, guint last_step)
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
      joined = gw_best_first_offer_moves (side, ordering, cell, GW_N_DIRECTIONS);
    else
      joined = gw_best_first_offer_moves (side, ordering, cell, GW_N_STRAIGHT_DIRECTIONS);
    outcome = gw_side_record_step (side, cell, joined);
  } while (outcome == GW_SEARCHING && side->n_steps < last_step);

  return outcome;
}
