#include "core/search/route.h"

#define SLICE_MOVES 16384U

void
gw_route_init (GwRoute *route, GwIndex cell, const GwSide *side, guint step, guint max_moves,
               const GwSide *other)
{
  /* No route has more moves than the map has cells, and only what is written takes memory. */
  max_moves = MIN (max_moves, gw_grid_n_open (side->grid));
  *route =
      (GwRoute){ .walks = { { side, step, cell, g_try_malloc (max_moves + 1), 0, max_moves } } };
  if (other != NULL)
    route->walks[1] =
        (GwWalk){ other, other->n_steps, cell, g_try_malloc (max_moves + 1), 0, max_moves };
}

void
gw_route_clear (GwRoute *route)
{
  g_free (route->walks[0].ranks);
  g_free (route->walks[1].ranks);
  g_clear_pointer (&route->path, gw_path_unref);
  *route = (GwRoute){ 0 };
}

static gboolean
has_arrived (const GwWalk *walk)
{
  return walk->side == NULL || walk->n_moves == walk->max_moves;
}

static void
walk_back (GwWalk *shared)
{
  GwWalk walk = *shared;

  while (!has_arrived (&walk) && walk.n_moves < shared->n_moves + SLICE_MOVES)
  {
    GwOffer offer = gw_side_offer_at (walk.side, walk.at, walk.step);

    if (offer.length == 0)
      walk.max_moves = walk.n_moves;
    for (int i = 0; i < offer.length && walk.n_moves < walk.max_moves; i++)
    {
      walk.ranks[walk.n_moves++] = (guint8) offer.rank;
      walk.at -= walk.side->moves->offsets[offer.rank];
    }
  }
  *shared = walk;
}

static void
fill_path (GwRoute *route)
{
  const GwWalk *first_walk = &route->walks[0];
  const GwMoves *moves = first_walk->side->moves;
  const GwGrid *grid = first_walk->side->grid;
  guint end = MIN (route->n_filled + SLICE_MOVES, route->path->n_cells);
  GwPoint cell = route->path->cells[route->n_filled - 1];

  for (guint i = route->n_filled; i < end; i++)
  {
    gboolean is_first_walk = i <= first_walk->n_moves;
    int rank = is_first_walk ? first_walk->ranks[first_walk->n_moves - i]
                             : route->walks[1].ranks[i - first_walk->n_moves - 1];

    cell = gw_point_moved (cell, moves->directions[rank], is_first_walk ? 1 : -1);
    route->path->cells[i] = cell;
    route->cost += moves->costs[rank]
                   * (grid->n_terrain > 0 ? grid->cells[gw_grid_index (grid, cell)] : GW_OPEN);
  }
  route->n_filled = end;
}

GwOutcome
gw_route_work (GwRoute *route)
{
  for (GwWalk *walk = route->walks; walk < route->walks + G_N_ELEMENTS (route->walks); walk++)
  {
    if (has_arrived (walk))
      continue;
    if (walk->ranks == NULL)
      return GW_OUT_OF_MEMORY;
    walk_back (walk);
    return GW_SEARCHING;
  }

  if (route->path == NULL)
  {
    route->path = gw_path_try_new (route->walks[0].n_moves + route->walks[1].n_moves + 1);
    if (route->path == NULL)
      return GW_OUT_OF_MEMORY;
    route->path->cells[route->n_filled++] =
        gw_grid_point (route->walks[0].side->grid, route->walks[0].at);
  }
  fill_path (route);
  return route->n_filled < route->path->n_cells ? GW_SEARCHING : GW_FOUND;
}

GwPath *
gw_route_finish (GwRoute *route)
{
  GwOutcome outcome;
  GwPath *path;

  do
    outcome = gw_route_work (route);
  while (outcome == GW_SEARCHING);
  path = outcome == GW_FOUND ? g_steal_pointer (&route->path) : NULL;
  gw_route_clear (route);
  return path;
}
