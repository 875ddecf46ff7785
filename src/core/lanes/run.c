#include "core/lanes/run.h"

#include "base/error.h"
#include "core/search/search.h"

/* A slice is short because on the largest map every step can touch a new page of memory. */
#define SLICE_STEPS 128

struct GwRun
{
  GwTraceLog *log; /* a recording has only this and its result */
  GwRunGoal goal;
  GwSearch *search;
  GwSearch *least_cost_search; /* needed only if the first does not promise the least cost */
  GwGrid *grid;
  GwPoint start, end;
  GwResult result;
  gboolean done;
};

GwRun *
gw_run_new (const GwMap *map, const GwRules *rules, GwRunGoal goal, GError **error)
{
  GwSearch *search = gw_search_new_unprepared (map->grid, rules, error);
  GwRun *run;

  if (search == NULL)
    return NULL;

  gw_search_begin (search, map->start, map->end);
  run = g_atomic_rc_box_new0 (GwRun);
  *run = (GwRun){
    .goal = goal, .search = search, .grid = map->grid, .start = map->start, .end = map->end
  };
  return run;
}

GwRun *
gw_run_new_recording (GwTraceLog *log, const GwResult *result)
{
  GwRun *run = g_atomic_rc_box_new0 (GwRun);

  *run = (GwRun){ .log = log, .result = *result, .done = TRUE };
  if (result->path != NULL)
    gw_path_ref (result->path);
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

static void
clear_run (gpointer data)
{
  GwRun *run = data;

  g_clear_pointer (&run->result.path, gw_path_unref);
  g_clear_pointer (&run->least_cost_search, gw_search_free);
  g_clear_pointer (&run->search, gw_search_free);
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
begin_least_cost_search (GwRun *run, const GwRules *rules, GError **error)
{
  GwRules exact = gw_rules_default ();

  gw_rules_set (&exact, GW_RULE_ALGORITHM, gw_algorithm_get_general_purpose ()->id, NULL);
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (gw_rule_get_info (rule)->topic == GW_TOPIC_MOVES)
    {
      g_autofree char *value = gw_rules_get (rules, rule);

      gw_rules_set (&exact, rule, value, NULL);
    }
  run->least_cost_search = gw_search_new_unprepared (run->grid, &exact, error);
  if (run->least_cost_search == NULL)
    return FALSE;

  gw_search_begin (run->least_cost_search, run->start, run->end);
  return TRUE;
}

static gboolean
conclude_search (GwRun *run, GwOutcome outcome, GError **error)
{
  const GwTrace *trace = gw_run_get_trace (run);
  const GwRules *rules = gw_trace_get_rules (trace);
  GwResult *result = &run->result;

  result->unit = rules->costs.unit;
  result->expanded = gw_trace_count_expanded (trace, gw_trace_get_steps (trace));
  result->leaves_out_end = result->expanded < gw_trace_get_steps (trace);
  result->largest_frontier = gw_search_get_largest_frontier (run->search);
  result->has_fewest_moves = gw_rules_count_moves (rules);
  result->scanned = gw_search_get_scanned (run->search);
  result->cost_is_moves = rules->diagonals == GW_DIAGONALS_NEVER && run->grid->n_terrain == 0
                          && rules->costs.straight == rules->costs.unit;

  if (outcome == GW_FOUND)
  {
    result->path = gw_search_build_path (run->search);
    result->moves = result->path->n_cells - 1;
    result->cost = gw_search_get_path_cost (run->search);
    result->least_cost = result->cost;
    result->shortfall = possible_shortfall (rules, run->grid);
    if (result->shortfall != GW_SHORTFALL_NONE && run->goal == GW_RUN_TO_VERDICT)
      return begin_least_cost_search (run, rules, error);
  }
  run->done = TRUE;
  return TRUE;
}

static void
conclude_least_cost_search (GwRun *run)
{
  const GwTrace *trace = gw_search_get_trace (run->least_cost_search);

  run->result.least_cost =
      gw_trace_cell_at (trace, GW_FORWARD, run->end, gw_trace_get_steps (trace)).g;
  if (run->result.least_cost == run->result.cost)
    run->result.shortfall = GW_SHORTFALL_NONE;
  g_clear_pointer (&run->least_cost_search, gw_search_free);
  run->done = TRUE;
}

gboolean
gw_run_work (GwRun *run, GError **error)
{
  GwSearch *search = run->least_cost_search != NULL ? run->least_cost_search : run->search;
  GwOutcome outcome;

  if (run->done || gw_search_prepare (search))
    return TRUE;

  outcome = gw_search_advance (search, SLICE_STEPS);
  if (outcome == GW_FOUND && run->least_cost_search == NULL)
    outcome = gw_search_build_path_slice (run->search);
  if (outcome == GW_OUT_OF_MEMORY)
    return gw_fail_memory (error);
  if (outcome == GW_SEARCHING)
    return TRUE;
  if (run->least_cost_search == NULL)
    return conclude_search (run, outcome, error);

  conclude_least_cost_search (run);
  return TRUE;
}
