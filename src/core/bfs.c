/* Breadth-first search. Cells leave the queue in the order in which they joined it, so the list of
 * steps is the queue, and a cell's own step is known as soon as it is offered. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/side.h"

static void
begin (GwSide *side)
{
  side->steps[0] = side->origin;
}

static GwOutcome
advance (GwSide *shared, guint last_step)
{
  /* A private copy cannot be changed by the stores to marks, so it stays in registers. */
  GwSide side = *shared;
  const GwMoves moves = *side.moves;
  GwOutcome outcome;

  do
  {
    GwIndex cell = side.steps[side.n_steps];
    GwCost g = side.nodes[cell].g + GW_COST_STRAIGHT;
    guint first = side.n_steps + side.n_waiting;
    guint tail = first;

    for (guint ranks = cell == side.target ? 0 : moves.legal[cell]; ranks != 0;)
    {
      int rank = gw_take_rank (&ranks);
      GwIndex next = cell + moves.offsets[rank];

      if (gw_side_has_reached (&side, next))
        continue;
      side.marks[next] = side.waiting_mark;
      side.steps[tail++] = next;
      side.nodes[next] = (GwNode){ g, side.n_steps + 1, tail, 1U << rank, rank };
    }
    outcome = gw_side_record_step (&side, cell, tail - first);
  } while (outcome == GW_SEARCHING && side.n_steps < last_step);

  *shared = side;
  return outcome;
}

static const GwPolicy policy = { .begin = begin, .advance = advance };

const GwAlgorithm gw_bfs = {
  .id = "bfs",
  .name = N_ ("Breadth-First"),
  .summary = N_ ("Spreads evenly, and finds the fewest moves"),
  .promise = GW_PROMISE_FEWEST_MOVES,
  .ordering = GW_FIRST_OLDEST,
  .can_be_two_sided = TRUE,
  .policy = &policy,
};
