#include "core/search/side.h"

#include "base/memory.h"
#include "core/rules/heuristic.h"
#include "core/trace/precedence.h"

/* The queue's buckets should together span more than one move can add to f, which is at most 36
 * straight moves under a weight of 1. With a
 * shift of 24 they span 52. A jump can add more, so its buckets are wider. */
#define MOVE_BUCKET_SHIFT 24
#define JUMP_BUCKET_SHIFT 26

gboolean
gw_side_init (GwSide *side, const GwGrid *grid, const GwRules *rules, const GwMoves *moves)
{
  const GwSearchFuncs *funcs = rules->algorithm->funcs;
  gsize n_indices = gw_grid_n_indices (grid);

  *side = (GwSide){
    .grid = grid,
    .rules = rules,
    .moves = moves,
    .marks = gw_try_alloc_cells (n_indices, 1),
    .nodes = funcs->build_node == NULL ? gw_try_alloc_cells (n_indices, sizeof (GwNode)) : NULL,
    .steps = gw_try_alloc_cells (n_indices + GW_N_DIRECTIONS, sizeof (guint32)),
    .blocks = gw_try_alloc_cells (n_indices / GW_BLOCK_STEPS + 1, sizeof (GwStepBlock)),
  };
  if (side->marks == NULL || (side->nodes == NULL && funcs->build_node == NULL)
      || side->steps == NULL || side->blocks == NULL)
    return FALSE;

  if (gw_rules_use_priority_queue (rules))
  {
    side->queue =
        gw_priority_queue_new (rules->algorithm->jumps ? JUMP_BUCKET_SHIFT : MOVE_BUCKET_SHIFT);
    if (side->queue == NULL)
      return FALSE;
  }
  if (funcs->new_state == NULL)
    return TRUE;
  side->state = funcs->new_state (side);
  return side->state != NULL;
}

void
gw_side_clear (GwSide *side)
{
  if (side->state != NULL)
    side->rules->algorithm->funcs->free_state (side->state);
  g_clear_pointer (&side->queue, gw_priority_queue_free);
  g_free (side->marks);
  g_free (side->nodes);
  g_free (side->steps);
  g_free (side->blocks);
  *side = (GwSide){ 0 };
}

/* When the marks run out, once in 127 queries, they are wiped and start again. */
static void
forget_query (GwSide *side)
{
  if (side->waiting_mark >= G_MAXUINT8 - 2)
  {
    memset (side->marks, 0, gw_grid_n_indices (side->grid));
    side->waiting_mark = 0;
  }
  side->waiting_mark += 2;
}

void
gw_side_begin (GwSide *side, GwPoint origin, GwPoint target)
{
  forget_query (side);
  side->origin = gw_grid_index (side->grid, origin);
  side->target = gw_grid_index (side->grid, target);
  side->target_point = target;
  side->n_steps = 0;
  side->n_waiting = 1;
  side->most_waiting = 1;
  side->n_scanned = 0;
  side->marks[side->origin] = side->waiting_mark;
  if (side->nodes != NULL)
    side->nodes[side->origin] = (GwNode){ .expanded = 1 };
  side->blocks[0] = (GwStepBlock){ .waiting = 1 };
  side->rules->algorithm->funcs->begin (side);
}

GwOutcome
gw_side_advance (GwSide *side, guint max_steps)
{
  guint left_in_block = GW_BLOCK_STEPS - side->n_steps % GW_BLOCK_STEPS;
  guint before = side->n_steps;
  GwOutcome outcome =
      side->rules->algorithm->funcs->advance (side, side->n_steps + MIN (max_steps, left_in_block));

  if (side->n_steps == before + left_in_block)
    side->blocks[side->n_steps / GW_BLOCK_STEPS] = (GwStepBlock){ side->n_waiting, G_MAXUINT32 };
  return outcome;
}

