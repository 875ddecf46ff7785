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
