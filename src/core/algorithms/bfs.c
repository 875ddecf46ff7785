/* Breadth-first search. Cells leave the queue in the order in which they joined it, so the list of
 * steps is the queue, and a cell's own step is known as soon as it is offered. No offer is ever
 * replaced, so that step is nearly all there is to keep: four bytes stand in for a node. */

#include <glib/gi18n.h>

#include "base/memory.h"
#include "core/search/side.h"

/* The top bits of an element of GwSide.steps hold the rank of the move that reached its cell. */
#define RANK_SHIFT 29

/* A stamp is a cell's step and, above it, the low bits of its depth. Depth rises by at most 1 a
 * step, so one full depth for each span of steps gives the rest. */
#define DEPTH_SHIFT 25
#define STEP_MASK ((1U << DEPTH_SHIFT) - 1)
#define SPAN (1U << (32 - DEPTH_SHIFT))

/* Adding each increment to a cell's index gives the queue's entry for one of its neighbours. */
typedef struct
{
  guint32 increments[GW_N_DIRECTIONS];
  guint count;
} NewEntries;

typedef struct
{
  /* Indexed by a set of legal moves, then by rank. An illegal move has the offset 0, and so finds
   * a cell that is already marked. */
  int offsets[1 << GW_N_DIRECTIONS][GW_N_DIRECTIONS];
  NewEntries new_entries[1 << GW_N_DIRECTIONS]; /* by a set of ranks */
  guint32 *stamps;
  guint32 *span_depths;
  guint depth;       /* of the cells being expanded */
  guint ring_end;    /* the last step at that depth */
  guint target_step; /* the first that takes a target; G_MAXUINT until one is reached */
} State;

static void
free_state (gpointer data)
{
  State *state = data;

  g_free (state->stamps);
  g_free (state->span_depths);
  g_free (state);
}

static gpointer
new_state (const GwSide *side)
{
  State *state = g_new0 (State, 1);

  for (guint legal = 0; legal < G_N_ELEMENTS (state->offsets); legal++)
    for (int rank = 0; rank < side->moves->n_ranks; rank++)
      state->offsets[legal][rank] = legal >> rank & 1 ? side->moves->offsets[rank] : 0;

  for (guint unseen = 0; unseen < G_N_ELEMENTS (state->new_entries); unseen++)
    for (guint ranks = unseen; ranks != 0;)
    {
      int rank = gw_take_rank (&ranks);
      NewEntries *added = &state->new_entries[unseen];
      added->increments[added->count++] =
          (guint32) side->moves->offsets[rank] + ((guint32) rank << RANK_SHIFT);
    }

  state->stamps = gw_try_alloc_cells (gw_grid_n_indices (side->grid), sizeof (guint32));
  state->span_depths =
      gw_try_alloc_cells (gw_grid_n_indices (side->grid) / SPAN + 1, sizeof (guint32));
  if (state->stamps == NULL || state->span_depths == NULL)
    g_clear_pointer (&state, free_state);
  return state;
}

/* Marks the neighbours of @cells, and leaves in @ranks the moves that found an unmarked one. */
GW_SPECIALISED void
mark_neighbours (const GwSide *side, const guint32 *cells, gsize count, guint8 *ranks, int n_ranks)
{
  const State *state = side->state;
  const guint8 *legal = side->moves->legal;
  const guint8 reached = side->waiting_mark;
  guint8 *marks = side->marks;

  for (gsize i = 0; i < count; i++)
    ranks[i] = legal[cells[i] & GW_STEP_INDEX_MASK];

  for (gsize i = 0; i < count; i++)
  {
    guint8 *around = marks + (cells[i] & GW_STEP_INDEX_MASK);
    int offsets[GW_N_DIRECTIONS];
    guint unseen = 0;

#pragma GCC unroll 8
    for (int rank = n_ranks - 1; rank >= 0; rank--)
    {
      offsets[rank] = state->offsets[ranks[i]][rank];
      unseen += unseen + (around[offsets[rank]] < reached);
    }
#pragma GCC unroll 8
    for (int rank = 0; rank < n_ranks; rank++)
      around[offsets[rank]] = reached;
    ranks[i] = (guint8) unseen;
  }
}

