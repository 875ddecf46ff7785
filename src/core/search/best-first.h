/* What the searches that have a priority queue share. Private to core.
 *
 * The inline functions are given the main reason as a constant, so that the loop for each reason
 * does only its own work. */
#pragma once

#include "core/search/node-step.h"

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

/* Most searches have one end, no range, no square root in their estimates, and the default ties and
 * weight. They get a loop in which those are constants. */
static inline gboolean
gw_best_first_is_usual (const GwSide *side)
{
  const GwRules *rules = side->rules;

  return rules->ties.value == GW_TIES_LOW_H && rules->ties.place == GW_TIES_OLDEST
         && rules->weight == GW_WEIGHT_ONE && rules->heuristic != GW_HEURISTIC_EUCLIDEAN
         && side->targets->count <= 1 && side->max_g == G_MAXUINT64;
}

/* Queues an offer that @cell, which is at @point, has accepted. */
GW_SPECIALISED void
gw_best_first_queue (GwSide *side, GwReason main_reason, gboolean is_usual, GwIndex cell,
                     GwPoint point, GwCost g, int rank)
{
  guint step = side->n_steps + 1;
  GwCost h = 0;

  if (main_reason != GW_REASON_LOWER_G)
    h = is_usual ? gw_aim_estimate (&side->aim, point)
                 : gw_heuristic_estimate_least (side->rules, point, side->targets);

  GwQueueEntry entry = { main_reason == GW_REASON_LOWER_H ? h : g + h,
                         gw_tie_pack_h (h) | gw_tie_pack_age (step, rank) };

  if (!is_usual)
    entry = gw_best_first_pack (side->rules, main_reason, side->grid,
                                (GwQueuedOffer){ cell, g, h, step, rank });
  gw_priority_queue_push (side->queue, entry.key, entry.tie, cell);
}

/* Offers @g to @cell. If it accepts, its node is given that and the bits of @history, and its
 * number is returned for gw_best_first_queue() to follow. Otherwise this returns 0. */
GW_SPECIALISED guint
gw_best_first_offer (GwSide *side, GwReason main_reason, gboolean is_usual, GwIndex cell, GwCost g,
                     guint32 history)
{
  GwStamp stamp = side->stamps[cell];
  guint number;

  if (stamp <= side->unseen_stamp)
  {
    if (!is_usual && g > side->max_g)
      return 0;
    number = gw_side_join (side, cell);
  }
  else
  {
    number = gw_side_get_waiting_number (side, stamp);
    /* A cheaper route does not change h, so a search by h leaves a waiting cell as it is. */
    if (main_reason == GW_REASON_LOWER_H
        || !(gw_stamp_is_waiting (stamp) & (g < side->nodes[number].g)))
      return 0;
    history |= gw_node_get_accepted (&side->nodes[number]);
  }
  side->nodes[number] = (GwNode){ g, history };
  return number;
}

/* Takes the first cell off the frontier, after gw_priority_queue_reserve(). */
GW_SPECIALISED GwTaken
gw_best_first_take (GwSide *side)
{
  GwTaken taken = gw_side_take (side, gw_priority_queue_pop (side->queue, side->stamps));
  GwStepBlock *block = &side->blocks[side->n_steps / GW_BLOCK_STEPS];

  block->earliest = MIN (block->earliest, taken.number);
  return taken;
}
