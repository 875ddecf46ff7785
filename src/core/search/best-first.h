/* What the searches that have a priority queue share. Private to core.
 *
 * The inline functions are given the main reason as a constant, so that the loop for each reason
 * does only its own work. */
#pragma once

#include "core/rules/heuristic.h"
#include "core/search/side.h"

/* Runs any such search that moves one cell at a time. */
extern const GwSearchFuncs gw_best_first_funcs;

void gw_best_first_begin (GwSide *side);

/* An offer as the queue needs to know it: @cell was given @g at @step, by the move of @rank. */
typedef struct
{
  GwIndex cell;
  GwCost g, h;
  guint step;
  int rank;
} GwQueuedOffer;

/* The offer that stands for the origin at @place. It is older than any move's. */
GwQueuedOffer gw_best_first_origin_offer (const GwSide *side, guint place);

/* Packs the order of core/trace/precedence.h into a key and a tie. */
GwQueueEntry gw_best_first_entry (const GwRules *rules, const GwGrid *grid, GwQueuedOffer offer);

/* A tie has a value in its upper half, and a place in its lower. Two different estimates differ by
 * more than 2^16, so that many bits of h can be dropped to make it fit. */
static inline guint64
gw_tie_pack_h (GwCost h)
{
  return (h >> 16) << 32;
}

static inline guint32
gw_tie_pack_age (guint step, int rank)
{
  return (step << 3) + (guint) (GW_MAX_MARKERS + rank);
}

static inline guint32
gw_tie_pack_place (GwTiePlace place, const GwGrid *grid, GwQueuedOffer offer)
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

GW_SPECIALISED GwQueueEntry
gw_best_first_pack (const GwRules *rules, GwReason main_reason, const GwGrid *grid,
                    GwQueuedOffer offer)
{
  gboolean by_h = main_reason == GW_REASON_LOWER_H;
  GwQueueEntry entry = { by_h ? offer.h : offer.g + gw_heuristic_weigh (rules->weight, offer.h),
                         gw_tie_pack_place (rules->ties.place, grid, offer), offer.cell };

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

/* Most searches have one end, no range, and the default ties, weight and move costs. They get a
 * loop in which those are constants. */
static inline gboolean
gw_best_first_is_usual (const GwSide *side)
{
  const GwRules *rules = side->rules;

  return rules->ties.value == GW_TIES_LOW_H && rules->ties.place == GW_TIES_OLDEST
         && rules->weight == GW_WEIGHT_ONE && gw_move_costs_are_usual (&rules->costs)
         && side->targets->count <= 1 && side->max_g == G_MAXUINT64;
}

/* Queues an offer that @cell has accepted. If the cell @joins the frontier, its node is written
 * without being read, which saves waiting for memory. */
GW_SPECIALISED void
gw_best_first_accept_offer (GwSide *side, GwReason main_reason, gboolean is_usual, gboolean joins,
                            GwIndex cell, GwPoint point, GwCost g, int rank)
{
  guint step = side->n_steps + 1;
  GwNode *node = &side->nodes[cell];
  GwCost h = 0;

  if (main_reason != GW_REASON_LOWER_G)
    h = is_usual ? gw_heuristic_estimate (side->rules->heuristic, &GW_USUAL_MOVE_COSTS, point,
                                          side->targets->cells[0])
                 : gw_heuristic_estimate_least (side->rules, point, side->targets);

  GwQueueEntry entry = { main_reason == GW_REASON_LOWER_H ? h : g + h,
                         gw_tie_pack_h (h) | gw_tie_pack_age (step, rank) };

  if (!is_usual)
    entry = gw_best_first_pack (side->rules, main_reason, side->grid,
                                (GwQueuedOffer){ cell, g, h, step, rank });
  *node = (GwNode){ g, joins ? step : node->reached, 0, (joins ? 0 : node->accepted) | 1U << rank,
                    rank };
  gw_priority_queue_push (side->queue, entry.key, entry.tie, cell);
  if (joins)
    side->marks[cell] = side->waiting_mark;
}

/* Takes the first cell off the frontier, after gw_priority_queue_reserve(). */
GW_SPECIALISED GwIndex
gw_best_first_take (GwSide *side)
{
  const guint8 visited_mark = side->waiting_mark + 1;
  GwIndex cell = gw_priority_queue_pop (side->queue, side->marks, visited_mark);
  GwStepBlock *block = &side->blocks[side->n_steps / GW_BLOCK_STEPS];

  side->marks[cell] = visited_mark;
  side->nodes[cell].expanded = side->n_steps + 1;
  block->earliest = MIN (block->earliest, (guint32) side->nodes[cell].reached);
  return cell;
}
