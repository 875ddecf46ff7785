/* Breadth-first search. Cells leave the queue in the order in which they joined it, so the list of
 * steps is the queue, and a cell's number is its step. No offer is ever replaced, so there is
 * nothing else to keep for a cell: its parent is the neighbour with the lowest number. */

#include <glib/gi18n.h>

#include "base/memory.h"
#include "core/search/side.h"

#define SPAN 32U
#define SLICE_CELLS ((gsize) 128 * 1024)

/* The front is ragged if, of so many cells from the last block of steps, so many touch a wall. */
#define N_SAMPLED 64U
#define MOST_BY_WALLS 16U

/* The depths of SPAN cells with consecutive numbers. */
typedef struct
{
  guint32 first_depth;
  guint32 deeper; /* a bit for each cell that is deeper than the one before it */
} Span;

typedef struct
{
  Span *spans;
  guint depth;       /* of the cells being expanded */
  guint ring_end;    /* the last step at that depth */
  guint target_step; /* the first that takes a target; G_MAXUINT until one is in the ring */
  gboolean is_ragged;
  gsize n_prepared; /* the walls below this index have been stamped */
} State;

static void
free_state (gpointer data)
{
  State *state = data;

  g_free (state->spans);
  g_free (state);
}

static gpointer
new_state (const GwSide *side)
{
  State *state = g_new0 (State, 1);

  state->spans = gw_try_alloc_cells (gw_grid_n_indices (side->grid) / SPAN + 1, sizeof (Span));
  if (state->spans == NULL)
    g_clear_pointer (&state, free_state);
  return state;
}

/* A wall's stamp is -1. The origins, if there are any yet, are given theirs again. */
static gboolean
prepare (GwSide *side)
{
  State *state = side->state;
  gsize first = state->n_prepared, end = MIN (first + SLICE_CELLS, gw_grid_n_indices (side->grid));
  const guint8 *restrict cells = side->grid->cells;
  GwStamp *restrict stamps = side->stamps;

  if (first == end)
    return FALSE;
  for (gsize i = first; i < end; i++)
    stamps[i] = -(cells[i] == GW_WALL);
  for (guint i = 0; i < side->n_waiting; i++)
    stamps[side->steps[i]] = side->unseen_stamp + (GwStamp) i + 1;
  state->n_prepared = end;
  return TRUE;
}

/* Along a straight front each cell does as the one before, so the processor foresees every branch.
 * Along a ragged one it cannot, and it is quicker to write every neighbour and keep the new.
 *
 * Compared without its sign, a wall's stamp is that of a cell that has been reached. So if only
 * walls forbid moves, which is the plain case, the loop reads nothing but stamps. */
GW_SPECIALISED void
expand_cells (GwSide *side, guint last_step, gboolean is_plain, gboolean is_ragged)
{
  const int n_ranks = is_plain ? GW_N_STRAIGHT_DIRECTIONS : GW_N_DIRECTIONS;
  const guint8 *legal = side->moves->legal;
  const gsize first_stamp = (gsize) side->unseen_stamp + 1, end = first_stamp + last_step;
  guint32 *stamps = (guint32 *) side->stamps, *queue = side->steps;
  /* Places in the queue are counted as stamps. */
  gsize head = first_stamp + side->n_steps, tail = head + side->n_waiting;
  gsize most_waiting = side->most_waiting;
  gssize offsets[GW_N_DIRECTIONS];

  for (int rank = 0; rank < n_ranks; rank++)
    offsets[rank] = side->moves->offsets[rank];

  while (head < end)
  {
    const gsize cell = queue[head - first_stamp], tail_before = tail;
    const guint ranks = is_plain ? G_MAXUINT8 : legal[cell];

#pragma GCC unroll 8
    for (int rank = 0; rank < n_ranks; rank++)
    {
      gsize next = cell + offsets[rank];
      guint32 stamp = stamps[next];
      gsize is_new = stamp < (guint32) first_stamp;

      if (is_ragged)
      {
        is_new &= ranks >> rank;
        stamps[next] = is_new ? (guint32) tail : stamp;
        queue[tail - first_stamp] = (guint32) next;
        tail += is_new;
      }
      else if (is_new && (ranks & 1U << rank) != 0)
      {
        stamps[next] = (guint32) tail;
        queue[tail++ - first_stamp] = (guint32) next;
      }
    }
    queue[head++ - first_stamp] = (guint32) (cell | (tail - tail_before) << GW_STEP_INDEX_BITS);
    most_waiting = MAX (most_waiting, tail - head);
  }

  side->n_steps = last_step;
  side->n_waiting = (guint) (tail - head);
  side->most_waiting = (guint) most_waiting;
}

