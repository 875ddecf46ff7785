#include "core/check/path-trial.h"

GwSearchModel
gw_path_model_new (const GwRules *rules)
{
  GwSearchModel model = gw_search_model_new (rules);
  g_autofree char *diagonals = gw_rules_get (rules, GW_RULE_DIAGONALS);
  const char *algorithm = gw_rules_promise_least_cost (rules) ? "dijkstra" : "dfs";

  gw_search_model_require (&model, GW_RULE_DIAGONALS, diagonals);
  gw_search_model_require (&model, GW_RULE_BIDIRECTIONAL, "false");
  gw_search_model_require (&model, GW_RULE_DFS_WAITING, "keep");
  gw_search_model_require (&model, GW_RULE_ALGORITHM,
                           gw_rules_count_moves (rules) ? "bfs" : algorithm);
  return model;
}

static gboolean
runs_backwards (const GwTrial *trial, const GwMap *map)
{
  GwPoint first = gw_list_reading_get (trial->reading, 0);

  return gw_point_equal (first, gw_map_get_end (map))
         && !gw_point_equal (first, gw_map_get_start (map));
}

GwPoint
gw_path_trial_get_destination (const GwTrial *trial, const GwMap *map)
{
  return runs_backwards (trial, map) ? gw_map_get_start (map) : gw_map_get_end (map);
}

static gboolean
has_promise (const GwSearchModel *model)
{
  return model->rules.algorithm->promise != GW_PROMISE_SOME_PATH;
}

/* The search runs against the list, so that a cell's g is what is still to be paid from there. */
static void
begin_at_destination (const GwTrial *trial, GwPoint target, GwTrialContext *context)
{
  GwSearchModel model = trial->model;

  model.backward = !runs_backwards (trial, context->map);
  if (model.rules.algorithm->promise == GW_PROMISE_LEAST_COST)
  {
    /* A* finds the same costs as Dijkstra's search along every best path, and is far quicker. */
    gw_search_model_require (&model, GW_RULE_ALGORITHM, "astar");
    gw_search_model_require (&model, GW_RULE_HEURISTIC,
                             model.has_cheap_diagonals ? "chebyshev" : NULL);
    gw_search_model_require (&model, GW_RULE_HEURISTIC_WEIGHT, NULL);
  }
  else
    gw_search_model_require (&model, GW_RULE_ALGORITHM, "bfs");
  gw_replay_begin (context->replay, &model, gw_path_trial_get_destination (trial, context->map),
                   target, NULL);
}

/* Visits every cell of every best path to @target. Returns FALSE if there is none. */
static gboolean
search_as_far_as (const GwTrial *trial, GwPoint target, GwTrialContext *context)
{
  GwReplay *replay = context->replay;
  GwCost least = G_MAXUINT64;

  begin_at_destination (trial, target, context);
  for (guint step = 0;; step++)
  {
    GwVisit first = gw_replay_get_visit (replay, gw_replay_get_first (replay));

    if (first.state != GW_CELL_WAITING || first.f > least
        || !gw_trial_take (context, first.cell, step, gw_grid_n_open (context->map->grid)))
      return least != G_MAXUINT64;
    if (gw_point_equal (first.cell, target))
      least = first.g;
  }
}

static GwCause
judge_move (const GwTrialContext *context, GwPoint from, GwPoint to)
{
  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (gw_point_equal (gw_point_moved (from, direction, 1), to)
        && gw_replay_try_move (context->replay, from, direction) == GW_FATE_JOINS)
      return GW_CAUSE_NONE;
  return GW_CAUSE_NOT_A_MOVE;
}

static GwCause
judge_entry (const GwTrial *trial, const GwTrialContext *context, guint position)
{
  const GwMap *map = context->map;
  GwPoint cell = gw_list_reading_get (trial->reading, position);

  if (!gw_grid_contains (map->grid, cell))
    return GW_CAUSE_OFF_MAP;
  if (gw_grid_get (map->grid, cell) == GW_WALL)
    return GW_CAUSE_WALL;
  if (position > 0)
    return judge_move (context, gw_list_reading_get (trial->reading, position - 1), cell);
  return gw_point_equal (cell, gw_map_get_start (map))
                 || gw_point_equal (cell, gw_map_get_end (map))
             ? GW_CAUSE_NONE
             : GW_CAUSE_NOT_REACHED;
}

