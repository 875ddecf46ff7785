#include "core/side.h"

#include <string.h>

#include "core/memory.h"

gboolean
gw_side_init (GwSide *side, const GwGrid *grid, const GwRules *rules, const GwMoves *moves)
{
  const GwPolicy *policy = rules->algorithm->policy;
  gsize n_indices = gw_grid_n_indices (grid);

  *side = (GwSide){
    .grid = grid,
    .rules = rules,
    .moves = moves,
    .marks = gw_try_alloc_cells (n_indices, 1),
    .nodes = gw_try_alloc_cells (n_indices, sizeof (GwNode)),
    .steps = gw_try_alloc_cells (n_indices, sizeof (guint32)),
    .blocks = gw_try_alloc_cells (n_indices / GW_BLOCK_STEPS + 1, sizeof (GwBlock)),
  };
  if (side->marks == NULL || side->nodes == NULL || side->steps == NULL || side->blocks == NULL)
    return FALSE;

  if (policy->new_frontier == NULL)
    return TRUE;
  side->frontier = policy->new_frontier (side);
  return side->frontier != NULL;
}

void
gw_side_clear (GwSide *side)
{
  if (side->frontier != NULL)
    side->rules->algorithm->policy->free_frontier (side->frontier);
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
  side->marks[side->origin] = side->waiting_mark;
  side->nodes[side->origin] = (GwNode){ .expanded = 1 };
  side->blocks[0] = (GwBlock){ .waiting = 1 };
  side->rules->algorithm->policy->begin (side);
}

GwOutcome
gw_side_advance (GwSide *side, guint max_steps)
{
  guint left_in_block = GW_BLOCK_STEPS - side->n_steps % GW_BLOCK_STEPS;
  GwOutcome outcome = side->rules->algorithm->policy->advance (
      side, side->n_steps + MIN (max_steps, left_in_block));

  if (side->n_steps % GW_BLOCK_STEPS == 0)
    side->blocks[side->n_steps / GW_BLOCK_STEPS] = (GwBlock){ .waiting = side->n_waiting };
  return outcome;
}
