#include "core/check/replay.h"

#include "base/error.h"
#include "base/memory.h"
#include "core/rules/rule-edits.h"
#include "core/search/best-first.h"
#include "core/trace/precedence.h"

#define BUCKET_SHIFT 24

/* Valid where the cell is not unseen. */
typedef struct
{
  GwCost g;
  guint32 queued_step; /* 0 for a cell with no parent */
  guint32 reached_step : 29;
  guint32 rank : 3; /* of the move from its parent */
} Node;

G_STATIC_ASSERT (GW_CELL_WAITING % 2 == 1 && GW_CELL_VISITED % 2 == 0);

struct GwReplay
{
  const GwGrid *grid;
  GwStamp *states; /* of GwCellState */
  Node *nodes;
  GArray *touched; /* of GwIndex: the cells that are not unseen */
  GwPriorityQueue *queue;

  GwSearchModel model;
  GwDirection directions[GW_N_DIRECTIONS]; /* by rank */
  guint n_directions;
  GwPoint end;
  GwTraceLog *log;
  guint n_steps, n_waiting;
  GwIndex first; /* once it has been taken out of the queue to be looked at; else 0 */
  gboolean could_have_reopened;
};

GwReplay *
gw_replay_new (const GwGrid *grid, GError **error)
{
  g_autoptr (GwReplay) replay = g_new0 (GwReplay, 1);

  replay->grid = grid;
  replay->states = gw_try_alloc_cells (gw_grid_n_indices (grid), sizeof *replay->states);
  replay->nodes = gw_try_alloc_cells (gw_grid_n_indices (grid), sizeof (Node));
  replay->touched = g_array_new (FALSE, FALSE, sizeof (GwIndex));
  replay->queue = gw_priority_queue_new (BUCKET_SHIFT);
  if (replay->states == NULL || replay->nodes == NULL || replay->queue == NULL)
    return gw_fail_memory_null (error);
  return g_steal_pointer (&replay);
}

void
gw_replay_free (GwReplay *replay)
{
  g_clear_pointer (&replay->queue, gw_priority_queue_free);
  g_array_unref (replay->touched);
  g_free (replay->nodes);
  g_free (replay->states);
  g_free (replay);
}

static GwCost
estimate (const GwReplay *replay, GwPoint cell)
{
  const GwRules *rules = &replay->model.rules;
  int across = cell.x - replay->end.x, down = cell.y - replay->end.y;

  if (replay->model.squares_h)
    return (GwCost) (across * across + down * down) * rules->costs.straight;
  return gw_rules_use_heuristic (rules)
             ? gw_heuristic_estimate (rules->heuristic, &rules->costs, cell, replay->end)
             : 0;
}

/* A queue or a stack is a priority queue by age. */
static GwQueueEntry
make_entry (const GwReplay *replay, GwPoint cell)
{
  const GwRules *rules = &replay->model.rules;
  GwIndex index = gw_grid_index (replay->grid, cell);
  Node node = replay->nodes[index];

  switch (rules->algorithm->main_reason)
  {
  case GW_REASON_OLDER:
    return (GwQueueEntry){ (GwCost) node.queued_step << BUCKET_SHIFT, node.rank, index };
  case GW_REASON_NEWER:
    return (GwQueueEntry){ (GwCost) ~node.queued_step << BUCKET_SHIFT,
                           rules->dfs_push == GW_DFS_PUSH_REVERSED ? node.rank
                                                                   : GW_N_DIRECTIONS - node.rank,
                           index };
  default:
    return gw_best_first_entry (
        rules, replay->grid,
        (GwQueuedOffer){ index, node.g, estimate (replay, cell), node.queued_step, node.rank });
  }
}

static void
push (GwReplay *replay, GwPoint cell)
{
  GwQueueEntry entry = make_entry (replay, cell);

  gw_priority_queue_push (replay->queue, entry.key, entry.tie, entry.cell);
}

static void
set_state (GwReplay *replay, GwIndex index, GwCellState state)
{
  if (replay->states[index] == GW_CELL_UNSEEN)
  {
    g_array_append_val (replay->touched, index);
    replay->nodes[index] = (Node){ .reached_step = replay->n_steps };
  }
  replay->n_waiting += (state == GW_CELL_WAITING) - (replay->states[index] == GW_CELL_WAITING);
  replay->states[index] = (guint8) state;
}

