/* A*: the cell with the least g + weight × h leaves first, and a cheaper offer replaces a waiting
 * one. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/heuristic.h"
#include "core/priority-queue.h"
#include "core/side.h"

/* The buckets then span 52 units, and one move raises f by 33 at most. */
#define BUCKET_SHIFT 24

static gpointer
new_frontier (const GwSide *side)
{
  return gw_priority_queue_new (BUCKET_SHIFT);
}

static void
begin (GwSide *side)
{
  GwCost h = gw_heuristic_estimate (side->rules->heuristic,
                                    gw_grid_point (side->grid, side->origin), side->target_point);

  gw_priority_queue_reset (side->frontier, gw_heuristic_weigh (side->rules->weight, h),
                           side->origin);
}

/* Returns how many neighbours are new to the frontier. */
static inline guint
offer_neighbours (GwSide *side, GwIndex cell)
{
  const GwMoves *moves = side->moves;
  const GwRules *rules = side->rules;
  const GwPoint point = gw_grid_point (side->grid, cell);
  const guint step = side->n_steps + 1;
  guint joined = 0;

  for (guint ranks = moves->legal[cell]; ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);
    GwIndex next = cell + moves->offsets[rank];
    GwNode *node = &side->nodes[next];
    GwCost g = side->nodes[cell].g + moves->units[rank] * side->grid->cells[next];
    GwCost h;

    if (!gw_side_has_reached (side, next))
    {
      side->marks[next] = side->waiting_mark;
      *node = (GwNode){ .reached = step };
      joined++;
    }
    else if (side->marks[next] != side->waiting_mark || g >= node->g)
      continue;

    node->g = g;
    node->accepted |= 1U << rank;
    node->latest = rank;
    h = gw_heuristic_estimate (rules->heuristic, gw_point_moved (point, moves->directions[rank], 1),
                               side->target_point);
    gw_priority_queue_push (side->frontier,
                            (GwEntry){ g + gw_heuristic_weigh (rules->weight, h),
                                       gw_entry_tie (rules->ties, h, step, rank), next });
  }
  return joined;
}

static GwOutcome
advance (GwSide *side, guint last_step)
{
  const guint8 visited_mark = side->waiting_mark + 1;
  GwOutcome outcome;

  do
  {
    GwIndex cell;

    if (!gw_priority_queue_reserve (side->frontier))
      return GW_OUT_OF_MEMORY;
    cell = gw_priority_queue_pop (side->frontier, side->marks, visited_mark).cell;
    side->marks[cell] = visited_mark;
    side->nodes[cell].expanded = side->n_steps + 1;
    outcome =
        gw_side_record_step (side, cell, cell == side->target ? 0 : offer_neighbours (side, cell));
  } while (outcome == GW_SEARCHING && side->n_steps < last_step);

  return outcome;
}

static const GwPolicy policy = {
  .new_frontier = new_frontier,
  .free_frontier = (GDestroyNotify) gw_priority_queue_free,
  .begin = begin,
  .advance = advance,
};

const GwAlgorithm gw_astar = {
  .id = "astar",
  .name = N_ ("A*"),
  .summary = N_ ("Leans towards the end, and finds the least cost"),
  .promise = GW_PROMISE_LEAST_COST,
  .frontier = GW_FRONTIER_PRIORITY,
  .uses_heuristic = TRUE,
  .policy = &policy,
};
