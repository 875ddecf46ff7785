#include "core/draw/fill.h"

#include "base/error.h"
#include "base/memory.h"

#define RUNS_PER_REPORT 65536

/* No cell has this value, so even a region of walls stops at the map's edge. */
#define OUTSIDE G_MAXUINT8

typedef struct
{
  GwIndex first, end;
} Run;

typedef struct
{
  guint8 *cells; /* laid out as in the grid */
  guint8 before, after;
  Run *runs; /* that have been filled, but whose neighbours have not been looked at */
  gsize n_runs;
} Fill;

/* Fills each run that has a cell from @first up to @end. */
static void
fill_runs (Fill *fill, GwIndex first, GwIndex end)
{
  guint8 *cells = fill->cells;
  const guint8 before = fill->before;

  for (GwIndex at = first; at < end; at++)
    if (cells[at] == before)
    {
      GwIndex left = at;

      while (cells[left - 1] == before)
        left--;
      while (cells[at] == before)
        at++;
      memset (cells + left, fill->after, at - left);
      fill->runs[fill->n_runs++] = (Run){ left, at };
    }
}

static gboolean
fill_region (Fill *fill, const GwGrid *grid, GwIndex seed, const GwJob *job, GError **error)
{
  memset (fill->cells, OUTSIDE, gw_grid_n_indices (grid));
  for (int y = 0; y < grid->height; y++)
    memcpy (fill->cells + gw_grid_index (grid, (GwPoint){ 0, y }), gw_grid_row (grid, y),
            grid->width);

  fill_runs (fill, seed, seed + 1);
  for (guint done = 1; fill->n_runs > 0; done++)
  {
    Run run = fill->runs[--fill->n_runs];

    if (done % RUNS_PER_REPORT == 0 && !gw_job_report (job, 0, 0, error))
      return FALSE;
    fill_runs (fill, run.first - grid->stride, run.end - grid->stride);
    fill_runs (fill, run.first + grid->stride, run.end + grid->stride);
  }
  return TRUE;
}

GwGrid *
gw_grid_new_filled (GwGrid *grid, GwPoint seed, guint8 value, const GwJob *job, GError **error)
{
  g_autoptr (GwGrid) filled = gw_grid_ref (grid);

  if (!gw_grid_contains (grid, seed) || gw_grid_get (grid, seed) == value)
    return g_steal_pointer (&filled);

  /* Two runs have a cell between them, so there are at most half as many as cells. */
  g_autofree guint8 *cells = gw_try_alloc_cells (gw_grid_n_indices (grid), 1);
  g_autofree Run *runs = gw_try_alloc_cells (gw_grid_n_indices (grid) / 2, sizeof (Run));
  Fill fill = { cells, gw_grid_get (grid, seed), value, runs };

  if (cells == NULL || runs == NULL)
    return gw_fail_memory_null (error);
  if (!fill_region (&fill, grid, gw_grid_index (grid, seed), job, error)
      || !gw_grid_make_writable (&filled, error))
    return NULL;
  for (int y = 0; y < grid->height; y++)
    gw_grid_set_row (filled, y, cells + gw_grid_index (grid, (GwPoint){ 0, y }));
  return g_steal_pointer (&filled);
}
