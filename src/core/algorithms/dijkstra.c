/* Dijkstra's search: the cell with the least g leaves first. */

#include <glib/gi18n.h>

#include "core/search/best-first.h"

static const GwCodeLine pseudocode[] = {
  { 0, N_ ("queue ← [start]"), GW_RUNS_TO_BEGIN },
  { 0, N_ ("while the queue is not empty"), GW_RUNS_TO_LOOP },
  { 1, N_ ("cell ← the one with the least g"), GW_RUNS_TO_TAKE },
  { 1, N_ ("if cell is the end"), GW_RUNS_TO_TEST },
  { 2, N_ ("trace the path back, and stop"), GW_RUNS_IF_FOUND },
  { 1, N_ ("for each unvisited neighbour"), GW_RUNS_IF_EXPANDED },
  { 2, N_ ("g ← cell’s g + the cost to it"), GW_RUNS_IF_OFFERED },
  { 2, N_ ("if it is unseen, or g is less"), GW_RUNS_IF_OFFERED },
  { 3, N_ ("remember cell as its parent"), GW_RUNS_IF_ACCEPTED },
  { 3, N_ ("queue it by g"), GW_RUNS_IF_ACCEPTED },
  { 0, N_ ("there is no path"), GW_RUNS_IF_NO_PATH },
  { 0 },
};

const GwAlgorithm gw_dijkstra = {
  .id = "dijkstra",
  .name = N_ ("Dijkstra"),
  .summary = N_ ("Spreads by cost, and finds the least cost"),
  .pseudocode = pseudocode,
  .follows = GW_RULE_BIT (GW_RULE_BIDIRECTIONAL) | GW_RULE_BIT (GW_RULE_DIAGONALS)
             | GW_RULE_BIT (GW_RULE_TIES) | GW_RULE_BIT (GW_RULE_FLOOD),
  .promise = GW_PROMISE_LEAST_COST,
  .main_reason = GW_REASON_LOWER_G,
  .funcs = &gw_best_first_funcs,
};
