#include "core/search/route.h"
#include "core/search/trace-private.h"

#include "core/rules/heuristic.h"

guint
gw_trace_get_serial (const GwTrace *trace)
{
  return trace->serial;
}

const GwGrid *
gw_trace_get_grid (const GwTrace *trace)
{
  return trace->grid;
}

const GwRules *
gw_trace_get_rules (const GwTrace *trace)
{
  return &trace->rules;
}

guint
gw_trace_get_steps (const GwTrace *trace)
{
  return trace->sides[GW_FORWARD].n_steps + trace->sides[GW_BACKWARD].n_steps;
}

guint
gw_trace_get_n_sides (const GwTrace *trace)
{
  return trace->n_sides;
}

static guint
from_side_step (const GwTrace *trace, GwSideId side, guint side_step)
{
  return side_step == 0 ? 0 : (side_step - 1) * trace->n_sides + 1 + side;
}

GwSideId
gw_trace_get_side (const GwTrace *trace, guint step)
{
  return (step - 1) % trace->n_sides;
}

GwPoint
gw_trace_get_expanded (const GwTrace *trace, guint step)
{
  GwSideId side = gw_trace_get_side (trace, step);

  g_return_val_if_fail (step >= 1 && step <= gw_trace_get_steps (trace), GW_NOWHERE);

  return gw_grid_point (
      trace->grid,
      gw_side_get_expanded (&trace->sides[side], gw_trace_to_side_step (trace, side, step)));
}

static void
fill_in_offer (GwVisit *visit, const GwTrace *trace, GwSideId side_id, GwOffer offer)
{
  const GwSide *side = &trace->sides[side_id];

  visit->parent = gw_point_moved (visit->cell, side->moves->directions[offer.rank], -offer.length);
  visit->queued_step =
      from_side_step (trace, side_id, gw_side_get_node (side, offer.parent).expanded);
  visit->g = gw_side_offered_g (side, offer);
}

GwVisit
gw_trace_cell_at (const GwTrace *trace, GwSideId side_id, GwPoint cell, guint step)
{
  const GwSide *side = &trace->sides[side_id];
  guint side_step = gw_trace_to_side_step (trace, side_id, step);
  GwVisit visit = { .state = GW_CELL_UNSEEN, .cell = cell, .parent = GW_NOWHERE };
  GwIndex index;

  g_return_val_if_fail (side_id < trace->n_sides && step <= gw_trace_get_steps (trace), visit);

  if (!gw_grid_contains (trace->grid, cell))
    return visit;
  index = gw_grid_index (trace->grid, cell);
  visit.state = gw_side_state_at (side, index, side_step);
  if (visit.state == GW_CELL_UNSEEN)
    return visit;

  visit.reached_step = from_side_step (trace, side_id, gw_side_get_node (side, index).reached);
  if (visit.state == GW_CELL_VISITED)
    visit.expanded_step = from_side_step (trace, side_id, gw_side_get_node (side, index).expanded);
  if (index != side->origin)
    fill_in_offer (&visit, trace, side_id, gw_side_offer_at (side, index, side_step));
  visit.h = gw_side_estimate (side, cell);
  visit.f = visit.g + gw_heuristic_weigh (trace->rules.weight, visit.h);
  return visit;
}

void
gw_trace_read_cell_times (const GwTrace *trace, GwSideId side_id, const GwIndex *cells,
                          gsize n_cells, GwCellTimes *times)
{
  const GwPolicy *policy = trace->rules.algorithm->policy;
  const GwSide side = trace->sides[side_id];

  if (policy->read_cell_times != NULL)
  {
    policy->read_cell_times (&trace->sides[side_id], cells, n_cells, times);
    return;
  }

  for (gsize i = 0; i < n_cells; i++)
  {
    const GwNode *node = &side.nodes[cells[i]];

    if (gw_side_has_reached (&side, cells[i]))
      times[i] = (GwCellTimes){ node->reached, node->expanded != 0 ? node->expanded : GW_NEVER,
                                (guint32) (node->g / GW_COST_STRAIGHT) };
    else
      times[i] = (GwCellTimes){ GW_NEVER, GW_NEVER };
  }
}

GwStepTimes
gw_trace_get_step_times (const GwTrace *trace, GwSideId side, guint step)
{
  const GwPolicy *policy = trace->rules.algorithm->policy;
  guint side_step = gw_trace_to_side_step (trace, side, step);

  if (policy->count_joined != NULL)
    return (GwStepTimes){ policy->count_joined (&trace->sides[side], side_step), side_step };
  return (GwStepTimes){ side_step, side_step };
}

void
gw_trace_sample (const GwTrace *trace, GwSideId side, guint step, const GwIndex *cells,
                 gsize n_cells, GwSample *samples)
{
  GwStepTimes step_times = gw_trace_get_step_times (trace, side, step);
  GwCellTimes times[256];

  for (gsize first = 0; first < n_cells; first += G_N_ELEMENTS (times))
  {
    gsize count = MIN (n_cells - first, G_N_ELEMENTS (times));

    gw_trace_read_cell_times (trace, side, cells + first, count, times);
    for (gsize i = 0; i < count; i++)
    {
      GwCellState state = gw_cell_state_from_times (times[i], step_times);

      samples[first + i] = (GwSample){ state, state == GW_CELL_VISITED ? times[i].distance : 0 };
    }
  }
}

guint
gw_trace_count_waiting (const GwTrace *trace, GwSideId side, guint step)
{
  g_return_val_if_fail (side < trace->n_sides && step <= gw_trace_get_steps (trace), 0);

  return gw_side_count_waiting (&trace->sides[side], gw_trace_to_side_step (trace, side, step));
}

GwPath *
gw_trace_route_to (const GwTrace *trace, GwSideId side, GwPoint cell, guint step, guint max_cells)
{
  GwRoute route;

  if (gw_trace_cell_at (trace, side, cell, step).state == GW_CELL_UNSEEN)
    return NULL;

  gw_route_init (&route, gw_grid_index (trace->grid, cell), &trace->sides[side],
                 gw_trace_to_side_step (trace, side, step), max_cells - 1, NULL);
  return gw_route_finish (&route);
}
