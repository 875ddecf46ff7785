/* Depth-first search, with no stack to store.
 *
 * The top of the stack is a waiting child of the last cell expanded or, if it has none, of its
 * nearest ancestor that has one. Beneath all those lie the origins that are still waiting. */

#include <glib/gi18n.h>

#include "core/search/node-step.h"

/* Going back can cross the whole map, so a batch stops after this many cells of it. */
#define MAX_BACKTRACKED_PER_BATCH 30000

typedef struct
{
  GwIndex cursor; /* no descendant of this cell has a waiting child; 0 above an origin */
} State;

static gpointer
new_state (const GwSide *side)
{
  return g_new0 (State, 1);
}

static void
begin (GwSide *side)
{
  ((State *) side->state)->cursor = 0;
}

GW_SPECIALISED guint
find_unvisited_among (const GwSide *side, GwIndex cell, int n_ranks)
{
  guint ranks = 0;

#pragma GCC unroll 8
  for (int rank = n_ranks - 1; rank >= 0; rank--)
    ranks += ranks
             + gw_stamp_is_waiting (
                 MAX (side->stamps[cell + side->moves->offsets[rank]], side->unseen_stamp));
  return ranks & side->moves->legal[cell];
}

GW_SPECIALISED guint
find_unvisited (const GwSide *side, GwIndex cell)
{
  return side->moves->n_ranks == GW_N_DIRECTIONS
             ? find_unvisited_among (side, cell, GW_N_DIRECTIONS)
             : find_unvisited_among (side, cell, GW_N_STRAIGHT_DIRECTIONS);
}

/* Unless waiting cells keep their parents, every unvisited neighbour is a child. */
GW_SPECIALISED guint
find_waiting_children (const GwSide *side, GwIndex cell, GwDfsWaiting waiting)
{
  guint children = find_unvisited (side, cell);

  for (guint ranks = waiting == GW_DFS_WAITING_KEEP ? children : 0; ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);

    if (gw_node_get_accepted (gw_side_get_node (side, cell + side->moves->offsets[rank]))
        != 1U << rank)
      children &= ~(1U << rank);
  }
  return children;
}

/* The step keeps @arrival, the rank of the move from the cell's parent, for going back. The ranks
 * that lead to its @children are set. */
GW_SPECIALISED GwOutcome
expand (GwSide *side, GwIndex cell, int arrival, GwDfsWaiting waiting, guint *children)
{
  const GwTaken taken = gw_side_take (side, cell);
  const gboolean has_terrain = side->grid->n_terrain > 0;
  GwOutcome outcome;

  *children = gw_side_is_target (side, cell) ? 0 : find_unvisited (side, cell);
  for (guint ranks = *children; ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);
    GwIndex next = cell + side->moves->offsets[rank];
    GwCost terrain = has_terrain ? side->grid->cells[next] : GW_OPEN;
    guint number = gw_side_get_number (side, next);
    guint accepted = gw_node_get_accepted (&side->nodes[number]) | 1U << rank;

    if (number == 0)
      number = gw_side_join (side, next);
    else if (waiting == GW_DFS_WAITING_KEEP)
    {
      *children &= ~(1U << rank);
      continue;
    }
    side->nodes[number] = (GwNode){ taken.node.g + side->moves->costs[rank] * terrain, accepted };
  }
  outcome = gw_side_record_step (side, taken);
  side->steps[side->n_steps - 1] |= (guint32) arrival << GW_STEP_SPARE_SHIFT;
  return outcome;
}

/* The offer that a visited cell was expanded with. */
static inline GwOffer
get_last_offer (const GwSide *side, GwIndex cell)
{
  const GwNode *node = gw_side_get_node (side, cell);
  int rank = (int) (side->steps[gw_node_get_step (node) - 1] >> GW_STEP_SPARE_SHIFT);

  return gw_node_get_accepted (node) != 0 ? (GwOffer){ cell - side->moves->offsets[rank], rank, 1 }
                                          : (GwOffer){ 0 };
}

static GwOffer
offer_at (const GwSide *side, GwIndex cell, guint step)
{
  return gw_side_get_own_step (side, cell) <= step ? get_last_offer (side, cell)
                                                   : gw_side_find_offer (side, cell, step);
}

