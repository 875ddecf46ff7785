/* Dijkstra's search: the cell with the least g leaves first. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/best-first.h"

static GwOutcome
advance (GwSide *side, guint last_step)
{
  return gw_best_first_advance (side, GW_FIRST_LEAST_G, last_step);
}

static const GwPolicy policy = { .begin = gw_best_first_begin, .advance = advance };

const GwAlgorithm gw_dijkstra = {
  .id = "dijkstra",
  .name = N_ ("Dijkstra"),
  .summary = N_ ("Spreads by cost, and finds the least cost"),
  .promise = GW_PROMISE_LEAST_COST,
  .ordering = GW_FIRST_LEAST_G,
  .can_be_two_sided = TRUE,
  .policy = &policy,
};
