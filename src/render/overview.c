#include "render/overview.h"

#include <string.h>

/* A block's first rows stand for the rest, so that a column's sum of costs fits in a byte. */
#define MAX_SUMMED_ROWS 28

typedef struct
{
  GwStrip strip;
  GwIndex indices[GW_STRIP_BLOCKS];

  /* What it was worked out from. */
  gboolean filled;
  GwPoint place;
  guint64 version;
  guint serial, n_steps;
} Slot;

struct GwOverview
{
  int side;
  int n_across, n_down;
  Slot *slots; /* a strip's place wraps round, so a pan keeps what stays in view */

  /* For each column of a strip's cells, over the rows of a block. */
  guint8 n_open[GW_MAX_SIDE], cost_sums[GW_MAX_SIDE], last_open[GW_MAX_SIDE];
};

GwOverview *
gw_overview_new (void)
{
  return g_new0 (GwOverview, 1);
}

void
gw_overview_free (GwOverview *overview)
{
  g_free (overview->slots);
  g_free (overview);
}

void
gw_overview_prepare (GwOverview *overview, int side, GwBox box)
{
  int n_across = (box.right - 1) / GW_STRIP_BLOCKS - box.left / GW_STRIP_BLOCKS + 1;
  int n_down = box.bottom - box.top;

  if (side == overview->side && n_across <= overview->n_across && n_down <= overview->n_down)
    return;
  /* With one to spare, since the same view can straddle one more. */
  overview->side = side;
  overview->n_across = n_across + 1;
  overview->n_down = n_down + 1;
  g_free (overview->slots);
  overview->slots = g_new0 (Slot, (gsize) overview->n_across * (gsize) overview->n_down);
}

static void
sum_columns (GwOverview *overview, const GwGrid *grid, GwPoint corner, int n_columns, int n_rows)
{
  memset (overview->n_open, 0, (gsize) n_columns);
  memset (overview->cost_sums, 0, (gsize) n_columns);
  memset (overview->last_open, 0, (gsize) n_columns);
  /* Two rows at a time. An odd one out is the map's last, and its partner the border of walls. */
  for (int y = 0; y < n_rows; y += 2)
  {
    const guint8 *restrict upper = gw_grid_row (grid, corner.y + y) + corner.x;
    const guint8 *restrict lower = upper + grid->stride;
    guint8 upper_row = (guint8) y, lower_row = (guint8) (y + 1);

    for (int x = 0; x < n_columns; x++)
    {
      guint8 a = upper[x], b = lower[x], last = overview->last_open[x];

      overview->n_open[x] += (a != GW_WALL) + (b != GW_WALL);
      overview->cost_sums[x] += a + b;
      last = a != GW_WALL ? upper_row : last;
      overview->last_open[x] = b != GW_WALL ? lower_row : last;
    }
  }
}

/* Sums @count blocks of @size, from block @first. Inlined for the commonest widths, where it
 * vectorises. */
G_ALWAYS_INLINE static inline void
sum_blocks (const GwOverview *overview, Slot *restrict slot, int first, int count, GwPoint size,
            guint stride)
{
  int area = size.x * size.y;
  float share = (float) GW_MIX_ALL / (float) area;
  int start = first * overview->side;

  for (int i = 0; i < count; i++)
  {
    int n_open = 0, cost = 0, column = 0, row = 0;

    for (int j = 0; j < size.x; j++)
    {
      int x = start + i * size.x + j;
      int open = overview->n_open[x], last = overview->last_open[x];

      n_open += open;
      cost += overview->cost_sums[x];
      column = open != 0 ? j : column;
      row = open != 0 ? last : row;
    }
    slot->indices[first + i] += (guint) row * stride + (guint) (start + i * size.x + column);
    slot->strip.wall_shares[first + i] = (guint16) (int) ((float) (area - n_open) * share + 0.5F);
    slot->strip.costs[first + i] =
        (guint8) (int) ((float) cost / (float) (n_open + (n_open == 0)) + 0.5F);
  }
}

static void
average_strip (GwOverview *overview, Slot *slot, const GwGrid *grid, GwPoint corner, int n_rows)
{
  int side = overview->side;
  guint stride = (guint) grid->stride;
  int n_columns = MIN (GW_STRIP_BLOCKS * side, grid->width - corner.x);
  int n_whole = n_columns / side;

  for (int i = 0; i < GW_STRIP_BLOCKS; i++)
    slot->indices[i] = gw_grid_index (grid, corner);
  sum_columns (overview, grid, corner, n_columns, n_rows);
  if (side == 2)
    sum_blocks (overview, slot, 0, n_whole, (GwPoint){ 2, n_rows }, stride);
  else if (side == 4)
    sum_blocks (overview, slot, 0, n_whole, (GwPoint){ 4, n_rows }, stride);
  else if (side == 6)
    sum_blocks (overview, slot, 0, n_whole, (GwPoint){ 6, n_rows }, stride);
  else if (side == 8)
    sum_blocks (overview, slot, 0, n_whole, (GwPoint){ 8, n_rows }, stride);
  else
    sum_blocks (overview, slot, 0, n_whole, (GwPoint){ side, n_rows }, stride);
  if (n_columns % side != 0)
    sum_blocks (overview, slot, n_whole, 1, (GwPoint){ n_columns % side, n_rows }, stride);
}

static guint64
hash_versions (const GwGrid *grid, int first_row, int n_rows)
{
  guint64 hash = (guint64) n_rows;

  for (int y = first_row; y < first_row + n_rows; y++)
    hash = (hash ^ hash >> 29 ^ grid->row_versions[y]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash;
}

const GwStrip *
gw_overview_get_strip (GwOverview *overview, const GwScene *scene, GwPoint place)
{
  const GwTrace *trace = scene->trace;
  Slot *slot =
      &overview
           ->slots[place.y % overview->n_down * overview->n_across + place.x % overview->n_across];
  GwPoint corner = { place.x * GW_STRIP_BLOCKS * overview->side, place.y * overview->side };
  int n_rows = MIN (MIN (overview->side, MAX_SUMMED_ROWS), scene->grid->height - corner.y);
  guint64 version = hash_versions (scene->grid, corner.y, n_rows);

  if (!slot->filled || !gw_point_equal (slot->place, place) || slot->version != version)
  {
    average_strip (overview, slot, scene->grid, corner, n_rows);
    slot->filled = TRUE;
    slot->place = place;
    slot->version = version;
    slot->serial = 0;
  }
  if (trace != NULL && (slot->serial != gw_trace_get_serial (trace) || slot->n_steps < scene->step))
  {
    for (guint side = 0; side < gw_trace_get_n_sides (trace); side++)
      gw_trace_read_cell_times (trace, side, slot->indices, GW_STRIP_BLOCKS,
                                slot->strip.times[side]);
    slot->serial = gw_trace_get_serial (trace);
    slot->n_steps = gw_trace_get_steps (trace);
  }
  return &slot->strip;
}
