/* Jump point search: A* that queues only the cells where a shortest path might have to turn. */

#include <glib/gi18n.h>

#include "base/memory.h"
#include "core/algorithms/jump-map.h"
#include "core/search/best-first.h"

/* One step can scan most of a map, so a batch also stops after this many cells. */
#define MAX_SCANNED_PER_BATCH 1000000

/* A way round the corner of a wall that a straight jump has just passed. */
typedef struct
{
  int wall_offset;
  guint ranks; /* to the side, and diagonally forwards */
} Turn;

typedef struct
{
  GwJumpMap map;
  guint8 *accepted_jumps; /* for each expanded cell, a bit for each rank */

  /* By the rank of the jump that led to a cell. */
  guint onward[GW_N_DIRECTIONS];
  Turn turns[GW_N_DIRECTIONS][2];
} State;

static guint
rank_bit (const GwMoves *moves, int dx, int dy)
{
  for (int rank = 0; rank < moves->n_ranks; rank++)
    if (moves->deltas[rank].x == dx && moves->deltas[rank].y == dy)
      return 1U << rank;
  return 0;
}

static void
tabulate_directions (State *state, const GwMoves *moves, int stride)
{
  for (int rank = 0; rank < moves->n_ranks; rank++)
  {
    GwPoint ahead = moves->deltas[rank];

    state->onward[rank] = 1U << rank | rank_bit (moves, ahead.x, 0) | rank_bit (moves, 0, ahead.y);
    for (int i = 0; i < 2 && !gw_direction_is_diagonal (moves->directions[rank]); i++)
    {
      GwPoint side = i == 0 ? (GwPoint){ ahead.y, ahead.x } : (GwPoint){ -ahead.y, -ahead.x };
      guint side_rank = rank_bit (moves, side.x, side.y);

      state->turns[rank][i] =
          (Turn){ (side.y - ahead.y) * stride + side.x - ahead.x,
                  side_rank | rank_bit (moves, ahead.x + side.x, ahead.y + side.y) };
    }
  }
}

static void
free_state (gpointer data)
{
  State *state = data;

  gw_jump_map_clear (&state->map);
  g_free (state->accepted_jumps);
  g_free (state);
}

static gpointer
new_state (const GwSide *side)
{
  State *state = g_new0 (State, 1);

  state->accepted_jumps = gw_try_alloc_cells (gw_grid_n_indices (side->grid), 1);
  if (state->accepted_jumps == NULL || !gw_jump_map_init (&state->map, side->grid))
  {
    free_state (state);
    return NULL;
  }
  tabulate_directions (state, side->moves, side->grid->stride);
  return state;
}

static void
begin (GwSide *side)
{
  gw_jump_map_set_target (&((State *) side->state)->map, side->targets->cells[0]);
  gw_best_first_begin (side);
}

GW_SPECIALISED guint
choose_ranks (const GwSide *side, GwIndex cell)
{
  const State *state = side->state;
  int arrival = side->nodes[cell].latest;
  guint ranks = side->nodes[cell].accepted == 0 ? G_MAXUINT8 : state->onward[arrival];

  for (int i = 0; i < 2; i++)
  {
    const Turn *turn = &state->turns[arrival][i];

    ranks |= turn->ranks & -(guint) (side->grid->cells[cell + turn->wall_offset] == GW_WALL);
  }
  return ranks & side->moves->legal[cell];
}

/* Stops where either straight jump would find something. Those jumps also show whether both cells
 * beside the next move are open. The first move is known to be legal. */
GW_SPECIALISED int
jump_diagonally (const GwJumpMap *map, GwPoint from, int dx, int dy, guint64 *scanned)
{
  int x = from.x + 1;
  int y = from.y + 1;

  for (int length = 1;; length++)
  {
    GwScanStop across;
    GwScanStop down;

    x += dx;
    y += dy;
    *scanned += 1;
    if (x == map->target.x + 1 && y == map->target.y + 1)
      return length;

    across = gw_lines_scan (&map->rows, y, x, dx);
    down = gw_lines_scan (&map->columns, x, y, dy);
    *scanned += across.distance + across.is_open + down.distance + down.is_open - 2;
    if (across.is_open | down.is_open)
      return length;
    if ((across.distance == 1) | (down.distance == 1)
        | !gw_lines_is_open (&map->rows, y + dy, x + dx))
      return 0;
  }
}

GW_SPECIALISED int
jump_straight (const GwLines *lines, int line, int place, int sign, guint64 *scanned)
{
  GwScanStop stop = gw_lines_scan (lines, line + 1, place + 1, sign);

  *scanned += stop.distance + stop.is_open - 1;
  return stop.is_open ? stop.distance : 0;
}