guint
gw_side_get_ranks_tried (const GwSide *side, GwIndex cell)
{
  gboolean is_reversed = side->rules->algorithm->main_reason == GW_REASON_NEWER
                         && side->rules->dfs_push == GW_DFS_PUSH_REVERSED;

  for (guint ranks = side->rules->end_test == GW_END_TEST_OFFER ? side->moves->legal[cell] : 0;
       ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);

    if (cell + side->moves->offsets[rank] == side->target)
      return is_reversed ? G_MAXUINT << rank : (2U << rank) - 1;
  }
  return G_MAXUINT;
}

/* The algorithms know nothing of this rule, so that it costs their loops nothing. They are given
 * one step at a time, and the cells round the target meanwhile lose the moves that come too late.
 */
GwOutcome
gw_side_advance_to_offer (GwSide *side, guint max_steps)
{
  const GwMoves *moves = side->moves;
  GwOutcome outcome = GW_SEARCHING;
  guint8 saved[GW_N_DIRECTIONS] = { 0 };

  for (int rank = 0; rank < moves->n_ranks; rank++)
  {
    GwIndex cell = side->target - moves->offsets[rank];

    saved[rank] = moves->legal[cell];
    moves->legal[cell] &= (guint8) gw_side_get_ranks_tried (side, cell);
  }
  for (guint i = 0; i < MIN (max_steps, GW_BLOCK_STEPS) && outcome == GW_SEARCHING; i++)
  {
    guint before = side->n_steps;

    outcome = gw_side_advance (side, 1);
    if (outcome == GW_SEARCHING && gw_side_has_reached (side, side->target))
      outcome = GW_FOUND;
    else if (side->n_steps == before)
      break;
  }
  for (int rank = 0; rank < moves->n_ranks; rank++)
    moves->legal[side->target - moves->offsets[rank]] = saved[rank];
  return outcome;
}

static GwOffer
offer_by_rank (const GwSide *side, GwIndex cell, int rank)
{
  return (GwOffer){ cell - side->moves->offsets[rank], rank, 1 };
}

GwOffer
gw_side_offer_at (const GwSide *side, GwIndex cell, guint step)
{
  const GwSearchFuncs *funcs = side->rules->algorithm->funcs;
  GwOffer held;
  guint held_since = 0;

  if (funcs->offer_at != NULL)
    return funcs->offer_at (side, cell, step);

  held = offer_by_rank (side, cell, side->nodes[cell].latest);
  if (step == side->n_steps || side->nodes[held.parent].expanded <= step)
    return held;

  for (guint ranks = side->nodes[cell].accepted; ranks != 0;)
  {
    GwOffer offer = offer_by_rank (side, cell, gw_take_rank (&ranks));
    guint made = side->nodes[offer.parent].expanded;

    if (made <= step && made > held_since)
    {
      held = offer;
      held_since = made;
    }
  }
  return held;
}

GwCost
gw_side_offered_g (const GwSide *side, GwOffer offer)
{
  GwIndex charged_cell = offer.parent + (side->backward ? 0 : side->moves->offsets[offer.rank]);
  GwCost g = gw_side_get_node (side, offer.parent).g;

  if (side->rules->algorithm->promise == GW_PROMISE_FEWEST_MOVES)
    return g + side->rules->costs.unit;
  return g
         + side->moves->costs[offer.rank] * (GwCost) offer.length * side->grid->cells[charged_cell];
}

GwCost
gw_side_estimate (const GwSide *side, GwPoint cell)
{
  if (!gw_rules_use_heuristic (side->rules))
    return 0;
  return gw_heuristic_estimate (side->rules->heuristic, &side->rules->costs, cell,
                                side->target_point);
}

guint
gw_side_count_waiting (const GwSide *side, guint step)
{
  guint waiting = side->blocks[step / GW_BLOCK_STEPS].waiting;

  for (guint i = step - step % GW_BLOCK_STEPS; i < step; i++)
    waiting += (side->steps[i] >> GW_STEP_INDEX_BITS & GW_STEP_JOINED_MASK) - 1;
  return waiting;
}
