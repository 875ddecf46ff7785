#include "core/trace-private.h"

#include "core/heuristic.h"

/* The offer that a cell held at some step. */
typedef struct
{
  GwIndex parent;
  int rank;
} Offer;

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

/* The sides take turns, and each counts only its own steps. */
static guint
to_side_step (const GwTrace *trace, GwSideId side, guint step)
{
  return (step + trace->n_sides - 1 - side) / trace->n_sides;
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
      trace->grid, gw_side_get_expanded (&trace->sides[side], to_side_step (trace, side, step)));
}

static inline GwCellState
state_at (const GwSide *side, GwIndex cell, guint step)
{
  const GwNode *node = &side->nodes[cell];

  if (!gw_side_has_reached (side, cell) || node->reached > step)
    return GW_CELL_UNSEEN;
  return node->expanded != 0 && node->expanded <= step ? GW_CELL_VISITED : GW_CELL_WAITING;
}

static Offer
offer_by_rank (const GwSide *side, GwIndex cell, int rank)
{
  return (Offer){ cell - side->moves->offsets[rank], rank };
}

/* Of the offers that @cell accepted, the last that was made by @step. */
static Offer
offer_at (const GwSide *side, GwIndex cell, guint step)
{
  Offer held = offer_by_rank (side, cell, side->nodes[cell].latest);
  guint held_since = 0;

  if (side->nodes[held.parent].expanded <= step)
    return held;

  for (guint ranks = side->nodes[cell].accepted; ranks != 0;)
  {
    Offer offer = offer_by_rank (side, cell, gw_take_rank (&ranks));
    guint made = side->nodes[offer.parent].expanded;

    if (made <= step && made > held_since)
    {
      held = offer;
      held_since = made;
    }
  }
  return held;
}

static void
fill_in_offer (GwVisit *visit, const GwTrace *trace, GwSideId side_id, GwIndex cell, guint step)
{
  const GwSide *side = &trace->sides[side_id];
  Offer offer = offer_at (side, cell, step);

  visit->parent = gw_grid_point (trace->grid, offer.parent);
  visit->queued_step = from_side_step (trace, side_id, side->nodes[offer.parent].expanded);
  if (offer.rank == side->nodes[cell].latest)
    visit->g = side->nodes[cell].g;
  else
    visit->g = side->nodes[offer.parent].g + gw_move_cost (trace->grid, visit->parent, visit->cell);
}

GwVisit
gw_trace_cell_at (const GwTrace *trace, GwSideId side_id, GwPoint cell, guint step)
{
  const GwSide *side = &trace->sides[side_id];
  guint side_step = to_side_step (trace, side_id, step);
  GwVisit visit = { .state = GW_CELL_UNSEEN, .cell = cell, .parent = GW_NOWHERE };
  GwIndex index;

  g_return_val_if_fail (side_id < trace->n_sides && step <= gw_trace_get_steps (trace), visit);

  if (!gw_grid_contains (trace->grid, cell))
    return visit;
  index = gw_grid_index (trace->grid, cell);
  visit.state = state_at (side, index, side_step);
  if (visit.state == GW_CELL_UNSEEN)
    return visit;

  visit.reached_step = from_side_step (trace, side_id, side->nodes[index].reached);
  if (visit.state == GW_CELL_VISITED)
    visit.expanded_step = from_side_step (trace, side_id, side->nodes[index].expanded);
  if (index != side->origin)
    fill_in_offer (&visit, trace, side_id, index, side_step);
  if (trace->rules.algorithm->uses_heuristic)
    visit.h = gw_heuristic_estimate (trace->rules.heuristic, cell, side->target_point);
  visit.f = visit.g + gw_heuristic_weigh (trace->rules.weight, visit.h);
  return visit;
}

void
gw_trace_sample (const GwTrace *trace, GwSideId side_id, guint step, const GwIndex *cells,
                 gsize n_cells, GwSample *samples)
{
  const GwSide side = trace->sides[side_id];
  guint side_step = to_side_step (trace, side_id, step);

  for (gsize i = 0; i < n_cells; i++)
  {
    GwCellState state = state_at (&side, cells[i], side_step);

    samples[i] =
        (GwSample){ state,
                    state == GW_CELL_VISITED ? side.nodes[cells[i]].g / GW_COST_STRAIGHT : 0 };
  }
}

guint
gw_trace_count_waiting (const GwTrace *trace, GwSideId side_id, guint step)
{
  const GwSide *side = &trace->sides[side_id];
  guint side_step = to_side_step (trace, side_id, step);
  guint waiting;

  g_return_val_if_fail (side_id < trace->n_sides && step <= gw_trace_get_steps (trace), 0);

  waiting = side->blocks[side_step / GW_BLOCK_STEPS].waiting;
  for (guint i = side_step - side_step % GW_BLOCK_STEPS; i < side_step; i++)
    waiting += (side->steps[i] >> GW_STEP_INDEX_BITS) - 1;
  return waiting;
}

GwPath *
gw_trace_route_to (const GwTrace *trace, GwSideId side_id, GwPoint cell, guint step,
                   guint max_cells)
{
  const GwSide *side = &trace->sides[side_id];
  guint side_step = to_side_step (trace, side_id, step);
  GwIndex last;
  guint n_cells = 1;
  GwPath *path;

  if (gw_trace_cell_at (trace, side_id, cell, step).state == GW_CELL_UNSEEN)
    return NULL;

  last = gw_grid_index (trace->grid, cell);
  for (GwIndex at = last; at != side->origin && n_cells < max_cells; n_cells++)
    at = offer_at (side, at, side_step).parent;

  path = gw_path_try_new (n_cells);
  if (path == NULL)
    return NULL;

  path->cells[n_cells - 1] = cell;
  for (guint i = n_cells - 1; i > 0; i--)
  {
    Offer offer = offer_at (side, last, side_step);

    last = offer.parent;
    path->cells[i - 1] = gw_point_moved (path->cells[i], side->moves->directions[offer.rank], -1);
  }
  return path;
}