/* Writes a full set of neighbours to the end of the queue each time, and keeps as many as
 * are new. */
GW_SPECIALISED void
queue_neighbours (GwSide *side, guint32 *cells, gsize count, const guint8 *ranks, int n_ranks)
{
  const State *state = side->state;
  guint waiting = side->n_waiting;
  guint most_waiting = side->most_waiting;

  for (gsize i = 0; i < count; i++)
  {
    guint32 entry = cells[i];
    const NewEntries *added = &state->new_entries[ranks[i]];
    guint joined = added->count;
    guint32 entries[GW_N_DIRECTIONS];

    for (int k = 0; k < n_ranks; k++)
      entries[k] = (entry & GW_STEP_INDEX_MASK) + added->increments[k];
    memcpy (cells + i + waiting, entries, n_ranks * sizeof *entries);
    cells[i] = entry | joined << GW_STEP_INDEX_BITS;
    waiting += joined - 1;
    most_waiting = MAX (most_waiting, waiting);
  }

  side->n_steps += (guint) count;
  side->n_waiting = waiting;
  side->most_waiting = most_waiting;
}

/* Expands cells of one depth. With two passes that never branch on what they find, the processor
 * can work on many cells at once. In a single loop, each cell would wait for the one before. */
GW_SPECIALISED void
expand_ring (GwSide *side, guint last_step, int n_ranks)
{
  guint32 *cells = side->steps + side->n_steps;
  gsize count = last_step - side->n_steps;
  guint8 ranks[GW_BLOCK_STEPS];

  mark_neighbours (side, cells, count, ranks, n_ranks);
  queue_neighbours (side, cells, count, ranks, n_ranks);
}

static void
stamp_cells (const GwSide *side, guint first_step, guint last_step, guint depth)
{
  const State *state = side->state;

  for (guint step = first_step; step <= last_step; step++)
    state->stamps[gw_side_get_expanded (side, step)] = step | depth << DEPTH_SHIFT;
  for (guint span = (first_step + SPAN - 1) / SPAN; span <= last_step / SPAN; span++)
    state->span_depths[span] = depth;
}

/* Looks among the cells that will be taken from @first_step to @last_step, which are stamped. */
static void
look_for_target (const GwSide *side, guint first_step, guint last_step)
{
  State *state = side->state;

  if (side->targets->count == 1 && gw_side_has_reached (side, side->first_target))
    state->target_step = state->stamps[side->first_target] & STEP_MASK;
  if (side->targets->count > 1)
    for (guint step = first_step; step <= last_step && step < state->target_step; step++)
      if (gw_side_is_target (side, gw_side_get_expanded (side, step)))
        state->target_step = step;
}

static void
begin (GwSide *side)
{
  State *state = side->state;

  for (guint i = 0; i < side->origins->count; i++)
    side->steps[i] = gw_side_get_origin (side, i);
  state->depth = 0;
  state->ring_end = side->origins->count;
  state->target_step = G_MAXUINT;
  stamp_cells (side, 1, state->ring_end, 0);
  look_for_target (side, 1, state->ring_end);
}

static GwOutcome
advance (GwSide *side, guint last_step)
{
  State *state = side->state;

  while (side->n_steps < last_step)
  {
    guint until = MIN (MIN (last_step, state->ring_end), state->target_step - 1);
    guint n_reached = side->n_steps + side->n_waiting;

    if (side->n_steps + 1 == state->target_step)
    {
      side->n_steps++;
      side->n_waiting--;
      return GW_FOUND;
    }

    if ((state->depth + 1) * side->rules->costs.unit > side->max_g)
    {
      /* The last ring of a range offers nothing. */
      side->n_waiting -= until - side->n_steps;
      side->n_steps = until;
    }
    else if (side->moves->n_ranks == GW_N_DIRECTIONS)
      expand_ring (side, until, GW_N_DIRECTIONS);
    else
      expand_ring (side, until, GW_N_STRAIGHT_DIRECTIONS);
    stamp_cells (side, n_reached + 1, side->n_steps + side->n_waiting, state->depth + 1);
    look_for_target (side, n_reached + 1, side->n_steps + side->n_waiting);

    if (side->n_waiting == 0)
      return GW_NO_PATH;
    if (side->n_steps == state->ring_end)
    {
      state->depth++;
      state->ring_end += side->n_waiting;
    }
  }
  return GW_SEARCHING;
}

