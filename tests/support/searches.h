/* Short forms for tests that run a search. */
#pragma once

#include "core/lanes/run.h"

static inline const GwAlgorithm *
find_algorithm (const char *id)
{
  GwRules rules = gw_rules_default ();

  g_assert_true (gw_rules_set (&rules, GW_RULE_ALGORITHM, id, NULL));
  return rules.algorithm;
}

static inline void
finish_run (GwRun *run)
{
  while (gw_run_get_result (run) == NULL)
    g_assert_true (gw_run_work (run, NULL));
}

/* Tells a log what each step of a finished run did. */
static inline GwRun *
record_run (const GwRun *run, const GwMap *map)
{
  const GwTrace *trace = gw_run_get_trace (run);
  GwTraceLog *log =
      gw_trace_log_new (map->grid, gw_trace_get_rules (trace), &map->starts, &map->ends, NULL);

  for (guint number = 1; number <= gw_trace_get_steps (trace); number++)
  {
    GwStep step = gw_trace_get_step (trace, number);

    gw_trace_log_add_step (log, step.taken.cell, step.neighbours, step.n_neighbours);
  }
  return gw_run_new_recording (log, gw_run_get_result (run));
}

static inline GwRun *
run_to_verdict (const GwMap *map)
{
  GwRun *run = gw_run_new (map, &map->rules, NULL, GW_RUN_TO_VERDICT, NULL);

  finish_run (run);
  return run;
}
