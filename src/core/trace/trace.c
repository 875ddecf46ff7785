#include "core/trace/trace.h"

#include "core/rules/heuristic.h"
#include "core/trace/backend.h"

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

GwNotation
gw_trace_get_notation (const GwTrace *trace)
{
  return gw_rules_get_notation (&trace->rules, trace->grid);
}

guint
gw_trace_get_steps (const GwTrace *trace)
{
  return trace->backend->get_steps (trace);
}

guint
gw_trace_get_n_sides (const GwTrace *trace)
{
  return trace->n_sides;
}

const GwMarkers *
gw_trace_get_origins (const GwTrace *trace, GwSideId side)
{
  return &trace->origins[side];
}

const GwMarkers *
gw_trace_get_targets (const GwTrace *trace, GwSideId side)
{
  return &trace->origins[side == GW_FORWARD ? GW_BACKWARD : GW_FORWARD];
}

gboolean
gw_trace_walks_backward (const GwTrace *trace, GwSideId side)
{
  return side == GW_BACKWARD || trace->rules.flood == GW_FLOOD_FROM_END;
}

const guint8 *
gw_trace_get_owners (const GwTrace *trace)
{
  return trace->owners;
}

GwSideId
gw_trace_get_side (const GwTrace *trace, guint step)
{
  return (step - 1) % trace->n_sides;
}

GwPoint
gw_trace_get_expanded (const GwTrace *trace, guint step)
{
  g_return_val_if_fail (step >= 1 && step <= gw_trace_get_steps (trace), GW_NOWHERE);

  return trace->backend->get_expanded (trace, step);
}

gboolean
gw_trace_takes_target (const GwTrace *trace, guint step)
{
  return step > 0
         && gw_markers_hold (gw_trace_get_targets (trace, gw_trace_get_side (trace, step)),
                             gw_trace_get_expanded (trace, step));
}

guint
gw_trace_count_expanded (const GwTrace *trace, guint step)
{
  return step - (!trace->rules.count_end && gw_trace_takes_target (trace, step));
}

GwVisit
gw_trace_cell_at (const GwTrace *trace, GwSideId side, GwPoint cell, guint step)
{
  GwVisit visit = { .state = GW_CELL_UNSEEN, .cell = cell, .parent = GW_NOWHERE };

  g_return_val_if_fail (side < trace->n_sides && step <= gw_trace_get_steps (trace), visit);

  if (gw_grid_contains (trace->grid, cell))
    trace->backend->fill_visit (trace, side, step, &visit);
  if (visit.state != GW_CELL_UNSEEN && gw_rules_use_heuristic (&trace->rules))
    visit.h = gw_heuristic_estimate_least (&trace->rules, cell, gw_trace_get_targets (trace, side));
  if (visit.state != GW_CELL_UNSEEN && !gw_point_is_somewhere (visit.parent))
    visit.origin_place = (guint) MAX (gw_markers_find (&trace->origins[side], cell), 0);
  visit.f = visit.g + gw_heuristic_weigh (trace->rules.weight, visit.h);
  return visit;
}

GwStep
gw_trace_get_step (const GwTrace *trace, guint number)
{
  GwStep step = { .side = gw_trace_get_side (trace, number) };

  g_return_val_if_fail (number >= 1 && number <= gw_trace_get_steps (trace), step);

  step.taken = gw_trace_cell_at (trace, step.side, gw_trace_get_expanded (trace, number), number);
  trace->backend->fill_step (trace, number, &step);
  return step;
}

guint
gw_trace_count_waiting (const GwTrace *trace, GwSideId side, guint step)
{
  g_return_val_if_fail (side < trace->n_sides && step <= gw_trace_get_steps (trace), 0);

  return trace->backend->count_waiting (trace, side, step);
}

GwPath *
gw_trace_route_to (const GwTrace *trace, GwSideId side, GwPoint cell, guint step, guint max_cells)
{
  if (gw_trace_cell_at (trace, side, cell, step).state == GW_CELL_UNSEEN)
    return NULL;
  return trace->backend->route_to (trace, side, cell, step, max_cells);
}

GwPath *
gw_trace_route_of_step (const GwTrace *trace, guint step, guint max_cells)
{
  if (step == 0)
    return NULL;
  return gw_trace_route_to (trace, gw_trace_get_side (trace, step),
                            gw_trace_get_expanded (trace, step), step, max_cells);
}

void
gw_trace_sample (const GwTrace *trace, GwSideId side, guint step, const GwIndex *cells,
                 gsize n_cells, GwSample *samples)
{
  trace->backend->sample (trace, side, step, cells, n_cells, samples);
}

void
gw_trace_read_cell_times (const GwTrace *trace, GwSideId side, const GwIndex *cells, gsize n_cells,
                          GwCellTimes *times)
{
  trace->backend->read_cell_times (trace, side, cells, n_cells, times);
}

GwStepTimes
gw_trace_get_step_times (const GwTrace *trace, GwSideId side, guint step)
{
  return trace->backend->get_step_times (trace, side, step);
}
