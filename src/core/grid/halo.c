/* If the nearest wall in a column is d rows away, it blocks a run of this row whose width depends
 * only on d. So two passes over the columns find each d, and two along each row join the runs. */
#include "core/grid/halo.h"

#include <math.h>

#include "base/error.h"
#include "base/memory.h"
#include "core/grid/scale.h"

/* No two cells are further apart than this. */
#define MAX_RADIUS (GW_MAX_SIDE + (GW_MAX_SIDE >> 1))

#define SLICE_CELLS (1024 * 1024)

typedef struct
{
  const GwGrid *grid;
  int reach; /* in rows. A wall that is further away counts as one row further */

  /* By d: how many cells are blocked in each direction, counting the column's own. */
  gint16 runs[MAX_RADIUS + 2];
  gint16 distances[GW_MAX_SIDE]; /* by column, to the last wall that the pass has met */
} Pass;

static void
begin_pass (Pass *pass)
{
  for (int x = 0; x < pass->grid->width; x++)
    pass->distances[x] = (gint16) (pass->reach + 1);
}

static void
pass_row (Pass *pass, int y)
{
  const guint8 *restrict cells = gw_grid_row (pass->grid, y);
  gint16 *restrict distances = pass->distances;
  const gint16 reach = (gint16) pass->reach;

  for (int x = 0, width = pass->grid->width; x < width; x++)
    distances[x] = (gint16) ((MIN (distances[x], reach) + 1) * (cells[x] != GW_WALL));
}

static void
block_row (const Pass *pass, const gint16 *above, int y, GwGrid *blocked)
{
  const guint8 *cells = gw_grid_row (pass->grid, y);
  const int width = pass->grid->width;
  gint16 runs[GW_MAX_SIDE];
  guint8 row[GW_MAX_SIDE];

  g_assert (width > 0);
  for (int x = 0, end = 0; x < width; x++)
  {
    runs[x] = pass->runs[MIN (above[x], pass->distances[x])];
    end = MAX (end, x + runs[x]);
    row[x] = cells[x] * (end <= x);
  }
  for (int x = width - 1, end = x; x >= 0; x--)
  {
    end = MIN (end, x - runs[x]);
    row[x] *= end >= x;
  }
  gw_grid_set_row (blocked, y, row);
}

/* A slice also reads the rows within reach of it, so it grows with the radius to keep their share
 * small. */
static gboolean
block_slice (GwHalo *halo, const GwGrid *grid, GError **error)
{
  Pass pass = { grid, (int) sqrt (halo->squared_radius) };
  int top = halo->first_stale;
  int bottom = MIN (top + MAX (SLICE_CELLS / grid->width, pass.reach), halo->end_stale);
  gsize width = (gsize) grid->width;
  g_autofree gint16 *above = gw_try_alloc_cells (width * (gsize) (bottom - top), sizeof *above);

  if (above == NULL)
    return gw_fail_memory (error);
  for (int d = 0; d <= pass.reach; d++)
    pass.runs[d] = (gint16) (sqrt (halo->squared_radius - (guint) (d * d)) + 1);

  begin_pass (&pass);
  for (int y = MAX (top - pass.reach, 0); y < bottom; y++)
  {
    pass_row (&pass, y);
    if (y >= top)
      memcpy (above + width * (gsize) (y - top), pass.distances, width * sizeof *above);
  }
  begin_pass (&pass);
  for (int y = MIN (bottom + pass.reach, grid->height) - 1; y >= top; y--)
  {
    pass_row (&pass, y);
    if (y < bottom)
      block_row (&pass, above + width * (gsize) (y - top), y, halo->grid);
  }
  halo->first_stale = bottom;
  return TRUE;
}

static void
add_stale_rows (GwHalo *halo, int first, int end)
{
  if (!gw_halo_is_whole (halo))
  {
    first = MIN (first, halo->first_stale);
    end = MAX (end, halo->end_stale);
  }
  halo->first_stale = MAX (first, 0);
  halo->end_stale = MIN (end, halo->grid->height);
}

static void
notice_edits (GwHalo *halo, const GwGrid *grid)
{
  int reach = (int) sqrt (halo->squared_radius);
  int first = 0, last = grid->height - 1;

  while (first <= last && halo->source_versions[first] == grid->row_versions[first])
    first++;
  while (first <= last && halo->source_versions[last] == grid->row_versions[last])
    last--;
  if (first <= last)
    add_stale_rows (halo, first - reach, last + reach + 1);
  memcpy (halo->source_versions, grid->row_versions, grid->height * sizeof (guint64));
}

static gboolean
follow_grid (GwHalo *halo, const GwGrid *grid, guint squared_radius, GError **error)
{
  if (halo->grid == NULL)
  {
    halo->grid = gw_grid_new (grid->width, grid->height, error);
    halo->source_versions = g_new0 (guint64, grid->height);
  }
  if (halo->grid == NULL)
    return FALSE;

  if (halo->squared_radius != squared_radius)
    add_stale_rows (halo, 0, grid->height);
  halo->squared_radius = squared_radius;
  notice_edits (halo, grid);
  return gw_halo_is_whole (halo)
         || (gw_grid_make_writable (&halo->grid, error) && block_slice (halo, grid, error));
}

gboolean
gw_halo_update (GwHalo *halo, const GwGrid *grid, double radius, GError **error)
{
  guint squared_radius = (guint) pow (MIN (radius + GW_LENGTH_TOLERANCE, MAX_RADIUS), 2);

  if (halo->grid != NULL
      && (squared_radius == 0 || halo->grid->width != grid->width
          || halo->grid->height != grid->height))
    gw_halo_clear (halo);
  if (squared_radius == 0 || follow_grid (halo, grid, squared_radius, error))
    return TRUE;
  gw_halo_clear (halo);
  return FALSE;
}

void
gw_halo_clear (GwHalo *halo)
{
  g_clear_pointer (&halo->grid, gw_grid_unref);
  g_free (halo->source_versions);
  *halo = (GwHalo){ 0 };
}
