#include "core/search/packed-trace.h"

#include "core/search/route.h"

static guint
get_steps (const GwTrace *trace)
{
  return gw_packed_get_side (trace, GW_FORWARD)->n_steps
         + gw_packed_get_side (trace, GW_BACKWARD)->n_steps;
}

static guint
from_side_step (const GwTrace *trace, GwSideId side, guint side_step)
{
  return side_step == 0 ? 0 : (side_step - 1) * trace->n_sides + 1 + side;
}

static GwPoint
get_expanded (const GwTrace *trace, guint step)
{
  GwSideId side = gw_trace_get_side (trace, step);

  return gw_grid_point (trace->grid,
                        gw_side_get_expanded (gw_packed_get_side (trace, side),
                                              gw_packed_to_side_step (trace, side, step)));
}

static guint
count_waiting (const GwTrace *trace, GwSideId side, guint step)
{
  return gw_side_count_waiting (gw_packed_get_side (trace, side),
                                gw_packed_to_side_step (trace, side, step));
}

static GwPath *
route_to (const GwTrace *trace, GwSideId side, GwPoint cell, guint step, guint max_cells)
{
  GwRoute route;

  gw_route_init (&route, gw_grid_index (trace->grid, cell), gw_packed_get_side (trace, side),
                 gw_packed_to_side_step (trace, side, step), max_cells - 1, NULL);
  return gw_route_finish (&route);
}

static void
fill_visit (const GwTrace *trace, GwSideId id, guint step, GwVisit *visit)
{
  const GwSide *side = gw_packed_get_side (trace, id);
  guint side_step = gw_packed_to_side_step (trace, id, step);
  GwIndex cell = gw_grid_index (trace->grid, visit->cell);
  GwOffer offer;

  visit->state = gw_side_state_at (side, cell, side_step);
  if (visit->state == GW_CELL_UNSEEN)
    return;

  visit->reached_step = from_side_step (trace, id, gw_side_find_reached_step (side, cell));
  if (visit->state == GW_CELL_VISITED)
    visit->expanded_step = from_side_step (trace, id, gw_side_get_own_step (side, cell));
  offer = gw_side_offer_at (side, cell, side_step);
  if (offer.length == 0)
    return;

  visit->parent = gw_point_moved (visit->cell, side->moves->directions[offer.rank], -offer.length);
  visit->queued_step = from_side_step (trace, id, gw_side_get_own_step (side, offer.parent));
  visit->g = gw_side_offered_g (side, offer);
}

/* A cell joins at its number, and leaves at its step. */
static void
read_cell_times (const GwTrace *trace, GwSideId id, const GwIndex *cells, gsize n_cells,
                 GwCellTimes *times)
{
  const GwSearchFuncs *funcs = trace->rules.algorithm->funcs;
  /* With a copy, the compiler need not reload the side after each write to @times. */
  const GwSide *shared = gw_packed_get_side (trace, id);
  const GwSide side = { .stamps = shared->stamps,
                        .unseen_stamp = shared->unseen_stamp,
                        .nodes = shared->nodes };

  /* The nodes of neighbouring cells lie far apart, so all are asked for before any is read. */
  for (gsize i = 0; side.nodes != NULL && i < n_cells; i++)
    __builtin_prefetch (gw_side_get_node (&side, cells[i]));
  for (gsize i = 0; i < n_cells; i++)
  {
    guint number = gw_side_get_number (&side, cells[i]);

    if (number == 0)
      times[i] = (GwCellTimes){ GW_NEVER, GW_NEVER };
    else if (side.nodes == NULL)
      times[i] = (GwCellTimes){ number, number, funcs->get_depth (shared, number) };
    else
      times[i] = (GwCellTimes){ number, gw_side_get_own_step (&side, cells[i]),
                                gw_sample_distance (side.nodes[number].g, GW_COST_STRAIGHT) };
  }
}

static GwStepTimes
get_step_times (const GwTrace *trace, GwSideId side, guint step)
{
  guint side_step = gw_packed_to_side_step (trace, side, step);

  return (GwStepTimes){ gw_side_count_joined (gw_packed_get_side (trace, side), side_step),
                        side_step };
}

static void
sample (const GwTrace *trace, GwSideId side, guint step, const GwIndex *cells, gsize n_cells,
        GwSample *samples)
{
  GwStepTimes step_times = get_step_times (trace, side, step);
  GwCellTimes times[256];

  for (gsize first = 0; first < n_cells; first += G_N_ELEMENTS (times))
  {
    gsize count = MIN (n_cells - first, G_N_ELEMENTS (times));

    read_cell_times (trace, side, cells + first, count, times);
    for (gsize i = 0; i < count; i++)
    {
      GwCellState state = gw_cell_state_from_times (times[i], step_times);

      samples[first + i] = (GwSample){ state, state == GW_CELL_VISITED ? times[i].distance : 0 };
    }
  }
}

const GwTraceBackend gw_packed_trace_backend = {
  .get_steps = get_steps,
  .get_expanded = get_expanded,
  .count_waiting = count_waiting,
  .route_to = route_to,
  .fill_visit = fill_visit,
  .fill_step = gw_packed_fill_step,
  .fill_frontier = gw_packed_fill_frontier,
  .sample = sample,
  .read_cell_times = read_cell_times,
  .get_step_times = get_step_times,
};
