#include "core/trace/log.h"

#include "base/error.h"
#include "base/memory.h"
#include "core/trace/backend.h"
#include "core/trace/precedence.h"

/* An Event.fate is this or a GwFate. */
#define EXPANDED G_MAXUINT8

/* A cell was expanded, or was tried as a neighbour. The events that change a cell's state are
 * chained from the latest back. */
typedef struct
{
  GwCost g; /* that the cell had, or was offered */
  guint32 step;
  guint32 previous; /* 0 ends the chain */
  gint16 x, y;
  guint8 fate, direction;
} Event;

typedef struct
{
  guint32 first_event; /* the expansion. The neighbours follow it */
  guint32 n_waiting[2];
} Step;

struct GwTraceLog
{
  GwTrace trace;
  GArray *events;     /* the first is unused */
  GArray *steps;      /* from step 0, whose events are each side's first cells joining */
  guint32 *latest[2]; /* for each side and cell, the head of its chain */
};

#define LOG(trace) ((const GwTraceLog *) (trace))
#define EVENT(trace, number) (&g_array_index (LOG (trace)->events, Event, number))
#define STEP(trace, number) (&g_array_index (LOG (trace)->steps, Step, number))

static GwPoint
get_cell (const Event *event)
{
  return (GwPoint){ event->x, event->y };
}

/* The last event that changed @cell by @step, or NULL if it was unseen. */
static const Event *
find_event (const GwTrace *trace, GwSideId side, GwIndex cell, guint step)
{
  guint number = LOG (trace)->latest[side][cell];

  while (number != 0 && EVENT (trace, number)->step > step)
    number = EVENT (trace, number)->previous;
  return number != 0 ? EVENT (trace, number) : NULL;
}

static const Event *
get_previous (const GwTrace *trace, const Event *event)
{
  return event->previous != 0 ? EVENT (trace, event->previous) : NULL;
}

static GwCellState
get_state_after (const Event *event)
{
  if (event == NULL)
    return GW_CELL_UNSEEN;
  return event->fate == EXPANDED ? GW_CELL_VISITED : GW_CELL_WAITING;
}

static guint
get_steps (const GwTrace *trace)
{
  return LOG (trace)->steps->len - 1;
}

static GwPoint
get_expanded (const GwTrace *trace, guint step)
{
  return get_cell (EVENT (trace, STEP (trace, step)->first_event));
}

static guint
count_waiting (const GwTrace *trace, GwSideId side, guint step)
{
  return STEP (trace, step)->n_waiting[side];
}

/* One past the last event of @step. */
static guint
find_end_of_step (const GwTrace *trace, guint step)
{
  return step < get_steps (trace) ? STEP (trace, step + 1)->first_event : LOG (trace)->events->len;
}

static void
fill_visit (const GwTrace *trace, GwSideId side, guint step, GwVisit *visit)
{
  const Event *event = find_event (trace, side, gw_grid_index (trace->grid, visit->cell), step);

  visit->state = get_state_after (event);
  visit->g = event != NULL ? event->g : 0;
  visit->expanded_step = visit->state == GW_CELL_VISITED ? event->step : 0;
  for (; event != NULL; event = get_previous (trace, event))
  {
    visit->reached_step = event->step;
    if (visit->queued_step == 0 && event->step > 0 && gw_fate_is_accepted (event->fate))
    {
      visit->queued_step = event->step;
      visit->parent = get_expanded (trace, event->step);
    }
  }
}

static void
fill_step (const GwTrace *trace, guint number, GwStep *step)
{
  for (guint i = STEP (trace, number)->first_event + 1; i < find_end_of_step (trace, number); i++)
  {
    const Event *event = EVENT (trace, i);
    GwVisit before = gw_trace_cell_at (trace, step->side, get_cell (event), number - 1);

    step->neighbours[step->n_neighbours++] =
        (GwNeighbour){ event->direction, event->fate, get_cell (event), event->g,
                       gw_fate_arrives (event->fate) ? before.g : 0 };
  }
}

