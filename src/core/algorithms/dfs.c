/* Depth-first search, with no stack to store.
 *
 * The top of the stack is a waiting child of the last cell expanded or, if it has none, of its
 * nearest ancestor that has one. Beneath all those lie the origins that are still waiting. */

#include <glib/gi18n.h>

#include "core/search/side.h"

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

static guint
find_unvisited (const GwSide *side, GwIndex cell)
{
  guint ranks = 0;

  for (int rank = 0; rank < side->moves->n_ranks; rank++)
    ranks |= (guint) (side->marks[cell + side->moves->offsets[rank]] <= side->waiting_mark) << rank;
  return ranks & side->moves->legal[cell];
}

/* Unless waiting cells keep their parents, every unvisited neighbour is a child. */
GW_SPECIALISED guint
find_waiting_children (const GwSide *side, GwIndex cell, GwDfsWaiting waiting)
{
  guint children = find_unvisited (side, cell);

  for (guint ranks = waiting == GW_DFS_WAITING_KEEP ? children : 0; ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);

    if (side->nodes[cell + side->moves->offsets[rank]].accepted != 1U << rank)
      children &= ~(1U << rank);
  }
  return children;
}

GW_SPECIALISED GwOutcome
expand (GwSide *side, GwIndex cell, GwDfsWaiting waiting)
{
  const guint step = side->n_steps + 1;
  guint joined = 0;

  side->marks[cell] = side->waiting_mark + 1;
  side->nodes[cell].expanded = step;
  for (guint ranks = gw_side_is_target (side, cell) ? 0 : find_unvisited (side, cell); ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);
    GwIndex next = cell + side->moves->offsets[rank];
    GwNode *node = &side->nodes[next];

    if (!gw_side_has_reached (side, next))
    {
      side->marks[next] = side->waiting_mark;
      *node = (GwNode){ .reached = step };
      joined++;
    }
    else if (waiting == GW_DFS_WAITING_KEEP)
      continue;
    node->g = side->nodes[cell].g + side->moves->costs[rank] * side->grid->cells[next];
    node->accepted |= 1U << rank;
    node->latest = rank;
  }
  return gw_side_record_step (side, cell, joined);
}

static GwIndex
find_newest_origin (const GwSide *side)
{
  guint place = side->origins->count - 1;

  while (side->marks[gw_side_get_origin (side, place)] != side->waiting_mark)
    place--;
  return gw_side_get_origin (side, place);
}

GW_SPECIALISED GwOutcome
advance_by_rules (GwSide *side, guint last_step, GwDfsPush push, GwDfsWaiting waiting)
{
  State *state = side->state;
  GwOutcome outcome = GW_SEARCHING;

  for (guint backtracked = 0; outcome == GW_SEARCHING && side->n_steps < last_step
                              && backtracked < MAX_BACKTRACKED_PER_BATCH;)
  {
    guint ranks = state->cursor != 0 ? find_waiting_children (side, state->cursor, waiting) : 0;

    if (ranks != 0 || state->cursor == 0)
    {
      state->cursor = ranks != 0
                          ? state->cursor + side->moves->offsets[gw_dfs_pick_rank (push, ranks)]
                          : find_newest_origin (side);
      outcome = expand (side, state->cursor, waiting);
    }
    else
    {
      const GwNode *node = &side->nodes[state->cursor];

      state->cursor = node->accepted != 0 ? state->cursor - side->moves->offsets[node->latest] : 0;
      backtracked++;
    }
  }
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
