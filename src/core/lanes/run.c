#include "core/lanes/run.h"

#include "base/error.h"
#include "core/search/search.h"

/* A slice is short because on the largest map every step can touch a new page of memory. */
#define SLICE_STEPS 128

/* Giving back the memory of a larger search would take most of a frame. */
#define MAX_CELLS_FREED_AT_ONCE (2048 * 2048)

struct GwRun
{
  GwTraceLog *log; /* a recording has only this and its result */
  GwRunGoal goal;
  GwSearch *search;
  GwMap *map; /* as the search finds it */

  /* An exact search that is not shown. It finds the least cost where the first does not promise
   * that, or else the nearest cell. */
  GwSearch *second_search;
  int nearest_distance; /* squared */

  GwResult result;
  gboolean done;
};

GwRun *
gw_run_new (const GwMap *map, const GwRules *rules, GwHalo *halo, GwRunGoal goal, GError **error)
{
  g_autoptr (GwMap) searchable = gw_map_new_searchable (map, rules, halo, error);
  GwSearch *search = searchable != NULL
                         ? gw_search_new_unprepared (searchable->grid, &searchable->rules, error)
                         : NULL;
  GwRun *run;

  if (search == NULL)
    return NULL;
  gw_search_begin (search, &map->starts, &map->ends);

  run = g_atomic_rc_box_new0 (GwRun);
  *run = (GwRun){ .goal = goal,
                  .search = search,
                  .map = g_steal_pointer (&searchable),
                  .nearest_distance = G_MAXINT };
  return run;
}

GwRun *
gw_run_new_recording (GwTraceLog *log, const GwResult *result)
{
  GwRun *run = g_atomic_rc_box_new0 (GwRun);

  *run = (GwRun){ .log = log, .result = gw_result_copy (result), .done = TRUE };
  return run;
}

gboolean
gw_run_is_recording (const GwRun *run)
{
  return run->log != NULL;
}

GwRun *
gw_run_ref (GwRun *run)
{
  return g_atomic_rc_box_acquire (run);
}

static gpointer
free_search (gpointer search)
{
  gw_search_free (search);
  return NULL;
}

static void
discard_search (GwSearch *search)
{
  const GwGrid *grid = gw_trace_get_grid (gw_search_get_trace (search));
  GThread *thread = grid->width * grid->height > MAX_CELLS_FREED_AT_ONCE
                        ? g_thread_try_new ("free", free_search, search, NULL)
                        : NULL;

  if (thread != NULL)
    g_thread_unref (thread);
  else
    gw_search_free (search);
}

static void
clear_run (gpointer data)
{
  GwRun *run = data;

  gw_result_clear (&run->result);
  g_clear_pointer (&run->map, gw_map_free);
  g_clear_pointer (&run->second_search, discard_search);
  g_clear_pointer (&run->search, discard_search);
  g_clear_pointer (&run->log, gw_trace_log_free);
}

void
gw_run_unref (GwRun *run)
{
  g_atomic_rc_box_release_full (run, clear_run);
}

const GwTrace *
gw_run_get_trace (const GwRun *run)
{
  return run->log != NULL ? gw_trace_log_get_trace (run->log) : gw_search_get_trace (run->search);
}

const GwResult *
gw_run_get_result (const GwRun *run)
{
  return run->done ? &run->result : NULL;
}

/* The reason to give if the path turns out not to be the cheapest. */
static GwShortfall
possible_shortfall (const GwRules *rules, const GwGrid *grid)
{
  gboolean dear_diagonals =
      rules->diagonals != GW_DIAGONALS_NEVER && rules->costs.diagonal > rules->costs.straight;

  switch (rules->algorithm->promise)
  {
  case GW_PROMISE_LEAST_COST:
    if (rules->end_test == GW_END_TEST_OFFER)
      return GW_SHORTFALL_STOPS_EARLY;
    return gw_rules_overestimate (rules) ? GW_SHORTFALL_OVERESTIMATES : GW_SHORTFALL_NONE;
  case GW_PROMISE_FEWEST_MOVES:
    if (grid->n_terrain > 0)
      return dear_diagonals ? GW_SHORTFALL_IGNORES_BOTH : GW_SHORTFALL_IGNORES_TERRAIN;
    return dear_diagonals ? GW_SHORTFALL_COUNTS_DIAGONAL_AS_ONE : GW_SHORTFALL_NONE;
  case GW_PROMISE_SOME_PATH:
  default:
    return GW_SHORTFALL_NO_PROMISE;
  }
}

static gboolean
begin_second_search (GwRun *run, const GwAlgorithm *algorithm, GError **error)
{
  const GwRules *rules = &run->map->rules;
  GwRules exact = gw_rules_default ();

  gw_rules_set (&exact, GW_RULE_ALGORITHM, algorithm->id, NULL);
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (gw_rule_get_info (rule)->topic == GW_TOPIC_MOVES)
    {
      g_autofree char *value = gw_rules_get (rules, rule);

      gw_rules_set (&exact, rule, value, NULL);
    }
  run->second_search = gw_search_new_unprepared (run->map->grid, &exact, error);
  if (run->second_search == NULL)
    return FALSE;

  gw_search_begin (run->second_search, &run->map->starts, &run->map->ends);
  return TRUE;
}

