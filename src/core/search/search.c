#include "core/search/search.h"

#include "base/error.h"
#include "base/memory.h"
#include "core/search/meeting.h"
#include "core/search/route.h"

struct GwSearch
{
  GwPackedTrace packed;
  GwMeeting meeting;
  GwRoute route;
  GwOutcome route_outcome;
  GwOutcome outcome;
  guint8 *owners; /* of a flood. They take memory only if it has several markers */
};

static gboolean
allocate (GwPackedTrace *packed)
{
  const GwTrace *trace = &packed->trace;

  if (!gw_moves_init (&packed->moves, trace->grid, &trace->rules))
    return FALSE;
  for (guint side = 0; side < trace->n_sides; side++)
    if (!gw_side_init (&packed->sides[side], trace->grid, &trace->rules, &packed->moves))
      return FALSE;
  for (GwSideId side = 0; side < trace->n_sides; side++)
    packed->sides[side].backward = gw_trace_walks_backward (trace, side);
  return TRUE;
}

GwSearch *
gw_search_new_unprepared (GwGrid *grid, const GwRules *rules, GError **error)
{
  g_autoptr (GwSearch) search = NULL;

  if (!gw_rules_check (rules, grid, error))
    return NULL;

  search = g_new0 (GwSearch, 1);
  gw_trace_init (&search->packed.trace, &gw_packed_trace_backend, grid, rules);
  search->outcome = GW_NO_PATH;
  if (gw_rules_flood (rules))
    search->owners = gw_try_alloc_cells (gw_grid_n_indices (grid), 1);
  if (!allocate (&search->packed) || (gw_rules_flood (rules) && search->owners == NULL))
    return gw_fail_memory_null (error);
  return g_steal_pointer (&search);
}

gboolean
gw_search_prepare (GwSearch *search)
{
  GwPackedTrace *packed = &search->packed;
  const GwSearchFuncs *funcs = packed->trace.rules.algorithm->funcs;

  for (guint side = 0; funcs->prepare != NULL && side < packed->trace.n_sides; side++)
    if (funcs->prepare (&packed->sides[side]))
      return TRUE;
  return gw_moves_fill_slice (&packed->moves, packed->trace.grid, packed->trace.rules.diagonals);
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
  gw_side_clear (&search->packed.sides[GW_FORWARD]);
  gw_side_clear (&search->packed.sides[GW_BACKWARD]);
  gw_moves_clear (&search->packed.moves);
  gw_grid_unref (search->packed.trace.grid);
  g_free (search->owners);
  g_free (search);
}

static gboolean
is_two_sided (const GwSearch *search)
{
  return search->packed.trace.n_sides == 2;
}

void
gw_search_begin (GwSearch *search, const GwMarkers *starts, const GwMarkers *ends)
{
  GwTrace *trace = &search->packed.trace;

  gw_trace_begin (trace, starts, ends);
  trace->owners = trace->origins[GW_FORWARD].count > 1 ? search->owners : NULL;
  for (GwSideId side = 0; side < trace->n_sides; side++)
    gw_side_begin (&search->packed.sides[side], gw_trace_get_origins (trace, side),
                   gw_trace_get_targets (trace, side));
  for (guint i = 0; trace->owners != NULL && i < trace->origins[GW_FORWARD].count; i++)
    trace->owners[gw_side_get_origin (search->packed.sides, i)] = (guint8) i;

  search->meeting = (GwMeeting){ .most_waiting = 2 };
  search->outcome = GW_SEARCHING;
  gw_route_clear (&search->route);
  search->route_outcome = GW_SEARCHING;
}

/* A cell belongs to the same marker as its parent, which was expanded before it. */
static void
inherit_owners (const GwSide *side, guint8 *owners, guint first_step)
{
  for (guint step = first_step; step <= side->n_steps; step++)
  {
    GwIndex cell = gw_side_get_expanded (side, step);
    GwIndex parent = gw_side_offer_at (side, cell, side->n_steps).parent;

    if (parent != 0)
      owners[cell] = owners[parent];
  }
}

GwOutcome
gw_search_advance (GwSearch *search, guint max_steps)
{
  GwSide *side = &search->packed.sides[GW_FORWARD];
  guint next_step = side->n_steps + 1;

  if (search->outcome != GW_SEARCHING || max_steps == 0)
    return search->outcome;

  if (is_two_sided (search))
    search->outcome = gw_meeting_advance (&search->meeting, &search->packed, max_steps);
  else if (side->stops_at_offer)
    search->outcome = gw_side_advance_to_offer (side, max_steps);
  else
    search->outcome = gw_side_advance (side, max_steps);
  if (search->packed.trace.owners != NULL)
    inherit_owners (side, search->owners, next_step);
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
  return &search->packed.trace;
}

guint
gw_search_get_largest_frontier (const GwSearch *search)
{
  return is_two_sided (search) ? search->meeting.most_waiting
                               : search->packed.sides[GW_FORWARD].most_waiting;
}

guint64
gw_search_get_scanned (const GwSearch *search)
{
  return search->packed.sides[GW_FORWARD].n_scanned;
}

static void
begin_route (GwSearch *search)
{
  const GwSide *sides = search->packed.sides;
  gboolean met = is_two_sided (search);
  GwIndex end = sides->offered_target != 0 ? sides->offered_target
                                           : gw_side_get_expanded (sides, sides->n_steps);

  gw_route_init (&search->route, met ? search->meeting.cell : end, &sides[GW_FORWARD],
                 sides[GW_FORWARD].n_steps, G_MAXUINT, met ? &sides[GW_BACKWARD] : NULL);
}

GwOutcome
gw_search_build_path_slice (GwSearch *search)
{
  const GwTrace *trace = &search->packed.trace;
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
    route->cost = gw_path_cost (route->path, trace->grid, &trace->rules.costs);
  }
  return search->route_outcome;
}

GwPath *
gw_search_build_path (GwSearch *search)
{
  while (gw_search_build_path_slice (search) == GW_SEARCHING)
    continue;
  return search->route_outcome == GW_FOUND ? gw_path_ref (search->route.path) : NULL;
}

GwCost
gw_search_get_path_cost (const GwSearch *search)
{
  return search->route.cost;
}
