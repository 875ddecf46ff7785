/* A packed trace does not keep what became of a step's neighbours, so that is worked out again. */

#include "core/search/packed-trace.h"

static void
find_fate_of_offer (GwNeighbour *neighbour, const GwSide *side, GwIndex cell, guint step)
{
  GwCellState before = gw_side_state_at (side, cell, step - 1);

  if (before != GW_CELL_VISITED && neighbour->offered_g > side->max_g)
    neighbour->fate = GW_FATE_TOO_FAR;
  else if (before == GW_CELL_UNSEEN)
    neighbour->fate = GW_FATE_JOINS;
  else if (before == GW_CELL_VISITED)
  {
    neighbour->fate = GW_FATE_VISITED;
    neighbour->earlier_g = gw_side_get_g (side, cell);
  }
  else
  {
    gboolean requeued =
        gw_side_offer_at (side, cell, step).parent == gw_side_get_expanded (side, step);

    neighbour->fate = requeued ? GW_FATE_REQUEUED : GW_FATE_STAYS;
    neighbour->earlier_g = gw_side_offered_g (side, gw_side_offer_at (side, cell, step - 1));
  }
}

static GwNeighbour
rebuild_neighbour (const GwSide *side, guint step, int rank)
{
  const GwAlgorithm *algorithm = side->rules->algorithm;
  GwOffer offer = { gw_side_get_expanded (side, step), rank, 1 };
  GwPoint from = gw_grid_point (side->grid, offer.parent);
  GwNeighbour neighbour = { .direction = side->moves->directions[rank] };

  neighbour.cell = gw_point_moved (from, neighbour.direction, 1);
  if (algorithm->jumps)
    offer.length = algorithm->funcs->measure_jump (side, offer.parent, rank);

  if (!gw_grid_contains (side->grid, neighbour.cell))
    neighbour.fate = GW_FATE_OFF_THE_MAP;
  else if (gw_grid_get (side->grid, neighbour.cell) == GW_WALL)
    neighbour.fate = GW_FATE_WALL;
  else if ((side->moves->legal[offer.parent] & 1U << rank) == 0)
    neighbour.fate = GW_FATE_CORNER;
  else if (offer.length <= 0)
    neighbour.fate = offer.length < 0 ? GW_FATE_PRUNED : GW_FATE_DEAD_END;
  else
  {
    neighbour.cell = gw_point_moved (from, neighbour.direction, offer.length);
    neighbour.offered_g = gw_side_offered_g (side, offer);
    find_fate_of_offer (&neighbour, side, gw_grid_index (side->grid, neighbour.cell), step);
  }
  return neighbour;
}

void
gw_packed_fill_step (const GwTrace *trace, guint number, GwStep *step)
{
  const GwSide *side = gw_packed_get_side (trace, step->side);

  if (gw_markers_hold (side->targets, step->taken.cell))
    return;

  guint tried = gw_side_get_ranks_tried (side, gw_grid_index (side->grid, step->taken.cell));

  for (int rank = 0; rank < side->moves->n_ranks; rank++)
    if ((tried & 1U << rank) != 0)
      step->neighbours[step->n_neighbours++] =
          rebuild_neighbour (side, gw_packed_to_side_step (trace, step->side, number), rank);
}