/* Each parent is taken as it was when it made its offer. The walk then only goes back in time, so
 * it ends even if a later offer has made a cycle of the parents. */
static GwPath *
route_to (const GwTrace *trace, GwSideId side, GwPoint cell, guint step, guint max_cells)
{
  g_autoptr (GArray) backwards = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  GwVisit visit = gw_trace_cell_at (trace, side, cell, step);
  GwPath *path;

  g_array_append_val (backwards, cell);
  while (gw_point_is_somewhere (visit.parent) && backwards->len < max_cells)
  {
    GwPoint heading = gw_point_heading (cell, visit.parent);

    cell = (GwPoint){ cell.x + heading.x, cell.y + heading.y };
    g_array_append_val (backwards, cell);
    if (gw_point_equal (cell, visit.parent))
      visit = gw_trace_cell_at (trace, side, cell, visit.queued_step - 1);
  }

  path = gw_path_try_new (backwards->len);
  for (guint i = 0; path != NULL && i < path->n_cells; i++)
    gw_path_set (path, i, g_array_index (backwards, GwPoint, path->n_cells - 1 - i));
  return path;
}

static int
compare_visits (gconstpointer a, gconstpointer b, gpointer rules)
{
  return gw_rules_compare_cells (rules, a, b).a_goes_first ? -1 : 1;
}

/* Waiting cells are mostly recent, so the events are read from the latest back. */
static void
fill_frontier (GwFrontier *frontier)
{
  const GwTrace *trace = frontier->trace;
  g_autoptr (GArray) visits = g_array_sized_new (FALSE, FALSE, sizeof (GwVisit), frontier->length);

  for (guint i = find_end_of_step (trace, frontier->step) - 1; visits->len < frontier->length; i--)
  {
    const Event *event = EVENT (trace, i);
    GwIndex cell = gw_grid_index (trace->grid, get_cell (event));

    if (gw_fate_is_accepted (event->fate)
        && find_event (trace, frontier->side, cell, frontier->step) == event)
    {
      GwVisit visit = gw_trace_cell_at (trace, frontier->side, get_cell (event), frontier->step);

      g_array_append_val (visits, visit);
    }
  }

  g_array_sort_with_data (visits, compare_visits, (gpointer) &trace->rules);
  g_array_set_size (frontier->listed, visits->len);
  for (guint i = 0; i < visits->len; i++)
    g_array_index (frontier->listed, GwIndex, i) =
        gw_grid_index (trace->grid, g_array_index (visits, GwVisit, i).cell);
}

static guint32
get_distance (const GwTrace *trace, const Event *event)
{
  return gw_sample_distance (
      event->g, gw_rules_count_moves (&trace->rules) ? trace->rules.costs.unit : GW_COST_STRAIGHT);
}

static void
sample (const GwTrace *trace, GwSideId side, guint step, const GwIndex *cells, gsize n_cells,
        GwSample *samples)
{
  for (gsize i = 0; i < n_cells; i++)
  {
    const Event *event = find_event (trace, side, cells[i], step);
    GwCellState state = get_state_after (event);

    samples[i] = (GwSample){ state, state == GW_CELL_VISITED ? get_distance (trace, event) : 0 };
  }
}

static void
read_cell_times (const GwTrace *trace, GwSideId side, const GwIndex *cells, gsize n_cells,
                 GwCellTimes *times)
{
  for (gsize i = 0; i < n_cells; i++)
  {
    times[i] = (GwCellTimes){ GW_NEVER, GW_NEVER };
    for (const Event *event = find_event (trace, side, cells[i], G_MAXUINT); event != NULL;
         event = get_previous (trace, event))
    {
      times[i].joins = event->step;
      if (event->fate == EXPANDED)
        times[i] = (GwCellTimes){ event->step, event->step, get_distance (trace, event) };
    }
  }
}