static GwIndex
find_newest_origin (const GwSide *side)
{
  guint place = side->origins->count - 1;

  while (gw_side_is_marked_visited (side, gw_side_get_origin (side, place)))
    place--;
  return gw_side_get_origin (side, place);
}

GW_SPECIALISED GwOutcome
advance_by_rules (GwSide *side, guint last_step, GwDfsPush push, GwDfsWaiting waiting)
{
  State *state = side->state;
  GwOutcome outcome = GW_SEARCHING;
  GwIndex cursor = state->cursor;
  guint children = cursor != 0 ? find_waiting_children (side, cursor, waiting) : 0;

  for (guint backtracked = 0; outcome == GW_SEARCHING && side->n_steps < last_step
                              && backtracked < MAX_BACKTRACKED_PER_BATCH;)
  {
    if (children != 0 || cursor == 0)
    {
      int rank = children != 0 ? gw_dfs_pick_rank (push, children) : 0;

      cursor = children != 0 ? cursor + side->moves->offsets[rank] : find_newest_origin (side);
      outcome = expand (side, cursor, rank, waiting, &children);
    }
    else
    {
      cursor = get_last_offer (side, cursor).parent;
      children = cursor != 0 ? find_waiting_children (side, cursor, waiting) : 0;
      backtracked++;
    }
  }
  state->cursor = cursor;
  return outcome;
}

static GwOutcome
advance (GwSide *side, guint last_step)
{
  const GwRules *rules = side->rules;

  /* The default rules get a loop of their own, with no tests of them in it. */
  if (rules->dfs_push == GW_DFS_PUSH_REVERSED && rules->dfs_waiting == GW_DFS_WAITING_REPLACE)
    return advance_by_rules (side, last_step, GW_DFS_PUSH_REVERSED, GW_DFS_WAITING_REPLACE);
  return advance_by_rules (side, last_step, rules->dfs_push, rules->dfs_waiting);
}

static const GwSearchFuncs funcs = {
  .new_state = new_state,
  .free_state = g_free,
  .begin = begin,
  .advance = advance,
  .offer_at = offer_at,
};

static const GwCodeLine pseudocode[] = {
  { 0, N_ ("stack ← [start]"), GW_RUNS_TO_BEGIN },
  { 0, N_ ("while the stack is not empty"), GW_RUNS_TO_LOOP },
  { 1, N_ ("cell ← top of the stack"), GW_RUNS_TO_TAKE },
  { 1, N_ ("if cell is the end"), GW_RUNS_TO_TEST },
  { 2, N_ ("trace the path back, and stop"), GW_RUNS_IF_FOUND },
  { 1, N_ ("for each open neighbour, last first"), GW_RUNS_IF_EXPANDED, GW_RULE_DFS_PUSH,
    "reversed" },
  { 1, N_ ("for each open neighbour"), GW_RUNS_IF_EXPANDED, GW_RULE_DFS_PUSH, "in-order" },
  { 2, N_ ("if it is not visited"), GW_RUNS_IF_MOVED, GW_RULE_DFS_WAITING, "replace" },
  { 2, N_ ("if it is unseen"), GW_RUNS_IF_MOVED, GW_RULE_DFS_WAITING, "keep" },
  { 3, N_ ("remember cell as its parent"), GW_RUNS_IF_ACCEPTED },
  { 3, N_ ("put it on top of the stack"), GW_RUNS_IF_ACCEPTED },
  { 0, N_ ("there is no path"), GW_RUNS_IF_NO_PATH },
  { 0 },
};

const GwAlgorithm gw_dfs = {
  .id = "dfs",
  .name = N_ ("Depth-First"),
  .summary = N_ ("Follows one way as far as it goes, and finds some path"),
  .pseudocode = pseudocode,
  .follows = GW_RULE_BIT (GW_RULE_DIAGONALS) | GW_RULE_BIT (GW_RULE_DFS_PUSH)
             | GW_RULE_BIT (GW_RULE_DFS_WAITING),
  .promise = GW_PROMISE_SOME_PATH,
  .main_reason = GW_REASON_NEWER,
  .funcs = &funcs,
};
