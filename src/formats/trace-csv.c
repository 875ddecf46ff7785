#include "formats/trace-csv.h"

#include "core/error.h"
#include "formats/writer.h"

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
write_row (GwWriter *writer, guint step, const GwVisit *visit)
{
  const GwCost costs[] = { visit->g, visit->h, visit->f };

  gw_write_number (writer, step);
  write_cell (writer, visit->cell);
  for (gsize i = 0; i < G_N_ELEMENTS (costs); i++)
  {
    gw_write_char (writer, ',');
    gw_write_cost (writer, costs[i]);
  }
  write_cell (writer, visit->parent);
  gw_write_char (writer, '\n');
}

/* Whether the search's own g differs from the cost of the route. */
static gboolean
counts_moves_only (const GwTrace *trace)
{
  const GwRules *rules = gw_trace_get_rules (trace);

  return rules->algorithm->promise == GW_PROMISE_FEWEST_MOVES
         && (rules->diagonals != GW_DIAGONALS_NEVER || gw_trace_get_grid (trace)->n_terrain > 0);
}

/* A parent is expanded before its children, so its cost is in @costs by now. */
static void
replace_moves_with_cost (GwVisit *visit, const GwGrid *grid, GwCost *costs)
{
  GwCost cost = 0;

  if (gw_point_is_somewhere (visit->parent))
    cost = costs[gw_grid_index (grid, visit->parent)]
           + gw_move_cost (grid, visit->parent, visit->cell);
  costs[gw_grid_index (grid, visit->cell)] = cost;
  visit->g = visit->f = cost;
}

gboolean
gw_trace_write_csv (const GwTrace *trace, GOutputStream *stream, GFileProgressCallback progress,
                    gpointer progress_data, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (gw_trace_get_n_sides (trace) == 1, FALSE);

  const GwGrid *grid = gw_trace_get_grid (trace);
  guint n_steps = gw_trace_get_steps (trace);
  g_autoptr (GwWriter) writer = gw_writer_new (stream, cancellable);
  g_autofree GwCost *costs = NULL;

  if (counts_moves_only (trace))
  {
    costs = g_try_new0 (GwCost, gw_grid_n_indices (grid));
    if (costs == NULL)
    {
      gw_set_memory_error (error);
      return FALSE;
    }
  }
  gw_write_text (writer, "step,x,y,g,h,f,parent_x,parent_y\n");
  for (guint step = 1; step <= n_steps && !gw_writer_has_failed (writer); step++)
  {
    GwVisit visit = gw_trace_cell_at (trace, GW_FORWARD, gw_trace_get_expanded (trace, step), step);

    if (costs != NULL)
      replace_moves_with_cost (&visit, grid, costs);
    write_row (writer, step, &visit);
    if (progress != NULL && step % STEPS_PER_REPORT == 0)
      progress (step, n_steps, progress_data);
  }
  return gw_writer_finish (writer, error);
}
