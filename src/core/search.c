#include "core/search.h"

#include "core/error.h"
#include "core/trace-private.h"

struct GwSearch
{
  GwTrace trace;
  GwOutcome outcome;
};

GwSearch *
gw_search_new (GwGrid *grid, const GwRules *rules, GError **error)
{
  g_autoptr (GwSearch) search = g_new0 (GwSearch, 1);
  GwTrace *trace = &search->trace;

  trace->grid = gw_grid_ref (grid);
  trace->rules = *rules;
  trace->n_sides = 1;
  search->outcome = GW_NO_PATH;
  if (!gw_moves_init (&trace->moves, grid, rules)
      || !gw_side_init (&trace->sides[GW_FORWARD], grid, &trace->rules, &trace->moves))
  {
    gw_set_memory_error (error);
    return NULL;
  }
  return g_steal_pointer (&search);
}

void
gw_search_free (GwSearch *search)
{
  gw_side_clear (&search->trace.sides[GW_FORWARD]);
  gw_moves_clear (&search->trace.moves);
  gw_grid_unref (search->trace.grid);
  g_free (search);
}

void
gw_search_begin (GwSearch *search, GwPoint start, GwPoint end)
{
  g_return_if_fail (gw_grid_get (search->trace.grid, start) != GW_WALL);
  g_return_if_fail (gw_grid_get (search->trace.grid, end) != GW_WALL);

  gw_side_begin (&search->trace.sides[GW_FORWARD], start, end);
  search->outcome = GW_SEARCHING;
}

GwOutcome
gw_search_advance (GwSearch *search, guint max_steps)
{
  if (search->outcome == GW_SEARCHING && max_steps > 0)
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
  return search->trace.sides[GW_FORWARD].most_waiting;
}

GwPath *
gw_search_build_path (const GwSearch *search)
{
  const GwSide *side = &search->trace.sides[GW_FORWARD];

  g_return_val_if_fail (search->outcome == GW_FOUND, NULL);

  return gw_trace_route_to (&search->trace, GW_FORWARD, side->target_point, side->n_steps,
                            G_MAXUINT);
}
