#include "core/check/check-lanes.h"

#include "core/check/path-trial.h"

/* A log takes up to 230 bytes a step, so on a large map the correct search is cut off this long
 * after it parts from the list. */
#define MAX_OWN_STEPS 250000

/* Takes @log and @path, which is NULL if none was found. */
static void
add_recording (GwLaneList *lanes, GwTraceLog *log, GwPath *path, gboolean is_cut_short)
{
  const GwTrace *trace = gw_trace_log_get_trace (log);
  const GwMoveCosts *costs = &gw_trace_get_rules (trace)->costs;
  GwResult result = { .path = path,
                      .unit = costs->unit,
                      .expanded = gw_trace_get_steps (trace),
                      .is_cut_short = is_cut_short,
                      .is_unjudged = TRUE };
  g_autoptr (GwPath) owned = path;
  g_autoptr (GwRun) run = NULL;

  if (path != NULL)
  {
    result.moves = path->n_cells - 1;
    result.cost = result.least_cost = gw_path_cost (path, gw_trace_get_grid (trace), costs);
  }
  run = gw_run_new_recording (log, &result);
  gw_lane_list_add_recording (lanes, run);
}

/* A log cannot hold a cell that is off the map, so the list is played only up to one. */
static guint
count_playable (const GwListReading *reading, const GwGrid *grid, GwPoint last)
{
  guint count = 0;

  while (count < reading->cells->len
         && gw_grid_contains (grid, gw_list_reading_get (reading, count)))
    if (gw_point_equal (gw_list_reading_get (reading, count++), last))
      break;
  return count;
}

static gboolean
has_taken_end (const GwTrialContext *context)
{
  return gw_replay_get_visit (context->replay, gw_map_get_end (context->map)).state
         == GW_CELL_VISITED;
}

/* NULL unless the end's parents lead all the way back to the start. */
static GwPath *
trace_path (const GwTraceLog *log, const GwMap *map)
{
  const GwTrace *trace = gw_trace_log_get_trace (log);
  g_autoptr (GwPath) path = gw_trace_route_to (trace, GW_FORWARD, gw_map_get_end (map),
                                               gw_trace_get_steps (trace), G_MAXUINT);

  return path != NULL && gw_point_equal (gw_path_get (path, 0), gw_map_get_start (map))
             ? g_steal_pointer (&path)
             : NULL;
}

/* Plays @n_entries of the list, and then up to @n_own steps of the model's own choosing. */
static void
record_search (GwLaneList *lanes, const GwTrial *trial, guint n_entries, guint n_own,
               GwTrialContext *context)
{
  const GwMap *map = context->map;
  GwTraceLog *log = context->error == NULL ? gw_trace_log_new (
                        map->grid, &trial->model.rules, &map->starts, &map->ends, &context->error)
                                           : NULL;
  GwReplay *replay = context->replay;
  gboolean is_over;

  if (log == NULL)
    return;
  gw_replay_begin (replay, &trial->model, gw_map_get_start (map), gw_map_get_end (map), log);
  for (guint i = 0; i < n_entries + n_own && !has_taken_end (context); i++)
  {
    GwPoint cell =
        i < n_entries ? gw_list_reading_get (trial->reading, i) : gw_replay_get_first (replay);

    if (gw_replay_get_visit (replay, cell).state == GW_CELL_VISITED)
      gw_trace_log_add_repeat (log, cell);
    else if (!gw_point_is_somewhere (cell) || !gw_trial_take (context, cell, i, n_entries + n_own))
      break;
  }

  is_over = has_taken_end (context) || trial->verdict == GW_VERDICT_RIGHT;
  add_recording (lanes, log, is_over ? trace_path (log, map) : NULL,
                 !is_over && gw_point_is_somewhere (gw_replay_get_first (replay)));
}

/* Under the mistake that fits, the lane shows the values and the parents that the program itself
 * had. A log works out h from its rules, so it cannot do that for a squared one. */
static const GwTrial *
choose_students_trial (const GwCheck *check)
{
  for (const GwMistakeFit *fit = check->fits; fit < check->fits + check->n_fits; fit++)
    if (fit->trial.reading == check->trial.reading && !fit->trial.model.squares_h)
      return &fit->trial;
  return &check->trial;
}

static void
record_searches (const GwCheck *check, GwLaneList *lanes, GwTrialContext *context)
{
  const GwTrial *trial = &check->trial;

  record_search (lanes, choose_students_trial (check),
                 count_playable (trial->reading, check->map->grid, gw_map_get_end (check->map)), 0,
                 context);
  context->stage++;
  record_search (lanes, trial, trial->n_right,
                 trial->verdict == GW_VERDICT_RIGHT ? 0 : MAX_OWN_STEPS, context);
}

/* Each step takes a cell of the path and offers the next. A line is drawn through the first
 * @n_joined. */
static void
record_path (GwLaneList *lanes, const GwTrial *trial, const GwPoint *cells, guint n_cells,
             guint n_joined, GwTrialContext *context)
{
  const GwMap *map = context->map;
  GwPoint first = n_joined > 0 ? cells[0] : gw_map_get_start (map);
  const GwMarkers *last = gw_markers_hold (&map->ends, first) ? &map->starts : &map->ends;
  GwTraceLog *log = context->error == NULL
                        ? gw_trace_log_new (map->grid, &trial->model.rules, &GW_MARKERS_OF (first),
                                            last, &context->error)
                        : NULL;
  GwNeighbour next = { .fate = GW_FATE_JOINS };
  GwPath *path;

  if (log == NULL)
    return;
  for (guint i = 0; i < n_cells && gw_trial_keep_going (context, i, n_cells); i++)
  {
    if (i + 1 < n_joined)
    {
      next.cell = cells[i + 1];
      next.direction = gw_direction_between (cells[i], next.cell);
      next.offered_g += gw_replay_price_move (context->replay, next.cell, cells[i]);
    }
    gw_trace_log_add_step (log, cells[i], &next, i + 1 < n_joined ? 1 : 0);
  }

  path = n_joined > 0 ? gw_path_try_new (n_joined) : NULL;
  for (guint i = 0; path != NULL && i < n_joined; i++)
    gw_path_set (path, i, cells[i]);
  add_recording (lanes, log, path, path == NULL);
}

static void
record_paths (const GwCheck *check, GwLaneList *lanes, GwTrialContext *context)
{
  GwTrial trial = check->trial;
  g_autoptr (GArray) correct = gw_path_trial_complete (&trial, context);
  guint n_cells = count_playable (trial.reading, check->map->grid,
                                  gw_path_trial_get_destination (&trial, check->map));

  record_path (lanes, &trial, (GwPoint *) trial.reading->cells->data, n_cells,
               trial.cause == GW_CAUSE_NOT_LEAST ? n_cells : trial.n_right, context);
  context->stage++;
  record_path (lanes, &trial, (GwPoint *) correct->data, correct->len, correct->len, context);
}

gboolean
gw_check_record_lanes (const GwCheck *check, GwLaneList *lanes, const GwJob *job, GError **error)
{
  g_autoptr (GwReplay) replay = gw_replay_new (check->map->grid, error);
  GwTrialContext context = { check->map, replay, job, .n_stages = 2 };

  if (replay == NULL)
    return FALSE;
  (check->is_path ? record_paths : record_searches) (check, lanes, &context);
  if (context.error != NULL)
    g_propagate_error (error, context.error);
  return context.error == NULL;
}
