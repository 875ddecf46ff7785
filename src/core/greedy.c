/* Greedy best-first search: the cell with the least h leaves first. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/best-first.h"

static GwOutcome
advance (GwSide *side, guint last_step)
{
  return gw_best_first_advance (side, GW_FIRST_LEAST_H, last_step);
}

static const GwPolicy policy = { .begin = gw_best_first_begin, .advance = advance };

const GwAlgorithm gw_greedy = {
  .id = "greedy",
  .name = N_ ("Greedy"),
  .summary = N_ ("Heads straight for the end, and finds some path"),
  .promise = GW_PROMISE_SOME_PATH,
  .ordering = GW_FIRST_LEAST_H,
  .policy = &policy,
};