void
gw_replay_begin (GwReplay *replay, const GwSearchModel *model, GwPoint start, GwPoint end,
                 GwTraceLog *log)
{
  for (guint i = 0; i < replay->touched->len; i++)
    replay->states[g_array_index (replay->touched, GwIndex, i)] = GW_CELL_UNSEEN;
  g_array_set_size (replay->touched, 0);

  replay->model = *model;
  replay->n_directions = gw_rules_list_directions (&model->rules, replay->directions);
  replay->end = end;
  replay->log = log;
  replay->n_steps = replay->n_waiting = 0;
  replay->first = 0;
  replay->could_have_reopened = FALSE;
  set_state (replay, gw_grid_index (replay->grid, start), GW_CELL_WAITING);
  gw_priority_queue_reset (replay->queue, make_entry (replay, start).key);
  push (replay, start);
}

/* The row and the column that the program itself numbers lowest. */
static gboolean
is_on_first_line (const GwReplay *replay, GwPoint cell)
{
  gboolean counts_up = replay->model.rules.coordinates == GW_COORDINATES_X_Y_UP;

  return cell.x == 0 || cell.y == (counts_up ? replay->grid->height - 1 : 0);
}

GwFate
gw_replay_try_move (const GwReplay *replay, GwPoint from, GwDirection direction)
{
  static const int open_cells_needed[] = {
    [GW_DIAGONALS_NEVER] = G_MAXINT,
    [GW_DIAGONALS_BOTH_OPEN] = 2,
    [GW_DIAGONALS_ONE_OPEN] = 1,
    [GW_DIAGONALS_ALWAYS] = 0,
  };
  const GwGrid *grid = replay->grid;
  GwPoint to = gw_point_moved (from, direction, 1);

  if (!gw_grid_contains (grid, to) || (replay->model.skips_edge && is_on_first_line (replay, to)))
    return GW_FATE_OFF_THE_MAP;
  if (gw_grid_get (grid, to) == GW_WALL)
    return GW_FATE_WALL;
  if (gw_direction_is_diagonal (direction)
      && (gw_grid_get (grid, (GwPoint){ from.x, to.y }) != GW_WALL)
                 + (gw_grid_get (grid, (GwPoint){ to.x, from.y }) != GW_WALL)
             < open_cells_needed[replay->model.rules.diagonals])
    return GW_FATE_CORNER;
  return GW_FATE_JOINS;
}

GwCost
gw_replay_price_move (const GwReplay *replay, GwPoint from, GwPoint to)
{
  const GwSearchModel *model = &replay->model;
  const GwMoveCosts *costs = &model->rules.costs;
  gboolean is_dear = from.x != to.x && from.y != to.y && !model->has_cheap_diagonals;

  if (model->rules.algorithm->promise == GW_PROMISE_FEWEST_MOVES)
    return costs->unit;
  return (is_dear ? costs->diagonal : costs->straight)
         * (model->ignores_terrain ? GW_OPEN
                                   : gw_grid_get (replay->grid, model->backward ? from : to));
}

static GwFate
find_fate_of_offer (GwReplay *replay, GwIndex index, GwCost g)
{
  const GwSearchModel *model = &replay->model;
  gboolean is_cheaper;

  if (replay->states[index] == GW_CELL_UNSEEN)
    return GW_FATE_JOINS;

  is_cheaper =
      model->rules.algorithm->promise == GW_PROMISE_LEAST_COST && g < replay->nodes[index].g;
  if (replay->states[index] == GW_CELL_VISITED)
  {
    replay->could_have_reopened |= is_cheaper;
    return is_cheaper && model->reopens ? GW_FATE_JOINS : GW_FATE_VISITED;
  }
  if (model->rules.algorithm->main_reason == GW_REASON_NEWER)
    return model->rules.dfs_waiting == GW_DFS_WAITING_REPLACE ? GW_FATE_REQUEUED : GW_FATE_STAYS;
  return is_cheaper && !model->never_updates ? GW_FATE_REQUEUED : GW_FATE_STAYS;
}

static GwNeighbour
offer (GwReplay *replay, GwPoint from, guint rank)
{
  GwDirection direction = replay->directions[rank];
  GwNeighbour next = { direction, gw_replay_try_move (replay, from, direction),
                       gw_point_moved (from, direction, 1) };
  GwIndex index = gw_grid_index (replay->grid, next.cell);

  if (next.fate != GW_FATE_JOINS)
    return next;

  next.offered_g = replay->nodes[gw_grid_index (replay->grid, from)].g
                   + gw_replay_price_move (replay, from, next.cell);
  next.fate = find_fate_of_offer (replay, index, next.offered_g);
  if (gw_fate_is_accepted (next.fate))
  {
    set_state (replay, index, GW_CELL_WAITING);
    replay->nodes[index] =
        (Node){ next.offered_g, replay->n_steps, replay->nodes[index].reached_step, rank };
    push (replay, next.cell);
  }
  return next;
}

