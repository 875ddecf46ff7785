/* Breadth-first search. Cells leave the queue in the order in which they joined it, so the list of
 * steps is the queue, and a cell's own step is known as soon as it is offered. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/side.h"

/* The top bits of a step hold the rank of the move that reached its cell. */
#define RANK_SHIFT 29
#define PREFETCH_DISTANCE 32

/* For one set of legal moves. An illegal move goes nowhere, and so finds a cell that is marked. */
typedef struct
{
  int by_rank[GW_N_DIRECTIONS];
} Offsets;

static gpointer
new_state (const GwSide *side)
{
  Offsets *table = g_new0 (Offsets, 1U << side->moves->n_ranks);

  for (guint legal = 0; legal < 1U << side->moves->n_ranks; legal++)
    for (int rank = 0; rank < side->moves->n_ranks; rank++)
      table[legal].by_rank[rank] = legal >> rank & 1 ? side->moves->offsets[rank] : 0;
  return table;
}

static void
begin (GwSide *side)
{
  side->steps[0] = side->origin;
}

/* Takes steps on the marks and the queue alone, with no branch on what it finds: every neighbour is
 * marked and written to the end of the queue, which then grows only if the mark was new. */
GW_SPECIALISED void
flood (GwSide *side, guint last_step, int n_ranks)
{
  const guint8 *legal = side->moves->legal;
  const guint8 reached = side->waiting_mark;
  const GwIndex target = side->target;
  const Offsets *table = side->state;
  guint8 *marks = side->marks;
  guint32 *queue = side->steps;
  gsize head = side->n_steps;
  gsize tail = head + side->n_waiting;
  gsize most_waiting = side->most_waiting;

  do
  {
    guint32 entry = queue[head];
    GwIndex cell = entry & GW_STEP_INDEX_MASK;
    const int *offsets = table[legal[cell]].by_rank;
    gsize first = tail;
    GwIndex next[GW_N_DIRECTIONS];
    gsize is_new[GW_N_DIRECTIONS];

    if (G_UNLIKELY (cell == target))
    {
      head++;
      break;
    }
#pragma GCC unroll 8
    for (int rank = 0; rank < n_ranks; rank++)
    {
      next[rank] = cell + offsets[rank];
      is_new[rank] = marks[next[rank]] < reached;
    }
    /* Only after all the reads, which would otherwise wait to learn where these writes go. */
#pragma GCC unroll 8
    for (int rank = 0; rank < n_ranks; rank++)
    {
      queue[tail] = next[rank] | (guint) rank << RANK_SHIFT;
      tail += is_new[rank];
      marks[next[rank]] = reached;
    }
    queue[head++] = entry | (guint) (tail - first) << GW_STEP_INDEX_BITS;
    most_waiting = MAX (most_waiting, tail - head);
  } while (head < MIN (tail, last_step));

  side->n_steps = (guint) head;
  side->n_waiting = (guint) (tail - head);
  side->most_waiting = (guint) most_waiting;
}

/* A pass of its own, in which it is known long before which nodes must be fetched from memory. */
static void
fill_in_nodes (const GwSide *side, guint first, guint end)
{
  const guint32 *queue = side->steps;
  const int *offsets = side->moves->offsets;
  GwNode *nodes = side->nodes;

  for (guint i = first; i < end; i++)
  {
    GwIndex cell = queue[i] & GW_STEP_INDEX_MASK;
    guint rank = queue[i] >> RANK_SHIFT;
    const GwNode *parent = &nodes[cell - offsets[rank]];

    __builtin_prefetch (&nodes[queue[MIN (i + PREFETCH_DISTANCE, end - 1)] & GW_STEP_INDEX_MASK],
                        1);
    nodes[cell] =
        (GwNode){ parent->g + GW_COST_STRAIGHT, parent->expanded, i + 1, 1U << rank, rank };
  }
}

static GwOutcome
advance (GwSide *side, guint last_step)
{
  guint n_reached = side->n_steps + side->n_waiting;

  if (side->moves->n_ranks == GW_N_DIRECTIONS)
    flood (side, last_step, GW_N_DIRECTIONS);
  else
    flood (side, last_step, GW_N_STRAIGHT_DIRECTIONS);
  fill_in_nodes (side, n_reached, side->n_steps + side->n_waiting);

  if (gw_side_get_expanded (side, side->n_steps) == side->target)
    return GW_FOUND;
  return side->n_waiting > 0 ? GW_SEARCHING : GW_NO_PATH;
}

static const GwPolicy policy = {
  .new_state = new_state,
  .free_state = g_free,
  .begin = begin,
  .advance = advance,
};

const GwAlgorithm gw_bfs = {
  .id = "bfs",
  .name = N_ ("Breadth-First"),
  .summary = N_ ("Spreads evenly, and finds the fewest moves"),
  .promise = GW_PROMISE_FEWEST_MOVES,
  .ordering = GW_FIRST_OLDEST,
  .can_be_two_sided = TRUE,
  .policy = &policy,
};