static gboolean
is_on_a_best_path (const GwReplay *replay, GwPoint from, GwPoint to)
{
  GwVisit next = gw_replay_get_visit (replay, to);

  return next.state == GW_CELL_VISITED
         && next.g + gw_replay_price_move (replay, to, from)
                == gw_replay_get_visit (replay, from).g;
}

/* The wrong step of a dear path is the first that leaves every best one. */
static void
hold_to_promise (GwTrial *trial, GwTrialContext *context)
{
  guint length = trial->n_right;

  if (!search_as_far_as (trial, gw_list_reading_get (trial->reading, 0), context))
    return;
  trial->is_measured = TRUE;
  trial->least_cost =
      gw_replay_get_visit (context->replay, gw_list_reading_get (trial->reading, 0)).g;
  for (guint i = 1; i < length; i++)
  {
    GwPoint from = gw_list_reading_get (trial->reading, i - 1),
            to = gw_list_reading_get (trial->reading, i);

    trial->cost += gw_replay_price_move (context->replay, to, from);
    if (trial->cause == GW_CAUSE_NONE && !is_on_a_best_path (context->replay, from, to))
    {
      trial->verdict = GW_VERDICT_WRONG;
      trial->cause = GW_CAUSE_NOT_LEAST;
      trial->n_right = i;
    }
  }
}

void
gw_trial_run_path (GwTrial *trial, GwTrialContext *context)
{
  GwPoint destination = gw_path_trial_get_destination (trial, context->map);

  *trial = (GwTrial){ trial->reading, trial->model, GW_VERDICT_UNFINISHED };
  begin_at_destination (trial, destination, context);
  while (trial->verdict == GW_VERDICT_UNFINISHED && trial->n_right < trial->reading->cells->len)
  {
    trial->cause = judge_entry (trial, context, trial->n_right);
    if (trial->cause != GW_CAUSE_NONE)
      trial->verdict = GW_VERDICT_WRONG;
    else if (gw_point_equal (gw_list_reading_get (trial->reading, trial->n_right++), destination))
      trial->verdict = GW_VERDICT_RIGHT;
  }
  if (trial->verdict == GW_VERDICT_RIGHT && has_promise (&trial->model))
    hold_to_promise (trial, context);
}

gboolean
gw_path_trial_joins_markers (const GwTrial *search, GwTrialContext *context)
{
  GwTrial trial = { search->reading, gw_path_model_new (&search->model.rules) };

  gw_search_model_require (&trial.model, GW_RULE_ALGORITHM, "dfs");
  gw_trial_run_path (&trial, context);
  return trial.verdict == GW_VERDICT_RIGHT && trial.n_right == trial.reading->cells->len;
}

GArray *
gw_path_trial_list_allowed (const GwTrial *trial, GwTrialContext *context)
{
  GArray *allowed = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  const GwMap *map = context->map;

  if (trial->n_right == 0)
    return g_array_append_vals (
        allowed, (GwPoint[]){ gw_map_get_start (map), gw_map_get_end (map) },
        gw_point_equal (gw_map_get_start (map), gw_map_get_end (map)) ? 1 : 2);

  GwPoint from = gw_list_reading_get (trial->reading, trial->n_right - 1);

  if (trial->cause != GW_CAUSE_NOT_LEAST && !search_as_far_as (trial, from, context))
    return allowed;
  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
  {
    GwPoint to = gw_point_moved (from, direction, 1);
    gboolean goes_back =
        trial->n_right > 1
        && gw_point_equal (to, gw_list_reading_get (trial->reading, trial->n_right - 2));

    if (gw_replay_try_move (context->replay, from, direction) == GW_FATE_JOINS
        && (!goes_back || is_on_a_best_path (context->replay, from, to))
        && (trial->cause != GW_CAUSE_NOT_LEAST || is_on_a_best_path (context->replay, from, to)))
      g_array_append_val (allowed, to);
  }
  return allowed;
}

GArray *
gw_path_trial_complete (const GwTrial *trial, GwTrialContext *context)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  GwPoint cell;

  if (trial->n_right == 0)
    g_array_append_val (path, context->map->starts.cells[0]);
  g_array_append_vals (path, trial->reading->cells->data, trial->n_right);
  cell = g_array_index (path, GwPoint, path->len - 1);
  if (search_as_far_as (trial, cell, context))
    while (gw_point_is_somewhere (cell = gw_replay_get_visit (context->replay, cell).parent))
      g_array_append_val (path, cell);
  return path;
}
