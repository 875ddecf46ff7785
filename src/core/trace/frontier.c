#include "core/trace/frontier.h"

#include "core/trace/backend.h"

GwFrontier *
gw_frontier_new (const GwTrace *trace, GwSideId side, guint step)
{
  GwFrontier *frontier = g_new (GwFrontier, 1);

  *frontier = (GwFrontier){ trace, side, step, gw_trace_count_waiting (trace, side, step),
                            g_array_new (FALSE, FALSE, sizeof (GwIndex)) };
  trace->backend->fill_frontier (frontier);
  return frontier;
}

void
gw_frontier_free (GwFrontier *frontier)
{
  g_array_unref (frontier->listed);
  g_free (frontier);
}

guint
gw_frontier_get_length (const GwFrontier *frontier)
{
  return frontier->length;
}

guint
gw_frontier_read_on (GwFrontier *frontier, guint effort)
{
  if (frontier->list_more == NULL)
    return frontier->length;

  for (; effort > 0 && frontier->listed->len < frontier->length; effort--)
    frontier->list_more (frontier);
  return frontier->listed->len;
}

static GwIndex
index_at (GwFrontier *frontier, guint position)
{
  if (frontier->get != NULL)
    return frontier->get (frontier, position);

  while (frontier->listed->len <= position)
    frontier->list_more (frontier);
  return g_array_index (frontier->listed, GwIndex, position);
}

GwPoint
gw_frontier_get (GwFrontier *frontier, guint position)
{
  g_return_val_if_fail (position < frontier->length, GW_NOWHERE);

  return gw_grid_point (frontier->trace->grid, index_at (frontier, position));
}

gboolean
gw_frontier_find (GwFrontier *frontier, GwPoint cell, guint limit, guint *position)
{
  const GwTrace *trace = frontier->trace;

  if (gw_trace_cell_at (trace, frontier->side, cell, frontier->step).state != GW_CELL_WAITING)
    return FALSE;

  for (*position = 0; *position < MIN (limit, frontier->length); ++*position)
    if (index_at (frontier, *position) == gw_grid_index (trace->grid, cell))
      return TRUE;
  return FALSE;
}
