#include "formats/writers/trace-csv.h"

#include "base/error.h"
#include "core/trace/frontier.h"
#include "formats/io/writer.h"

#define STEPS_PER_REPORT 65536

static void
write_cell (GwWriter *writer, GwPoint cell)
{
  if (!gw_point_is_somewhere (cell))
  {
    gw_write_text (writer, ",,");
    return;
  }
  gw_write_char (writer, ',');
  gw_write_number (writer, (guint) cell.x);
  gw_write_char (writer, ',');
  gw_write_number (writer, (guint) cell.y);
}

static void
write_visit (GwWriter *writer, guint step, const GwVisit *visit, GwCost unit)
{
  const GwCost costs[] = { visit->g, visit->h, visit->f };

  gw_write_number (writer, step);
  write_cell (writer, visit->cell);
  for (gsize i = 0; i < G_N_ELEMENTS (costs); i++)
  {
    gw_write_char (writer, ',');
    gw_write_cost (writer, costs[i], unit);
  }
  write_cell (writer, visit->parent);
}

static void
write_frontier (GwWriter *writer, const GwTrace *trace, GwSideId side, guint step)
{
  g_autoptr (GwFrontier) frontier = gw_frontier_new (trace, side, step);
  guint length = gw_frontier_get_length (frontier);

  gw_write_text (writer, ",\"");
  for (guint i = 0; i < length; i++)
  {
    GwPoint cell = gw_frontier_get (frontier, i);

    gw_write_text (writer, i == 0 ? "(" : " (");
    gw_write_number (writer, (guint) cell.x);
    gw_write_char (writer, ',');
    gw_write_number (writer, (guint) cell.y);
    gw_write_char (writer, ')');
  }
  gw_write_char (writer, '"');
}

/* Whether the search's own g differs from the cost of the route. */
static gboolean
counts_moves_only (const GwTrace *trace)
{
  const GwRules *rules = gw_trace_get_rules (trace);

  return gw_rules_count_moves (rules)
         && (rules->diagonals != GW_DIAGONALS_NEVER || gw_trace_get_grid (trace)->n_terrain > 0
             || rules->costs.straight != rules->costs.unit);
}

/* A parent is expanded before its children, so its cost is in @costs by now. The backward side
 * walks against the route, and so pays for the cell that it leaves. */
static void
replace_moves_with_cost (GwVisit *visit, GwSideId side, const GwTrace *trace, GwCost *costs)
{
  const GwGrid *grid = gw_trace_get_grid (trace);
  const GwMoveCosts *moves = &gw_trace_get_rules (trace)->costs;
  GwCost cost = 0;

  if (gw_point_is_somewhere (visit->parent))
    cost = costs[gw_grid_index (grid, visit->parent)]
           + (!gw_trace_walks_backward (trace, side)
                  ? gw_move_cost (grid, moves, visit->parent, visit->cell)
                  : gw_move_cost (grid, moves, visit->cell, visit->parent));
  costs[gw_grid_index (grid, visit->cell)] = cost;
  visit->g = visit->f = cost;
}

/* @costs has a grid's worth for each side, or is NULL if the search's own g is the cost. */
static void
write_step (GwWriter *writer, const GwTrace *trace, guint step, GwCost *costs,
            gboolean with_frontier)
{
  const GwGrid *grid = gw_trace_get_grid (trace);
  GwSideId side = gw_trace_get_side (trace, step);
  GwVisit visit = gw_trace_cell_at (trace, side, gw_trace_get_expanded (trace, step), step);

  if (costs != NULL)
    replace_moves_with_cost (&visit, side, trace, costs + side * gw_grid_n_indices (grid));
  write_visit (writer, step, &visit, gw_trace_get_rules (trace)->costs.unit);
  if (gw_trace_get_n_sides (trace) > 1)
    gw_write_text (writer, side == GW_FORWARD ? ",forward" : ",backward");
  if (with_frontier)
    write_frontier (writer, trace, side, step);
  gw_write_char (writer, '\n');
}

gboolean
gw_trace_write_csv (const GwTrace *trace, gboolean with_frontier, GOutputStream *stream,
                    const GwJob *job, GError **error)
{
  guint n_steps = gw_trace_get_steps (trace), n_sides = gw_trace_get_n_sides (trace);
  g_autoptr (GwWriter) writer = gw_writer_new (stream, job);
  g_autofree GwCost *costs = NULL;

  if (counts_moves_only (trace))
  {
    costs = g_try_new0 (GwCost, n_sides * gw_grid_n_indices (gw_trace_get_grid (trace)));
    if (costs == NULL)
      return gw_fail_memory (error);
  }
  gw_write_text (writer, "step,x,y,g,h,f,parent_x,parent_y");
  gw_write_text (writer, n_sides > 1 ? ",side" : "");
  gw_write_text (writer, with_frontier ? ",frontier\n" : "\n");
  for (guint step = 1; step <= n_steps; step++)
  {
    write_step (writer, trace, step, costs, with_frontier);
    if ((with_frontier || step % STEPS_PER_REPORT == 0)
        && !gw_writer_report (writer, step, n_steps))
      break;
  }
  return gw_writer_finish (writer, error);
}
