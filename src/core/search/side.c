#include "core/search/side.h"

#include "base/memory.h"
#include "core/trace/precedence.h"

#include <stdlib.h>

/* The queue's buckets should together span more than one move can add to f. With a shift of 24 they
 * span 52 straight moves, and a move into a cell of cost 9 adds about 20. A jump can add more, and
 * so can a dearer cell. */
static int
choose_bucket_shift (const GwGrid *grid, const GwRules *rules)
{
  return rules->algorithm->jumps || grid->n_dear > 0 ? 26 : 24;
}

/* An estimate often leads a search along a thin line, and two sides share the map between them. In
 * huge pages each would take memory for all of it. */
static GwStamp *
alloc_stamps (const GwRules *rules, gsize n_indices)
{
  return gw_rules_use_heuristic (rules) || rules->bidirectional
             ? g_try_new0 (GwStamp, n_indices)
             : gw_try_alloc_cells (n_indices, sizeof (GwStamp));
}

gboolean
gw_side_init (GwSide *side, const GwGrid *grid, const GwRules *rules, const GwMoves *moves)
{
  const GwSearchFuncs *funcs = rules->algorithm->funcs;
  gsize n_indices = gw_grid_n_indices (grid);

  *side = (GwSide){
    .grid = grid,
    .rules = rules,
    .moves = moves,
    .max_g = gw_rules_get_max_g (rules),
    .stamps = alloc_stamps (rules, n_indices),
    .unseen_stamp = 1,
    .nodes = funcs->get_depth == NULL ? gw_try_reserve_cells (n_indices, sizeof (GwNode)) : NULL,
    .steps = gw_try_reserve_cells (n_indices + GW_N_DIRECTIONS, sizeof (guint32)),
    .blocks = gw_try_alloc_cells (n_indices / GW_BLOCK_STEPS + 1, sizeof (GwStepBlock)),
  };
  if (side->stamps == NULL || (side->nodes == NULL && funcs->get_depth == NULL)
      || side->steps == NULL || side->blocks == NULL)
    return FALSE;

  if (gw_rules_use_priority_queue (rules))
  {
    side->queue = gw_priority_queue_new (choose_bucket_shift (grid, rules));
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
  g_free (side->stamps);
  g_free (side->nodes);
  g_free (side->steps);
  g_free (side->blocks);
  *side = (GwSide){ 0 };
}

/* When the stamps might run out, after a thousand million cells, they are wiped. */
static void
forget_query (GwSide *side)
{
  gsize n_indices = gw_grid_n_indices (side->grid);

  side->unseen_stamp += 2 * (GwStamp) (side->n_steps + side->n_waiting);
  if ((gsize) side->unseen_stamp > G_MAXINT32 - 2 * n_indices)
  {
    for (gsize i = 0; i < n_indices; i++)
      side->stamps[i] = MIN (side->stamps[i], 0);
    side->unseen_stamp = 1;
  }
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (int) *(const GwIndex *) a - (int) *(const GwIndex *) b;
}

static void
set_targets (GwSide *side, const GwMarkers *targets)
{
  side->targets = targets;
  side->sorted_targets[0] = 0;
  for (guint i = 0; i < targets->count; i++)
    side->sorted_targets[i] = gw_grid_index (side->grid, targets->cells[i]);
  qsort (side->sorted_targets, targets->count, sizeof (GwIndex), compare_indices);
  side->first_target = side->sorted_targets[0];
  side->target_span = side->sorted_targets[MAX (targets->count, 1) - 1] - side->first_target;
}

gboolean
gw_side_find_target (const GwSide *side, GwIndex cell)
{
  return bsearch (&cell, side->sorted_targets, side->targets->count, sizeof cell, compare_indices)
         != NULL;
}

void
gw_side_begin (GwSide *side, const GwMarkers *origins, const GwMarkers *targets)
{
  forget_query (side);
  set_targets (side, targets);
  side->origins = origins;

  /* An end that is also a start is never offered, so it has to be taken. */
  side->stops_at_offer = side->rules->end_test == GW_END_TEST_OFFER && targets->count > 0
                         && !gw_markers_overlap (origins, targets);
  side->offered_target = 0;
  side->n_steps = 0;
  side->n_waiting = side->most_waiting = origins->count;
  side->n_scanned = 0;
  for (guint i = 0; i < origins->count; i++)
    side->stamps[gw_side_get_origin (side, i)] =
        side->unseen_stamp + (GwStamp) (i + 1) * (side->nodes != NULL ? 2 : 1);
  if (side->nodes != NULL)
    memset (side->nodes, 0, (origins->count + 1) * sizeof *side->nodes);
  side->blocks[0] = (GwStepBlock){ .waiting = origins->count };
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

static gboolean
tries_in_reverse (const GwSide *side)
{
  return side->rules->algorithm->main_reason == GW_REASON_NEWER
         && side->rules->dfs_push == GW_DFS_PUSH_REVERSED;
}

/* The first move from @cell that would offer a target, or -1. */
static int
find_rank_to_target (const GwSide *side, GwIndex cell)
{
  int found = -1;

  for (guint ranks = side->moves->legal[cell]; ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);

    if ((found < 0 || tries_in_reverse (side))
        && gw_side_is_target (side, cell + side->moves->offsets[rank]))
      found = rank;
  }
  return found;
}

guint
gw_side_get_ranks_tried (const GwSide *side, GwIndex cell)
{
  int rank = side->stops_at_offer ? find_rank_to_target (side, cell) : -1;

  if (rank < 0)
    return G_MAXUINT;
  return tries_in_reverse (side) ? G_MAXUINT << rank : (2U << rank) - 1;
}

/* The cells round the targets are numbered by target, and then by rank. */
static GwIndex
get_cell_by_target (const GwSide *side, guint number)
{
  guint n_ranks = (guint) side->moves->n_ranks;

  return side->sorted_targets[number / n_ranks] - side->moves->offsets[number % n_ranks];
}

/* The algorithms know nothing of this rule, so that it costs their loops nothing. They are given
 * one step at a time, and the cells round the targets meanwhile lose the moves that come too late.
 */
GwOutcome
gw_side_advance_to_offer (GwSide *side, guint max_steps)
{
  const GwMoves *moves = side->moves;
  guint n_saved = side->targets->count * (guint) moves->n_ranks;
  GwOutcome outcome = GW_SEARCHING;
  guint8 saved[GW_MAX_MARKERS * GW_N_DIRECTIONS] = { 0 };

  for (guint i = 0; i < n_saved; i++)
  {
    GwIndex cell = get_cell_by_target (side, i);

    saved[i] = moves->legal[cell];
    moves->legal[cell] &= (guint8) gw_side_get_ranks_tried (side, cell);
  }
  for (guint i = 0; i < MIN (max_steps, GW_BLOCK_STEPS) && outcome == GW_SEARCHING; i++)
  {
    guint before = side->n_steps;

    outcome = gw_side_advance (side, 1);
    if (side->n_steps == before)
      break;

    GwIndex cell = gw_side_get_expanded (side, side->n_steps);
    int rank = find_rank_to_target (side, cell);

    if (rank >= 0)
    {
      side->offered_target = cell + moves->offsets[rank];
      outcome = GW_FOUND;
    }
  }

  /* A cell between two targets was saved twice, and only the first time whole. */
  while (n_saved-- > 0)
    moves->legal[get_cell_by_target (side, n_saved)] = saved[n_saved];
  return outcome;
}

GwOffer
gw_side_find_offer (const GwSide *side, GwIndex cell, guint step)
{
  GwOffer held = { 0 };
  guint held_since = 0;

  for (guint ranks = gw_node_get_accepted (gw_side_get_node (side, cell)); ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);
    GwIndex parent = cell - side->moves->offsets[rank];
    guint made = gw_node_get_step (gw_side_get_node (side, parent));

    if (made <= step && made > held_since)
    {
      held = (GwOffer){ parent, rank, 1 };
      held_since = made;
    }
  }
  return held;
}

