/* Jump point search: A* that queues only the cells where a shortest path might have to turn. */

#include <glib/gi18n.h>

#include "base/memory.h"
#include "core/algorithms/jumps.h"
#include "core/search/best-first.h"

/* One step can scan most of a map, so a batch also stops after this many cells. */
#define MAX_SCANNED_PER_BATCH 1000000

#define AS_START GW_N_DIRECTIONS

/* What a node has no room for. */
typedef struct
{
  guint16 length; /* of the latest jump that it accepted; 0 at the start */
  guint8 rank;
  guint8 accepted_jumps; /* of those that it made, a bit for each rank */
} JumpPoint;

typedef struct
{
  GwJumpMap map;
  JumpPoint *points;             /* by number */
  guint8 ranks[GW_N_DIRECTIONS]; /* by direction */

  /* The directions that a cell tries: by its legal moves, and then by the rank of the jump that led
   * to it, or by AS_START. */
  guint8 onward[1 << GW_N_DIRECTIONS][AS_START + 1];
} State;

static guint
direction_bit (int dx, int dy)
{
  return dx == 0 && dy == 0 ? 0
                            : 1U << gw_direction_between ((GwPoint){ 0, 0 }, (GwPoint){ dx, dy });
}

static guint
prune (guint legal, GwDirection arrival)
{
  GwPoint ahead = gw_direction_delta (arrival);
  guint onward = 1U << arrival | direction_bit (ahead.x, 0) | direction_bit (0, ahead.y);

  for (int sign = -1; sign <= 1 && !gw_direction_is_diagonal (arrival); sign += 2)
  {
    GwPoint side = { sign * ahead.y, sign * ahead.x };

    /* If that side is open, only a wall behind it can forbid this move, and so make an opening. */
    if ((legal & direction_bit (side.x - ahead.x, side.y - ahead.y)) == 0)
      onward |= direction_bit (side.x, side.y) | direction_bit (side.x + ahead.x, side.y + ahead.y);
  }
  return onward & legal;
}

static void
tabulate_directions (State *state, const GwMoves *moves)
{
  for (int rank = 0; rank < GW_N_DIRECTIONS; rank++)
    state->ranks[moves->directions[rank]] = (guint8) rank;
  for (guint legal = 0; legal < G_N_ELEMENTS (state->onward); legal++)
  {
    guint8 *onward = state->onward[legal];

    for (guint ranks = legal; ranks != 0;)
      onward[AS_START] |= 1U << moves->directions[gw_take_rank (&ranks)];
    for (int rank = 0; rank < GW_N_DIRECTIONS; rank++)
      onward[rank] = (guint8) prune (onward[AS_START], moves->directions[rank]);
  }
}

static void
free_state (gpointer data)
{
  State *state = data;

  gw_jump_map_clear (&state->map);
  g_free (state->points);
  g_free (state);
}

static gpointer
new_state (const GwSide *side)
{
  State *state = g_new0 (State, 1);

  state->points = gw_try_reserve_cells (gw_grid_n_indices (side->grid), sizeof (JumpPoint));
  if (state->points == NULL || !gw_jump_map_init (&state->map, side->grid))
  {
    free_state (state);
    return NULL;
  }
  /* These stand for an unseen cell, and for the start. */
  state->points[0] = state->points[1] = (JumpPoint){ 0 };
  tabulate_directions (state, side->moves);
  return state;
}

static gboolean
prepare (GwSide *side)
{
  return gw_jump_map_fill_slice (&((State *) side->state)->map, side->grid);
}

static inline guint
choose_directions (const GwSide *side, GwIndex cell, guint number)
{
  const State *state = side->state;
  JumpPoint point = state->points[number];

  return state->onward[side->moves->legal[cell]][point.length > 0 ? point.rank : AS_START];
}

GW_SPECIALISED void
offer_jumps (GwSide *side, gboolean is_usual, GwTaken taken)
{
  const GwMoves *moves = side->moves;
  const GwPoint point = gw_grid_point (side->grid, taken.cell);
  const guint directions =
      taken.cell == side->first_target ? 0 : choose_directions (side, taken.cell, taken.number);
  State *state = side->state;
  guint lengths[GW_N_DIRECTIONS];
  guint64 scanned = 0;
  guint accepted_jumps = 0;

  for (guint landed = gw_jump (&state->map, point, directions, lengths, &scanned); landed != 0;
       landed &= landed - 1)
  {
    GwDirection direction = __builtin_ctz (landed);
    int rank = state->ranks[direction], length = (int) lengths[direction];
    GwIndex next = taken.cell + moves->offsets[rank] * length;
    GwCost g = taken.node.g + moves->costs[rank] * (GwCost) length;
    guint number = gw_best_first_offer (side, GW_REASON_LOWER_F, is_usual, next, g, 1U << rank);

    if (number == 0)
      continue;
    gw_best_first_queue (side, GW_REASON_LOWER_F, is_usual, next,
                         gw_point_moved (point, direction, length), g, rank);
    __builtin_prefetch (&moves->legal[next]);
    state->points[number] = (JumpPoint){ (guint16) length, (guint8) rank };
    accepted_jumps |= 1U << rank;
  }
  state->points[taken.number].accepted_jumps = (guint8) accepted_jumps;
  side->n_scanned += scanned;
}

