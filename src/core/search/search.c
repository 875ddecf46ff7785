#include "core/search/search.h"

#include "base/error.h"
#include "core/search/meeting.h"
#include "core/search/route.h"

struct GwSearch
{
  GwTrace trace;
  GwMeeting meeting;
  GwRoute route;
  GwOutcome route_outcome;
  GwOutcome outcome;
};

static gboolean
allocate (GwTrace *trace)
{
  if (!gw_moves_init (&trace->moves, trace->grid, &trace->rules))
    return FALSE;
  for (guint side = 0; side < trace->n_sides; side++)
    if (!gw_side_init (&trace->sides[side], trace->grid, &trace->rules, &trace->moves))
      return FALSE;
  trace->sides[GW_BACKWARD].backward = TRUE;
  return TRUE;
}

GwSearch *
gw_search_new_unprepared (GwGrid *grid, const GwRules *rules, GError **error)
{
  g_autoptr (GwSearch) search = NULL;

  if (!gw_rules_check (rules, grid, error))
    return NULL;

  search = g_new0 (GwSearch, 1);
  search->trace.grid = gw_grid_ref (grid);
  search->trace.rules = *rules;
  search->trace.n_sides = rules->bidirectional ? 2 : 1;
  search->outcome = GW_NO_PATH;
  if (!allocate (&search->trace))
  {
    gw_set_memory_error (error);
    return NULL;
  }
  return g_steal_pointer (&search);
}

gboolean
gw_search_prepare (GwSearch *search)
{
  return gw_moves_fill_slice (&search->trace.moves, search->trace.grid,
                              search->trace.rules.diagonals);
}

GwSearch *
gw_search_new (GwGrid *grid, const GwRules *rules, GError **error)
{
  GwSearch *search = gw_search_new_unprepared (grid, rules, error);

  while (search != NULL && gw_search_prepare (search))
    continue;
  return search;
}

void
gw_search_free (GwSearch *search)
{
  gw_route_clear (&search->route);
  gw_side_clear (&search->trace.sides[GW_FORWARD]);
  gw_side_clear (&search->trace.sides[GW_BACKWARD]);
  gw_moves_clear (&search->trace.moves);
  gw_grid_unref (search->trace.grid);
  g_free (search);
}

static gboolean
is_two_sided (const GwSearch *search)
{
  return search->trace.n_sides == 2;
}

void
gw_search_begin (GwSearch *search, GwPoint start, GwPoint end)
{
  static int n_queries;

  g_return_if_fail (gw_grid_get (search->trace.grid, start) != GW_WALL);
  g_return_if_fail (gw_grid_get (search->trace.grid, end) != GW_WALL);

  search->trace.serial = (guint) g_atomic_int_add (&n_queries, 1) + 1;
  gw_side_begin (&search->trace.sides[GW_FORWARD], start, end);
  if (is_two_sided (search))
    gw_side_begin (&search->trace.sides[GW_BACKWARD], end, start);
  search->meeting = (GwMeeting){ .most_waiting = 2 };
  search->outcome = GW_SEARCHING;
  gw_route_clear (&search->route);
  search->route_outcome = GW_SEARCHING;
}

GwOutcome
gw_search_advance (GwSearch *search, guint max_steps)
{
  if (search->outcome != GW_SEARCHING || max_steps == 0)
    return search->outcome;

  if (is_two_sided (search))
    search->outcome = gw_meeting_advance (&search->meeting, &search->trace, max_steps);
  else
    search->outcome = gw_side_advance (&search->trace.sides[GW_FORWARD], max_steps);
  return search->outcome;
}

GwOutcome
gw_search_finish (GwSearch *search)
{
  while (gw_search_advance (search, G_MAXUINT) == GW_SEARCHING)
    continue;
  return search->outcome;
}

const GwTrace *
gw_search_get_trace (const GwSearch *search)
{
  return &search->trace;
}

guint
gw_search_get_largest_frontier (const GwSearch *search)
{
  return is_two_sided (search) ? search->meeting.most_waiting
                               : search->trace.sides[GW_FORWARD].most_waiting;
}

guint64
gw_search_get_scanned (const GwSearch *search)
{
  return search->trace.sides[GW_FORWARD].n_scanned;
}

static void
begin_route (GwSearch *search)
{
  const GwSide *sides = search->trace.sides;
  gboolean met = is_two_sided (search);

  gw_route_init (&search->route, met ? search->meeting.cell : sides[GW_FORWARD].target,
                 &sides[GW_FORWARD], sides[GW_FORWARD].n_steps, G_MAXUINT,
                 met ? &sides[GW_BACKWARD] : NULL);
}

GwOutcome
gw_search_trace_back (GwSearch *search)
{
  const GwTrace *trace = &search->trace;
  GwRoute *route = &search->route;

  g_return_val_if_fail (search->outcome == GW_FOUND, GW_NO_PATH);

  if (search->route_outcome != GW_SEARCHING)
    return search->route_outcome;
  if (route->walks[0].side == NULL)
    begin_route (search);
  search->route_outcome = gw_route_work (route);

  /* A route that is not the shortest can have one jump cross another. */
  if (search->route_outcome == GW_FOUND && trace->rules.algorithm->jumps
      && gw_rules_overestimate (&trace->rules))
  {
    gw_path_cut_loops (route->path, trace->grid);
    route->cost = gw_path_cost (route->path, trace->grid);
  }
  return search->route_outcome;
}

GwPath *
gw_search_build_path (GwSearch *search)
{
  while (gw_search_trace_back (search) == GW_SEARCHING)
    continue;
  return search->route_outcome == GW_FOUND ? gw_path_ref (search->route.path) : NULL;
}

GwCost
gw_search_get_path_cost (const GwSearch *search)
{
  return search->route.cost;
}