static GwStepTimes
get_step_times (const GwTrace *trace, GwSideId side, guint step)
{
  return (GwStepTimes){ step, step };
}

static const GwTraceBackend backend = {
  .get_steps = get_steps,
  .get_expanded = get_expanded,
  .count_waiting = count_waiting,
  .route_to = route_to,
  .fill_visit = fill_visit,
  .fill_step = fill_step,
  .fill_frontier = fill_frontier,
  .sample = sample,
  .read_cell_times = read_cell_times,
  .get_step_times = get_step_times,
};

/* Adds to the last step. */
static void
add_event (GwTraceLog *log, GwSideId side, GwPoint cell, guint8 fate, guint8 direction, GwCost g)
{
  const GwTrace *trace = &log->trace;
  guint step = get_steps (trace);
  Event event = { g, step, 0, (gint16) cell.x, (gint16) cell.y, fate, direction };

  if (fate == EXPANDED || gw_fate_is_accepted (fate))
  {
    GwIndex index = gw_grid_index (trace->grid, cell);
    GwCellState before = get_state_after (find_event (trace, side, index, step));

    STEP (trace, step)->n_waiting[side] += (fate != EXPANDED) - (before == GW_CELL_WAITING);
    event.previous = log->latest[side][index];
    log->latest[side][index] = log->events->len;
  }
  g_array_append_val (log->events, event);
}

static GwSideId
begin_step (GwTraceLog *log, GwPoint cell, guint8 fate)
{
  guint last = get_steps (&log->trace);
  GwSideId side = gw_trace_get_side (&log->trace, last + 1);
  Step step = *STEP (log, last);

  step.first_event = log->events->len;
  g_array_append_val (log->steps, step);
  add_event (log, side, cell, fate, 0, gw_trace_cell_at (&log->trace, side, cell, last).g);
  return side;
}

void
gw_trace_log_add_step (GwTraceLog *log, GwPoint cell, const GwNeighbour *neighbours,
                       guint n_neighbours)
{
  g_return_if_fail (gw_grid_contains (log->trace.grid, cell) && n_neighbours <= GW_N_DIRECTIONS);

  GwSideId side = begin_step (log, cell, EXPANDED);

  for (guint i = 0; i < n_neighbours; i++)
    add_event (log, side, neighbours[i].cell, neighbours[i].fate, neighbours[i].direction,
               neighbours[i].offered_g);
}

void
gw_trace_log_add_repeat (GwTraceLog *log, GwPoint cell)
{
  g_return_if_fail (gw_grid_contains (log->trace.grid, cell));

  begin_step (log, cell, GW_FATE_VISITED);
}

GwTraceLog *
gw_trace_log_new (GwGrid *grid, const GwRules *rules, const GwMarkers *starts,
                  const GwMarkers *ends, GError **error)
{
  g_autoptr (GwTraceLog) log = g_new0 (GwTraceLog, 1);

  gw_trace_init (&log->trace, &backend, grid, rules);
  gw_trace_begin (&log->trace, starts, ends);
  log->events = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Event)), 1);
  log->steps = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Step)), 1);
  for (GwSideId side = 0; side < log->trace.n_sides; side++)
  {
    log->latest[side] = gw_try_alloc_cells (gw_grid_n_indices (grid), sizeof (guint32));
    if (log->latest[side] == NULL)
      return gw_fail_memory_null (error);
    for (guint i = 0; i < log->trace.origins[side].count; i++)
      add_event (log, side, log->trace.origins[side].cells[i], GW_FATE_JOINS, 0, 0);
  }
  return g_steal_pointer (&log);
}

void
gw_trace_log_free (GwTraceLog *log)
{
  g_free (log->latest[GW_FORWARD]);
  g_free (log->latest[GW_BACKWARD]);
  g_array_unref (log->steps);
  g_array_unref (log->events);
  gw_grid_unref (log->trace.grid);
  g_free (log);
}

const GwTrace *
gw_trace_log_get_trace (const GwTraceLog *log)
{
  return &log->trace;
}