GwCellState
gw_side_state_at (const GwSide *side, GwIndex cell, guint step)
{
  if (!gw_side_has_reached (side, cell))
    return GW_CELL_UNSEEN;
  if (gw_side_get_own_step (side, cell) <= step)
    return GW_CELL_VISITED;
  return gw_side_is_origin (side, cell) || gw_side_offer_at (side, cell, step).length > 0
             ? GW_CELL_WAITING
             : GW_CELL_UNSEEN;
}

guint
gw_side_find_reached_step (const GwSide *side, GwIndex cell)
{
  guint step = side->n_steps + 1;

  if (gw_side_is_origin (side, cell))
    return 0;
  for (GwOffer offer; (offer = gw_side_offer_at (side, cell, step - 1)).length > 0;)
    step = gw_side_get_own_step (side, offer.parent);
  return step;
}

GwCost
gw_side_offered_g (const GwSide *side, GwOffer offer)
{
  GwIndex charged_cell = offer.parent + (side->backward ? 0 : side->moves->offsets[offer.rank]);

  if (offer.length == 0)
    return 0;

  GwCost g = gw_side_get_g (side, offer.parent);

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
  return gw_heuristic_estimate_least (side->rules, cell, side->targets);
}

guint
gw_side_count_waiting (const GwSide *side, guint step)
{
  guint waiting = side->blocks[step / GW_BLOCK_STEPS].waiting;

  for (guint i = step - step % GW_BLOCK_STEPS; i < step; i++)
    waiting += (side->steps[i] >> GW_STEP_INDEX_BITS & GW_STEP_JOINED_MASK) - 1;
  return waiting;
}