static gboolean
was_ragged (const GwSide *side)
{
  const gssize stride = side->grid->stride;
  guint n_by_walls = 0;

  for (guint i = 0; i < N_SAMPLED; i++)
  {
    const GwStamp *stamp = side->stamps + gw_side_get_expanded (side, side->n_steps - 3 * i);

    n_by_walls += (stamp[-1] | stamp[1] | stamp[-stride] | stamp[stride]) < 0;
  }
  return n_by_walls > MOST_BY_WALLS;
}

/* The cells that are waiting are all those of the next depth. */
static void
begin_ring (GwSide *side, guint depth)
{
  State *state = side->state;
  guint first = side->n_steps + 1;

  state->depth = depth;
  state->ring_end = side->n_steps + side->n_waiting;
  state->spans[first / SPAN].deeper |= (guint32) (depth > 0) << first % SPAN;
  for (guint span = (first + SPAN - 1) / SPAN; span <= state->ring_end / SPAN; span++)
    state->spans[span] = (Span){ depth };

  /* Whichever are fewer are looked through. */
  if (side->targets->count <= side->n_waiting)
  {
    for (guint i = 0; i < side->targets->count; i++)
      if (gw_side_has_reached (side, side->sorted_targets[i]))
        state->target_step =
            MIN (state->target_step, gw_side_get_number (side, side->sorted_targets[i]));
  }
  else
    for (guint step = state->ring_end; step >= first; step--)
      if (gw_side_is_target (side, gw_side_get_expanded (side, step)))
        state->target_step = step;
}

static void
begin (GwSide *side)
{
  State *state = side->state;

  for (guint i = 0; i < side->origins->count; i++)
    side->steps[i] = gw_side_get_origin (side, i);
  state->spans[0] = (Span){ 0 };
  state->target_step = G_MAXUINT;
  state->is_ragged = FALSE;
  begin_ring (side, 0);
}

GW_SPECIALISED GwOutcome
advance_by_rings (GwSide *side, guint last_step, gboolean is_plain, gboolean is_ragged)
{
  State *state = side->state;

  while (side->n_steps < last_step)
  {
    guint until = MIN (MIN (last_step, state->ring_end), state->target_step - 1);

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
    else
      expand_cells (side, until, is_plain, is_ragged);

    if (side->n_waiting == 0)
      return GW_NO_PATH;
    if (side->n_steps == state->ring_end)
      begin_ring (side, state->depth + 1);
  }
  return GW_SEARCHING;
}

static GwOutcome
advance (GwSide *side, guint last_step)
{
  State *state = side->state;

  if (side->n_steps % GW_BLOCK_STEPS == 0 && side->n_steps > 0)
    state->is_ragged = was_ragged (side);
  if (side->moves->n_ranks == GW_N_DIRECTIONS || side->stops_at_offer)
    return state->is_ragged ? advance_by_rings (side, last_step, FALSE, TRUE)
                            : advance_by_rings (side, last_step, FALSE, FALSE);
  return state->is_ragged ? advance_by_rings (side, last_step, TRUE, TRUE)
                          : advance_by_rings (side, last_step, TRUE, FALSE);
}

static guint
get_depth (const GwSide *side, guint number)
{
  const State *state = side->state;

  if (number > state->ring_end)
    return state->depth + 1;

  Span span = state->spans[number / SPAN];

  return span.first_depth + (guint) __builtin_popcount (span.deeper << (SPAN - 1 - number % SPAN));
}

static GwOffer
offer_at (const GwSide *side, GwIndex cell, guint step)
{
  const GwMoves *moves = side->moves;
  GwOffer offer = { 0 };
  guint least = step;

  if (gw_side_get_number (side, cell) <= side->origins->count)
    return offer;

  for (int rank = 0; rank < moves->n_ranks; rank++)
  {
    GwIndex parent = cell - moves->offsets[rank];
    guint earlier_steps = (guint) side->stamps[parent] - (guint) side->unseen_stamp - 1;

    if (earlier_steps < least && (moves->legal[parent] & 1U << rank) != 0)
    {
      offer = (GwOffer){ parent, rank, 1 };
      least = earlier_steps;
    }
  }
  return offer;
}

static const GwSearchFuncs funcs = {
  .new_state = new_state,
  .free_state = free_state,
  .prepare = prepare,
  .begin = begin,
  .advance = advance,
  .offer_at = offer_at,
  .get_depth = get_depth,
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