/* Fills in the rest of a way whose cell is known. */
static gboolean
trace_way (GwWay *way, const GwTrace *trace, GError **error)
{
  way->path =
      gw_trace_route_to (trace, GW_FORWARD, way->cell, gw_trace_get_steps (trace), G_MAXUINT);
  if (way->path == NULL)
    return gw_fail_memory (error);
  if (gw_trace_walks_backward (trace, GW_FORWARD))
    gw_path_reverse (way->path);
  way->cost =
      gw_path_cost (way->path, gw_trace_get_grid (trace), &gw_trace_get_rules (trace)->costs);
  return TRUE;
}

static gboolean
conclude_search (GwRun *run, GwOutcome outcome, GError **error)
{
  const GwTrace *trace = gw_run_get_trace (run);
  const GwRules *rules = gw_trace_get_rules (trace);
  GwResult *result = &run->result;

  result->unit = rules->costs.unit;
  result->notation = gw_trace_get_notation (trace);
  result->scale = run->map->scale;
  result->has_several_starts = run->map->starts.count > 1;
  result->has_several_ends = run->map->ends.count > 1;
  result->expanded = gw_trace_count_expanded (trace, gw_trace_get_steps (trace));
  result->leaves_out_end = result->expanded < gw_trace_get_steps (trace);
  result->largest_frontier = gw_search_get_largest_frontier (run->search);
  result->has_fewest_moves = gw_rules_count_moves (rules);
  result->scanned = gw_search_get_scanned (run->search);
  result->cost_is_moves = rules->diagonals == GW_DIAGONALS_NEVER && run->map->grid->n_terrain == 0
                          && rules->costs.straight == rules->costs.unit;

  if (outcome == GW_FOUND)
  {
    result->path = gw_search_build_path (run->search);
    result->moves = result->path->n_cells - 1;
    result->cost = gw_search_get_path_cost (run->search);
    result->least_cost = result->cost;
    result->shortfall = possible_shortfall (rules, run->map->grid);
    if (result->shortfall != GW_SHORTFALL_NONE && run->goal == GW_RUN_TO_VERDICT)
      return begin_second_search (run, gw_algorithm_get_general_purpose (), error);
  }
  else if (gw_rules_find_nearest (rules))
    return begin_second_search (run, gw_algorithm_get_cheapest_flood (), error);
  else if (gw_rules_flood (rules))
  {
    result->farthest.cell = gw_trace_get_expanded (trace, gw_trace_get_steps (trace));
    if (!trace_way (&result->farthest, trace, error))
      return FALSE;
  }
  run->done = TRUE;
  return TRUE;
}

/* Cells come in order of cost, so of those that are equally near, the first is the cheapest. */
static void
look_for_nearest (GwRun *run, const GwTrace *trace, guint first_step)
{
  const GwMarkers *ends = &run->map->ends;

  for (guint step = first_step; step <= gw_trace_get_steps (trace); step++)
  {
    GwPoint cell = gw_trace_get_expanded (trace, step);
    int least = gw_point_squared_distance (cell, gw_markers_find_closest (ends, cell));

    if (least < run->nearest_distance)
    {
      run->nearest_distance = least;
      run->result.nearest.cell = cell;
    }
  }
}

static gboolean
work_on_second_search (GwRun *run, GError **error)
{
  const GwTrace *trace = gw_search_get_trace (run->second_search);
  GwResult *result = &run->result;
  guint first_step = gw_trace_get_steps (trace) + 1;
  GwOutcome outcome = gw_search_advance (run->second_search, SLICE_STEPS);

  if (outcome == GW_OUT_OF_MEMORY)
    return gw_fail_memory (error);
  if (result->path == NULL)
    look_for_nearest (run, trace, first_step);
  if (outcome == GW_SEARCHING)
    return TRUE;

  if (result->path != NULL)
    result->least_cost = gw_trace_get_step (trace, gw_trace_get_steps (trace)).taken.g;
  else if (!trace_way (&result->nearest, trace, error))
    return FALSE;
  if (result->least_cost == result->cost)
    result->shortfall = GW_SHORTFALL_NONE;
  g_clear_pointer (&run->second_search, discard_search);
  run->done = TRUE;
  return TRUE;
}

gboolean
gw_run_work (GwRun *run, GError **error)
{
  GwOutcome outcome;

  if (run->done
      || gw_search_prepare (run->second_search != NULL ? run->second_search : run->search))
    return TRUE;
  if (run->second_search != NULL)
    return work_on_second_search (run, error);

  outcome = gw_search_advance (run->search, SLICE_STEPS);
  if (outcome == GW_FOUND)
    outcome = gw_search_build_path_slice (run->search);
  if (outcome == GW_OUT_OF_MEMORY)
    return gw_fail_memory (error);
  return outcome == GW_SEARCHING || conclude_search (run, outcome, error);
}