/* Returns the number of moves to the jump point, or 0 at a dead end. */
GW_SPECIALISED int
jump (const GwJumpMap *map, GwPoint from, GwDirection direction, guint64 *scanned)
{
  switch (direction)
  {
  case GW_RIGHT:
    return jump_straight (&map->rows, from.y, from.x, 1, scanned);
  case GW_LEFT:
    return jump_straight (&map->rows, from.y, from.x, -1, scanned);
  case GW_DOWN:
    return jump_straight (&map->columns, from.x, from.y, 1, scanned);
  case GW_UP:
    return jump_straight (&map->columns, from.x, from.y, -1, scanned);
  case GW_DOWN_RIGHT:
    return jump_diagonally (map, from, 1, 1, scanned);
  case GW_DOWN_LEFT:
    return jump_diagonally (map, from, -1, 1, scanned);
  case GW_UP_RIGHT:
    return jump_diagonally (map, from, 1, -1, scanned);
  case GW_UP_LEFT:
  default:
    return jump_diagonally (map, from, -1, -1, scanned);
  }
}

GW_SPECIALISED guint
offer_jumps (GwSide *side, gboolean is_usual, GwIndex cell)
{
  const GwMoves *moves = side->moves;
  const GwPoint point = gw_grid_point (side->grid, cell);
  State *state = side->state;
  guint64 scanned = 0;
  guint joined = 0;
  guint accepted_jumps = 0;

  for (guint ranks = cell == side->first_target ? 0 : choose_ranks (side, cell); ranks != 0;)
  {
    int rank = gw_take_rank (&ranks);
    int length = jump (&state->map, point, moves->directions[rank], &scanned);
    GwIndex next = cell + moves->offsets[rank] * length;
    GwPoint landing = gw_point_moved (point, moves->directions[rank], length);
    GwCost g = side->nodes[cell].g + moves->costs[rank] * (GwCost) length;

    /* A dead end offers the cell itself, which has been visited. */
    if (!gw_side_has_reached (side, next))
    {
      gw_best_first_accept_offer (side, GW_REASON_LOWER_F, is_usual, TRUE, next, landing, g, rank);
      joined++;
    }
    else if (side->marks[next] == side->waiting_mark && g < side->nodes[next].g)
      gw_best_first_accept_offer (side, GW_REASON_LOWER_F, is_usual, FALSE, next, landing, g, rank);
    else
      continue;
    accepted_jumps |= 1U << rank;
  }
  state->accepted_jumps[cell] = (guint8) accepted_jumps;
  side->n_scanned += scanned;
  return joined;
}

static GwOutcome
advance (GwSide *side, guint last_step)
{
  gboolean is_usual = gw_best_first_is_usual (side);
  guint64 scan_limit = side->n_scanned + MAX_SCANNED_PER_BATCH;
  GwOutcome outcome;

  do
  {
    GwIndex cell;

    if (!gw_priority_queue_reserve (side->queue))
      return GW_OUT_OF_MEMORY;
    cell = gw_best_first_take (side);
    outcome = gw_side_record_step (
        side, cell, is_usual ? offer_jumps (side, TRUE, cell) : offer_jumps (side, FALSE, cell));
  } while (outcome == GW_SEARCHING && side->n_steps < last_step && side->n_scanned < scan_limit);

  return outcome;
}

static int
measure_jump (const GwSide *side, GwIndex cell, int rank)
{
  const State *state = side->state;
  guint64 scanned = 0;

  if ((choose_ranks (side, cell) & 1U << rank) == 0)
    return -1;
  return jump (&state->map, gw_grid_point (side->grid, cell), side->moves->directions[rank],
               &scanned);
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

    if (offer->length > 0 && gw_side_has_reached (side, passed)
        && (side->nodes[passed].accepted & 1U << offer->rank) != 0)
      return FALSE;
    offer->parent -= side->moves->offsets[offer->rank];
    offer->length++;
    if (side->marks[offer->parent] > side->waiting_mark
        && (state->accepted_jumps[offer->parent] & 1U << offer->rank) != 0)
      return TRUE;
    if (side->grid->cells[offer->parent] == GW_WALL)
      return FALSE;
  }
}

static GwOffer
offer_at (const GwSide *side, GwIndex cell, guint step)
{
  GwOffer held = { 0 };
  guint held_since = 0;

  for (guint ranks = side->nodes[cell].accepted; ranks != 0;)
    for (GwOffer offer = { cell, gw_take_rank (&ranks), 0 }; find_jump_origin (side, &offer);)
    {
      guint made = side->nodes[offer.parent].expanded;

      if (made > step || made < held_since)
        continue;
      if (gw_side_offered_g (side, offer) == side->nodes[cell].g)
        return offer;
      held = offer;
      held_since = made;
    }
  return held;
}

static const GwSearchFuncs funcs = {
  .new_state = new_state,
  .free_state = free_state,
  .begin = begin,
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
