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

GW_SPECIALISED GwQueueEntry
gw_best_first_entry (const GwRules *rules, GwReason main_reason, GwIndex cell, GwCost g, GwCost h,
                     guint step, int rank)
{
  GwCost key = main_reason == GW_REASON_LOWER_H ? h : g + gw_heuristic_weigh (rules->weight, h);

  return (GwQueueEntry){ key, gw_entry_pack_tie (rules->ties, h, step, rank), cell };
}

/* Queues an offer that @cell has accepted. If the cell @joins the frontier, its node is written
 * without being read, which saves waiting for memory. */
GW_SPECIALISED void
gw_best_first_accept_offer (GwSide *side, GwReason main_reason, gboolean joins, GwIndex cell,
                            GwPoint point, GwCost g, int rank)
{
  guint step = side->n_steps + 1;
  GwNode *node = &side->nodes[cell];
  GwCost h = main_reason == GW_REASON_LOWER_G
                 ? 0
                 : gw_heuristic_estimate (side->rules->heuristic, point, side->target_point);
  GwQueueEntry entry = gw_best_first_entry (side->rules, main_reason, cell, g, h, step, rank);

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
