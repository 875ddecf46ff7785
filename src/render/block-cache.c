#include "render/block-cache.h"

#include "render/ramp.h"

/* A block's first rows stand for the rest, so that a large block takes no longer. */
#define MAX_SUMMED_ROWS 28

typedef struct
{
  GwStrip strip;

  /* These say what the strip was worked out from, so that a stale one is noticed. */
  gboolean filled;
  GwPoint place;
  guint64 version;
  guint serial, n_steps;
} Slot;

struct GwBlockCache
{
  int block_side;
  int n_across, n_down;
  Slot *slots; /* indexed by place, wrapping round, so a pan keeps what stays in view */
  /* For each side, the slots' times. Most searches have one side, and leave the other untouched. */
  GwStripTimes *times[2];

  /* These are scratch space, with an entry for each column of cells in one strip. */
  guint8 n_open[GW_MAX_SIDE], last_open[GW_MAX_SIDE];
  guint16 cost_sums[GW_MAX_SIDE];
};

GwBlockCache *
gw_block_cache_new (void)
{
  return g_new0 (GwBlockCache, 1);
}

static void
free_slots (GwBlockCache *cache)
{
  g_free (cache->slots);
  g_free (cache->times[GW_FORWARD]);
  g_free (cache->times[GW_BACKWARD]);
}

void
gw_block_cache_free (GwBlockCache *cache)
{
  free_slots (cache);
  g_free (cache);
}

void
gw_block_cache_prepare (GwBlockCache *cache, int block_side, GwPoint size)
{
  /* There are spare rows and columns, because the view may begin and end within one. */
  int n_across = size.x / GW_STRIP_BLOCKS + 2, n_down = size.y + 2;
  gsize n_slots = (gsize) n_across * (gsize) n_down;

  if (block_side == cache->block_side && n_across <= cache->n_across && n_down <= cache->n_down)
    return;
  cache->block_side = block_side;
  cache->n_across = n_across;
  cache->n_down = n_down;
  free_slots (cache);
  cache->slots = g_new0 (Slot, n_slots);
  for (gsize side = 0; side < G_N_ELEMENTS (cache->times); side++)
    cache->times[side] = g_new (GwStripTimes, n_slots);
}

static void
sum_columns (GwBlockCache *cache, const GwGrid *grid, GwPoint corner, int n_columns, int n_rows)
{
  memset (cache->n_open, 0, (gsize) n_columns);
  memset (cache->cost_sums, 0, (gsize) n_columns * sizeof *cache->cost_sums);
  memset (cache->last_open, 0, (gsize) n_columns);
  /* Rows are read in pairs. Only the map's last row can be left over, and below that lies the
   * grid's border of walls, which adds nothing. */
  for (int y = 0; y < n_rows; y += 2)
  {
    const guint8 *restrict upper = gw_grid_row (grid, corner.y + y) + corner.x;
    const guint8 *restrict lower = upper + grid->stride;
    guint8 upper_row = (guint8) y, lower_row = (guint8) (y + 1);

    for (int x = 0; x < n_columns; x++)
    {
      guint8 a = upper[x], b = lower[x], last = cache->last_open[x];

      cache->n_open[x] += (a != GW_WALL) + (b != GW_WALL);
      cache->cost_sums[x] += a + b;
      last = a != GW_WALL ? upper_row : last;
      cache->last_open[x] = b != GW_WALL ? lower_row : last;
    }
  }
}

/* Sums @count blocks of @size, from block @first. It is inlined so that the compiler can vectorise
 * it for each of the commonest widths. */
G_ALWAYS_INLINE static inline void
sum_blocks (const GwBlockCache *cache, Slot *restrict slot, int first, int count, GwPoint size,
            guint stride)
{
  int area = size.x * size.y;
  float share = (float) GW_MIX_ALL / (float) area;
  int start = first * cache->block_side;

  for (int i = 0; i < count; i++)
  {
    int n_open = 0, cost = 0, column = 0, row = 0;

    for (int j = 0; j < size.x; j++)
    {
      int x = start + i * size.x + j;
      int open = cache->n_open[x], last = cache->last_open[x];

      n_open += open;
      cost += cache->cost_sums[x];
      column = open != 0 ? j : column;
      row = open != 0 ? last : row;
    }
    slot->strip.indices[first + i] += (guint) row * stride + (guint) (start + i * size.x + column);
    slot->strip.wall_shares[first + i] = (guint16) (int) ((float) (area - n_open) * share + 0.5F);
    slot->strip.costs[first + i] =
        (guint8) (int) ((float) cost / (float) (n_open + (n_open == 0)) + 0.5F);
  }
}

