/* The loop that every search with a priority queue shares. Private to core.
 *
 * It is inlined into each with the ordering as a constant, so each gets a loop with only its own
 * work. */
#pragma once

#include "core/heuristic.h"
#include "core/side.h"

#define GW_SPECIALISED G_ALWAYS_INLINE static inline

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

/* Greedy search leaves a waiting cell as it is; the others replace it if @g is strictly less. */
GW_SPECIALISED gboolean
gw_best_first_accepts (const GwSide *side, GwOrdering ordering, GwIndex cell, GwCost g)
{
  guint8 mark = side->marks[cell];

  return (mark < side->waiting_mark)
         | ((ordering != GW_FIRST_LEAST_H) & (mark == side->waiting_mark)
            & (g < side->nodes[cell].g));
}

/* Queues an accepted offer. Returns 1 if the cell is new to the frontier. */
GW_SPECIALISED guint
gw_best_first_queue (GwSide *side, GwOrdering ordering, GwIndex cell, GwPoint point, GwCost g,
                     int rank)
{
  guint step = side->n_steps + 1;
  gboolean joins = !gw_side_has_reached (side, cell);
  GwNode node = side->nodes[cell];
  GwCost h = ordering == GW_FIRST_LEAST_G
                 ? 0
                 : gw_heuristic_estimate (side->rules->heuristic, point, side->target_point);

  side->marks[cell] = side->waiting_mark;
  side->nodes[cell] =
      (GwNode){ g, joins ? step : node.reached, 0, (joins ? 0 : node.accepted) | 1U << rank, rank };
  gw_priority_queue_push (side->queue,
                          gw_best_first_entry (side->rules, ordering, cell, g, h, step, rank));
  return joins;
}

/* Decides on all the neighbours before it queues any. Deciding needs no branch, and a branch here
 * would be taken at random. */
GW_SPECIALISED guint
gw_best_first_offer_moves (GwSide *side, GwOrdering ordering, GwIndex cell, int n_ranks)
{
  const GwMoves *moves = side->moves;
  const GwPoint point = gw_grid_point (side->grid, cell);
  const GwCost g = side->nodes[cell].g;
  const int paid_for = side->backward ? 0 : -1; /* a mask for the offset */
  GwCost offers[GW_N_DIRECTIONS];
  guint accepted = 0;
  guint joined = 0;

#pragma GCC unroll 8
  for (int rank = 0; rank < n_ranks; rank++)
  {
    offers[rank] =
        g + moves->units[rank] * side->grid->cells[cell + (moves->offsets[rank] & paid_for)];
    accepted |=
        (guint) gw_best_first_accepts (side, ordering, cell + moves->offsets[rank], offers[rank])
        << rank;
  }

  for (accepted &= moves->legal[cell]; accepted != 0;)
  {
    int rank = gw_take_rank (&accepted);
    GwPoint next = { point.x + moves->deltas[rank].x, point.y + moves->deltas[rank].y };

    joined +=
        gw_best_first_queue (side, ordering, cell + moves->offsets[rank], next, offers[rank], rank);
  }
  return joined;
}

/* Takes the first cell off the frontier, after gw_priority_queue_reserve(). */
GW_SPECIALISED GwIndex
gw_best_first_take (GwSide *side)
{
  const guint8 visited_mark = side->waiting_mark + 1;
  GwIndex cell = gw_priority_queue_pop (side->queue, side->marks, visited_mark).cell;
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