gboolean
gw_replay_take (GwReplay *replay, GwPoint cell, GError **error)
{
  GwIndex index = gw_grid_index (replay->grid, cell);
  GwNeighbour neighbours[GW_N_DIRECTIONS];
  guint count = 0;

  if (replay->first != 0 && replay->first != index)
    push (replay, gw_grid_point (replay->grid, replay->first));
  replay->first = 0;
  if (!gw_priority_queue_reserve (replay->queue))
    return gw_fail_memory (error);

  replay->n_steps++;
  set_state (replay, index, GW_CELL_VISITED);
  for (guint rank = 0; rank < replay->n_directions && !gw_point_equal (cell, replay->end); rank++)
    if ((replay->model.missing_directions & 1U << replay->directions[rank]) == 0)
      neighbours[count++] = offer (replay, cell, rank);
  if (replay->log != NULL)
    gw_trace_log_add_step (replay->log, cell, neighbours, count);
  return TRUE;
}

GwVisit
gw_replay_get_visit (const GwReplay *replay, GwPoint cell)
{
  GwVisit visit = { .cell = cell, .parent = GW_NOWHERE };
  Node node;

  if (gw_grid_contains (replay->grid, cell))
    visit.state = replay->states[gw_grid_index (replay->grid, cell)];
  if (visit.state == GW_CELL_UNSEEN)
    return visit;

  node = replay->nodes[gw_grid_index (replay->grid, cell)];
  if (node.queued_step > 0)
    visit.parent = gw_point_moved (cell, replay->directions[node.rank], -1);
  visit.reached_step = node.reached_step;
  visit.queued_step = node.queued_step;
  visit.g = node.g;
  visit.h = estimate (replay, cell);
  visit.f = visit.g + gw_heuristic_weigh (replay->model.rules.weight, visit.h);
  return visit;
}

GwPoint
gw_replay_get_first (GwReplay *replay)
{
  if (replay->n_waiting == 0)
    return GW_NOWHERE;
  if (replay->first == 0)
    replay->first = gw_priority_queue_pop (replay->queue, replay->states);
  return gw_grid_point (replay->grid, replay->first);
}

GwCause
gw_replay_judge (GwReplay *replay, GwPoint cell)
{
  if (!gw_grid_contains (replay->grid, cell))
    return GW_CAUSE_OFF_MAP;
  if (gw_grid_get (replay->grid, cell) == GW_WALL)
    return GW_CAUSE_WALL;
  if (replay->states[gw_grid_index (replay->grid, cell)] != GW_CELL_WAITING)
    return GW_CAUSE_NOT_REACHED;
  if (gw_point_equal (cell, gw_replay_get_first (replay)))
    return GW_CAUSE_NONE;

  GwVisit first = gw_replay_get_visit (replay, gw_replay_get_first (replay));
  GwVisit visit = gw_replay_get_visit (replay, cell);

  return gw_search_model_judge (&replay->model, &first, &visit);
}

gboolean
gw_replay_may_stop_at (const GwReplay *replay, GwPoint cell)
{
  return replay->model.may_stop_at_offer && gw_point_equal (cell, replay->end)
         && replay->states[gw_grid_index (replay->grid, cell)] == GW_CELL_WAITING;
}

static int
compare_cells (gconstpointer a, gconstpointer b, gpointer replay)
{
  GwQueueEntry first = make_entry (replay, *(const GwPoint *) a);
  GwQueueEntry second = make_entry (replay, *(const GwPoint *) b);

  return gw_entry_precedes (&first, &second) ? -1 : 1;
}

GArray *
gw_replay_list_allowed (GwReplay *replay)
{
  GArray *allowed = g_array_new (FALSE, FALSE, sizeof (GwPoint));

  for (guint i = 0; i < replay->touched->len; i++)
  {
    GwPoint cell = gw_grid_point (replay->grid, g_array_index (replay->touched, GwIndex, i));

    if (gw_replay_judge (replay, cell) == GW_CAUSE_NONE || gw_replay_may_stop_at (replay, cell))
      g_array_append_val (allowed, cell);
  }
  g_array_sort_with_data (allowed, compare_cells, replay);
  return allowed;
}

gboolean
gw_replay_could_have_reopened (const GwReplay *replay)
{
  return replay->could_have_reopened;
}