static void
average_strip (GwBlockCache *cache, Slot *slot, const GwGrid *grid, GwPoint corner, int n_rows)
{
  int block_side = cache->block_side;
  guint stride = (guint) grid->stride;
  int n_columns = MIN (GW_STRIP_BLOCKS * block_side, grid->width - corner.x);
  int n_whole = n_columns / block_side;

  for (int i = 0; i < GW_STRIP_BLOCKS; i++)
    slot->strip.indices[i] = gw_grid_index (grid, corner);
  sum_columns (cache, grid, corner, n_columns, n_rows);
  if (block_side == 2)
    sum_blocks (cache, slot, 0, n_whole, (GwPoint){ 2, n_rows }, stride);
  else if (block_side == 4)
    sum_blocks (cache, slot, 0, n_whole, (GwPoint){ 4, n_rows }, stride);
  else if (block_side == 6)
    sum_blocks (cache, slot, 0, n_whole, (GwPoint){ 6, n_rows }, stride);
  else if (block_side == 8)
    sum_blocks (cache, slot, 0, n_whole, (GwPoint){ 8, n_rows }, stride);
  else
    sum_blocks (cache, slot, 0, n_whole, (GwPoint){ block_side, n_rows }, stride);
  if (n_columns % block_side != 0)
    sum_blocks (cache, slot, n_whole, 1, (GwPoint){ n_columns % block_side, n_rows }, stride);
}

static guint64
hash_versions (const GwGrid *grid, int first_row, int n_rows)
{
  guint64 hash = (guint64) n_rows;

  for (int y = first_row; y < first_row + n_rows; y++)
    hash = (hash ^ hash >> 29 ^ grid->row_versions[y]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash;
}

/* A cell's times are final once it has left the frontier, so of the same search only the others are
 * read again. */
static void
read_times (const GwStrip *strip, const GwScene *scene, GwSideId side, gboolean is_same_search)
{
  GwStripTimes *kept = strip->times[side];
  GwIndex cells[GW_STRIP_BLOCKS];
  GwCellTimes times[GW_STRIP_BLOCKS];
  guint32 distances[GW_STRIP_BLOCKS];
  guint8 places[GW_STRIP_BLOCKS], shades[GW_STRIP_BLOCKS];
  int count = 0;

  for (int i = 0; i < GW_STRIP_BLOCKS; i++)
  {
    cells[count] = strip->indices[i];
    places[count] = (guint8) i;
    count += !is_same_search || kept->leaves[i] == GW_NEVER;
  }
  gw_trace_read_cell_times (scene->trace, side, cells, (gsize) count, times);
  for (int i = 0; i < count; i++)
    distances[i] = times[i].distance;
  gw_ramp_find_shades (gw_ramp_get_slope (scene->grid), distances, shades, count);
  for (int i = 0; i < count; i++)
  {
    kept->joins[places[i]] = times[i].joins;
    kept->leaves[places[i]] = times[i].leaves;
    kept->shades[places[i]] = shades[i];
  }

  guint32 first_join = GW_NEVER, last_leave = 0;

  for (int i = 0; i < GW_STRIP_BLOCKS; i++)
  {
    first_join = MIN (first_join, kept->joins[i]);
    last_leave = MAX (last_leave, kept->leaves[i]);
  }
  kept->first_join = first_join;
  kept->last_leave = last_leave;
}

const GwStrip *
gw_block_cache_get_strip (GwBlockCache *cache, const GwScene *scene, GwPoint place)
{
  const GwTrace *trace = scene->trace;
  Slot *slot = &cache->slots[place.y % cache->n_down * cache->n_across + place.x % cache->n_across];
  GwPoint corner = { place.x * GW_STRIP_BLOCKS * cache->block_side, place.y * cache->block_side };
  int n_rows = MIN (MIN (cache->block_side, MAX_SUMMED_ROWS), scene->grid->height - corner.y);
  guint64 version = hash_versions (scene->grid, corner.y, n_rows);

  if (!slot->filled || !gw_point_equal (slot->place, place) || slot->version != version)
  {
    average_strip (cache, slot, scene->grid, corner, n_rows);
    slot->filled = TRUE;
    slot->place = place;
    slot->version = version;
    slot->serial = 0;
  }
  if (trace != NULL && (slot->serial != gw_trace_get_serial (trace) || slot->n_steps < scene->step))
  {
    for (guint side = 0; side < gw_trace_get_n_sides (trace); side++)
    {
      slot->strip.times[side] = cache->times[side] + (slot - cache->slots);
      read_times (&slot->strip, scene, side, slot->serial == gw_trace_get_serial (trace));
    }
    slot->serial = gw_trace_get_serial (trace);
    slot->n_steps = gw_trace_get_steps (trace);
  }
  return &slot->strip;
}
