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

static void
free_ranks (GwRoute *route)
{
  g_clear_pointer (&route->walks[0].ranks, g_free);
  g_clear_pointer (&route->walks[1].ranks, g_free);
}

void
gw_route_clear (GwRoute *route)
{
  free_ranks (route);
  g_clear_pointer (&route->path, gw_path_unref);
  *route = (GwRoute){ 0 };
}

static gboolean
has_arrived (const GwWalk *walk)
{
  return walk->side == NULL || walk->n_moves == walk->max_moves;
}

/* In a corridor the parent is whichever neighbour the walk did not come from. Asking the search
 * would wait on memory twice for each cell of a large maze. */
static inline GwOffer
find_next_offer (const GwWalk *walk)
{
  const GwSide *side = walk->side;
  guint ways = 0;

  if (walk->n_moves > 0 && !side->rules->algorithm->jumps)
    ways = side->moves->legal[walk->at] & ~(1U << walk->ranks[walk->n_moves - 1]);
  if (ways == 0 || (ways & (ways - 1)) != 0 || gw_side_is_origin (side, walk->at))
    return gw_side_offer_at (side, walk->at, walk->step);

  int way = __builtin_ctz (ways);

  return (GwOffer){ walk->at + side->moves->offsets[way], side->moves->opposites[way], 1 };
}

static void
walk_back (GwWalk *shared)
{
  GwWalk walk = *shared;

  while (!has_arrived (&walk) && walk.n_moves < shared->n_moves + SLICE_MOVES)
  {
    GwOffer offer = find_next_offer (&walk);

    if (offer.length == 0)
      walk.max_moves = walk.n_moves;

    guint length = MIN ((guint) offer.length, walk.max_moves - walk.n_moves);

    walk.ranks[walk.n_moves] = (guint8) offer.rank;
    if (length > 1)
      memset (walk.ranks + walk.n_moves, offer.rank, length);
    walk.n_moves += length;
    walk.at -= (GwIndex) walk.side->moves->offsets[offer.rank] * length;
  }
  *shared = walk;
}

/* Adds cells to the path, up to @end. @ranks is read backwards for the first walk, whose @sign is
 * -1, and forwards for the second, whose moves are undone. */
GW_SPECIALISED void
fill_cells (GwRoute *route, guint end, const guint8 *ranks, int sign)
{
  const GwMoves *moves = route->walks[0].side->moves;
  const GwGrid *grid = route->walks[0].side->grid;
  const gboolean has_terrain = grid->n_terrain > 0;
  GwPathCell *cells = route->path->cells;
  GwPoint cell = gw_path_get (route->path, route->n_filled - 1);
  GwCost cost = route->cost;

  for (gsize i = route->n_filled; i < end; i++, ranks += sign)
  {
    cell = (GwPoint){ cell.x - sign * moves->deltas[*ranks].x,
                      cell.y - sign * moves->deltas[*ranks].y };
    cost +=
        moves->costs[*ranks] * (has_terrain ? grid->cells[gw_grid_index (grid, cell)] : GW_OPEN);
    cells[i] = gw_path_cell_pack (cell);
  }
  route->cost = cost;
  route->n_filled = end;
}

static void
fill_path (GwRoute *route)
{
  const GwWalk *walks = route->walks;
  guint end = MIN (route->n_filled + SLICE_MOVES, route->path->n_cells);

  if (route->n_filled <= walks[0].n_moves)
    fill_cells (route, MIN (end, walks[0].n_moves + 1),
                walks[0].ranks + (walks[0].n_moves - route->n_filled), -1);
  else if (route->n_filled < end)
    fill_cells (route, end, walks[1].ranks + (route->n_filled - walks[0].n_moves - 1), 1);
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
    gw_path_set (route->path, route->n_filled++,
                 gw_grid_point (route->walks[0].side->grid, route->walks[0].at));
  }
  fill_path (route);
  if (route->n_filled < route->path->n_cells)
    return GW_SEARCHING;
  free_ranks (route);
  return GW_FOUND;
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