static inline guint
depth_of (const State *state, guint32 stamp)
{
  guint base = state->span_depths[(stamp & STEP_MASK) / SPAN];

  return base + ((stamp >> DEPTH_SHIFT) - base) % SPAN;
}

static GwOffer
offer_at (const GwSide *side, GwIndex cell, guint step)
{
  const State *state = side->state;
  guint own_step = state->stamps[cell] & STEP_MASK;
  int rank = (int) (side->steps[own_step - 1] >> RANK_SHIFT);

  if (own_step <= side->origins->count)
    return (GwOffer){ 0 };
  return (GwOffer){ cell - side->moves->offsets[rank], rank, 1 };
}

static GwNode
build_node (const GwSide *side, GwIndex cell)
{
  const State *state = side->state;
  GwIndex parent = offer_at (side, cell, 0).parent;
  guint reached = parent != 0 ? state->stamps[parent] & STEP_MASK : 0;

  return (GwNode){ depth_of (state, state->stamps[cell]) * side->rules->costs.unit, reached,
                   state->stamps[cell] & STEP_MASK };
}

/* A cell's place in the queue says both when it joins and when it leaves. */
static void
read_cell_times (const GwSide *side, const GwIndex *cells, gsize n_cells, GwCellTimes *times)
{
  const State *state = side->state;

  for (gsize i = 0; i < n_cells; i++)
  {
    times[i] = (GwCellTimes){ GW_NEVER, GW_NEVER };
    if (gw_side_has_reached (side, cells[i]))
    {
      guint32 stamp = state->stamps[cells[i]];

      times[i] = (GwCellTimes){ stamp & STEP_MASK, stamp & STEP_MASK, depth_of (state, stamp) };
    }
  }
}

static guint
count_joined (const GwSide *side, guint step)
{
  return step + gw_side_count_waiting (side, step);
}

static const GwSearchFuncs funcs = {
  .new_state = new_state,
  .free_state = free_state,
  .begin = begin,
  .advance = advance,
  .offer_at = offer_at,
  .build_node = build_node,
  .read_cell_times = read_cell_times,
  .count_joined = count_joined,
};

static const GwCodeLine pseudocode[] = {
  { 0, N_ ("queue ← [start]"), GW_RUNS_TO_BEGIN },
  { 0, N_ ("while the queue is not empty"), GW_RUNS_TO_LOOP },
  { 1, N_ ("cell ← front of the queue"), GW_RUNS_TO_TAKE },
  { 1, N_ ("if cell is the end"), GW_RUNS_TO_TEST },
  { 2, N_ ("trace the path back, and stop"), GW_RUNS_IF_FOUND },
  { 1, N_ ("for each open neighbour"), GW_RUNS_IF_EXPANDED },
  { 2, N_ ("if it is unseen"), GW_RUNS_IF_MOVED },
  { 3, N_ ("remember cell as its parent"), GW_RUNS_IF_ACCEPTED },
  { 3, N_ ("add it to the queue’s back"), GW_RUNS_IF_ACCEPTED },
  { 0, N_ ("there is no path"), GW_RUNS_IF_NO_PATH },
  { 0 },
};

const GwAlgorithm gw_bfs = {
  .id = "bfs",
  .name = N_ ("Breadth-First"),
  .summary = N_ ("Spreads evenly, and finds the fewest moves"),
  .pseudocode = pseudocode,
  .follows = GW_RULE_BIT (GW_RULE_BIDIRECTIONAL) | GW_RULE_BIT (GW_RULE_DIAGONALS)
             | GW_RULE_BIT (GW_RULE_FLOOD),
  .promise = GW_PROMISE_FEWEST_MOVES,
  .main_reason = GW_REASON_OLDER,
  .funcs = &funcs,
};
