/* Greedy best-first search: the cell with the least h leaves first. */

#include <glib/gi18n.h>

#include "core/search/best-first.h"

static const GwCodeLine pseudocode[] = {
  { 0, N_ ("queue ← [start]"), GW_RUNS_TO_BEGIN },
  { 0, N_ ("while the queue is not empty"), GW_RUNS_TO_LOOP },
  { 1, N_ ("cell ← the one with the least h"), GW_RUNS_TO_TAKE },
  { 1, N_ ("if cell is the end"), GW_RUNS_TO_TEST },
  { 2, N_ ("trace the path back, and stop"), GW_RUNS_IF_FOUND },
  { 1, N_ ("for each open neighbour"), GW_RUNS_IF_EXPANDED },
  { 2, N_ ("if it is unseen"), GW_RUNS_IF_MOVED },
  { 3, N_ ("remember cell as its parent"), GW_RUNS_IF_ACCEPTED },
  { 3, N_ ("queue it by h"), GW_RUNS_IF_ACCEPTED },
  { 0, N_ ("there is no path"), GW_RUNS_IF_NO_PATH },
  { 0 },
};

const GwAlgorithm gw_greedy = {
  .id = "greedy",
  .name = N_ ("Greedy"),
  .summary = N_ ("Heads straight for the end, and finds some path"),
  .pseudocode = pseudocode,
  .follows = GW_RULE_BIT (GW_RULE_DIAGONALS) | GW_RULE_BIT (GW_RULE_TIES)
             | GW_RULE_BIT (GW_RULE_HEURISTIC),
  .promise = GW_PROMISE_SOME_PATH,
  .main_reason = GW_REASON_LOWER_H,
  .funcs = &gw_best_first_funcs,
};
