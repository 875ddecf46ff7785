/* A*: the cell with the least g + weight × h leaves first. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/search/best-first.h"

static GwOutcome
advance (GwSide *side, guint last_step)
{
  return gw_best_first_advance (side, GW_FIRST_LEAST_F, last_step);
}

static const GwPolicy policy = { .begin = gw_best_first_begin, .advance = advance };

static const GwCodeLine pseudocode[] = {
  { 0, N_ ("queue ← [start]"), GW_RUNS_TO_BEGIN },
  { 0, N_ ("while the queue is not empty"), GW_RUNS_TO_LOOP },
  { 1, N_ ("cell ← the one with the least f"), GW_RUNS_TO_TAKE },
  { 1, N_ ("if cell is the end"), GW_RUNS_TO_TEST },
  { 2, N_ ("trace the path back, and stop"), GW_RUNS_IF_FOUND },
  { 1, N_ ("for each unvisited neighbour"), GW_RUNS_IF_EXPANDED },
  { 2, N_ ("g ← cell’s g + the cost to it"), GW_RUNS_IF_OFFERED },
  { 2, N_ ("if it is unseen, or g is less"), GW_RUNS_IF_OFFERED },
  { 3, N_ ("remember cell as its parent"), GW_RUNS_IF_ACCEPTED },
  { 3, N_ ("queue it by f = g + weight × h"), GW_RUNS_IF_ACCEPTED },
  { 0, N_ ("there is no path"), GW_RUNS_IF_NO_PATH },
  { 0 },
};

const GwAlgorithm gw_astar = {
  .id = "astar",
  .name = N_ ("A*"),
  .summary = N_ ("Leans towards the end, and finds the least cost"),
  .promise = GW_PROMISE_LEAST_COST,
  .ordering = GW_FIRST_LEAST_F,
  .can_be_two_sided = TRUE,
  .pseudocode = pseudocode,
  .policy = &policy,
};