static GwOutcome
advance (GwSide *side, guint last_step)
{
  gboolean is_usual = gw_best_first_is_usual (side);
  guint64 scan_limit = side->n_scanned + MAX_SCANNED_PER_BATCH;
  GwOutcome outcome;

  if (side->n_steps == 0)
    gw_jump_map_set_target (&((State *) side->state)->map, side->targets->cells[0]);
  do
  {
    if (!gw_priority_queue_reserve (side->queue))
      return GW_OUT_OF_MEMORY;

    GwTaken taken = gw_best_first_take (side);

    if (is_usual)
      offer_jumps (side, TRUE, taken);
    else
      offer_jumps (side, FALSE, taken);
    outcome = gw_side_record_step (side, taken);
  } while (outcome == GW_SEARCHING && side->n_steps < last_step && side->n_scanned < scan_limit);

  return outcome;
}

static int
measure_jump (const GwSide *side, GwIndex cell, int rank)
{
  const State *state = side->state;
  GwDirection direction = side->moves->directions[rank];
  guint lengths[GW_N_DIRECTIONS];
  guint64 scanned = 0;

  if ((choose_directions (side, cell, gw_side_get_number (side, cell)) & 1U << direction) == 0)
    return -1;
  if (gw_jump (&state->map, gw_grid_point (side->grid, cell), 1U << direction, lengths, &scanned)
      == 0)
    return 0;
  return (int) lengths[direction];
}

/* Moves @offer back along its line, to the next cell whose jump that way was accepted. It can stop
 * at a cell where such a jump landed, because any jump from further back would have landed there
 * too. */
static gboolean
find_jump_origin (const GwSide *side, GwOffer *offer)
{
  const State *state = side->state;

  for (;;)
  {
    GwIndex passed = offer->parent;

    if (offer->length > 0
        && (gw_node_get_accepted (gw_side_get_node (side, passed)) & 1U << offer->rank) != 0)
      return FALSE;
    offer->parent -= side->moves->offsets[offer->rank];
    offer->length++;
    if ((state->points[gw_side_get_number (side, offer->parent)].accepted_jumps & 1U << offer->rank)
        != 0)
      return TRUE;
    if (side->grid->cells[offer->parent] == GW_WALL)
      return FALSE;
  }
}

static GwOffer
offer_at (const GwSide *side, GwIndex cell, guint step)
{
  const State *state = side->state;
  JumpPoint point = state->points[gw_side_get_number (side, cell)];
  GwOffer held = { cell - side->moves->offsets[point.rank] * point.length, point.rank,
                   point.length };
  guint held_since = 0;

  if (held.length > 0
      && (step == side->n_steps || gw_side_get_own_step (side, held.parent) <= step))
    return held;

  held = (GwOffer){ 0 };
  for (guint ranks = gw_node_get_accepted (gw_side_get_node (side, cell)); ranks != 0;)
    for (GwOffer offer = { cell, gw_take_rank (&ranks), 0 }; find_jump_origin (side, &offer);)
    {
      guint made = gw_side_get_own_step (side, offer.parent);

      if (made <= step && made > held_since)
      {
        held = offer;
        held_since = made;
      }
    }
  return held;
}

static const GwSearchFuncs funcs = {
  .new_state = new_state,
  .free_state = free_state,
  .prepare = prepare,
  .begin = gw_best_first_begin,
  .advance = advance,
  .measure_jump = measure_jump,
  .offer_at = offer_at,
};

static const GwCodeLine pseudocode[] = {
  { 0, N_ ("queue ← [start]"), GW_RUNS_TO_BEGIN },
  { 0, N_ ("while the queue is not empty"), GW_RUNS_TO_LOOP },
  { 1, N_ ("cell ← the one with the least f"), GW_RUNS_TO_TAKE },
  { 1, N_ ("if cell is the end"), GW_RUNS_TO_TEST },
  { 2, N_ ("trace the path back, and stop"), GW_RUNS_IF_FOUND },
  { 1, N_ ("for each direction not pruned"), GW_RUNS_IF_EXPANDED },
  { 2, N_ ("jump to the next jump point"), GW_RUNS_IF_MOVED },
  { 2, N_ ("if none, or visited: skip it"), GW_RUNS_IF_MOVED },
  { 2, N_ ("g ← cell’s g + the cost to it"), GW_RUNS_IF_OFFERED },
  { 2, N_ ("if it is unseen, or g is less"), GW_RUNS_IF_OFFERED },
  { 3, N_ ("remember cell as its parent"), GW_RUNS_IF_ACCEPTED },
  { 3, N_ ("queue it by f = g + weight × h"), GW_RUNS_IF_ACCEPTED },
  { 0, N_ ("there is no path"), GW_RUNS_IF_NO_PATH },
  { 0 },
};

const GwAlgorithm gw_jps = {
  .id = "jps",
  .name = N_ ("Jump Point"),
  .summary = N_ ("Leaps along straight lines, and finds the least cost"),
  .pseudocode = pseudocode,
  .follows = GW_RULE_BIT (GW_RULE_TIES) | GW_RULE_BIT (GW_RULE_HEURISTIC)
             | GW_RULE_BIT (GW_RULE_HEURISTIC_WEIGHT),
  .promise = GW_PROMISE_LEAST_COST,
  .main_reason = GW_REASON_LOWER_F,
  .jumps = TRUE,
  .funcs = &funcs,
};
