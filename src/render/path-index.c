#include "render/path-index.h"

/* Depth-first search can wind through sixteen million cells, and reading them all would stall the
 * window. Past this many, only evenly spaced cells are read. */
#define MAX_CELLS_READ (1U << 20)

static guint
choose_stride (const GwPath *path)
{
  return (path->n_cells - 1) / MAX_CELLS_READ + 1;
}

/* Reads only one point in every @stride, and widens the bounds to hold the others. So if @stride is
 * above 1, each point must be a neighbour of the one before. */
static GwPathChunks
make_chunks (const GwPathCell *points, guint n_points, guint stride)
{
  int unread = (int) stride - 1;
  GwPathChunks chunks = { points, n_points, g_new (GwBox, n_points / GW_PATH_CHUNK + 1) };

  for (guint first = 0; first < n_points; first += GW_PATH_CHUNK)
  {
    guint end = MIN (first + GW_PATH_CHUNK + 1, n_points);
    GwPoint low = gw_path_cell_unpack (points[first]), high = low;

    for (guint i = first + stride; i < end; i += stride)
    {
      low = (GwPoint){ MIN (low.x, points[i].x), MIN (low.y, points[i].y) };
      high = (GwPoint){ MAX (high.x, points[i].x), MAX (high.y, points[i].y) };
    }
    chunks.bounds[first / GW_PATH_CHUNK] =
        (GwBox){ low.x - unread, low.y - unread, high.x + unread + 1, high.y + unread + 1 };
  }
  return chunks;
}

static void
forget_blocks (GwPathIndex *index)
{
  index->block_shift = 0;
  g_clear_pointer (&index->block_points, g_free);
  g_clear_pointer (&index->block_moves, g_free);
  g_clear_pointer (&index->blocks.bounds, g_free);
}

void
gw_path_index_set (GwPathIndex *index, GwPath *path)
{
  if (index->path == path)
    return;
  forget_blocks (index);
  g_clear_pointer (&index->cells.bounds, g_free);
  g_clear_pointer (&index->path, gw_path_unref);
  if (path == NULL)
    return;
  index->path = gw_path_ref (path);
  index->cells = make_chunks (path->cells, path->n_cells, choose_stride (path));
}

static void
find_blocks (GwPathIndex *index, int shift)
{
  const GwPath *path = index->path;
  gsize side = ((GW_MAX_SIDE - 1) >> shift) + 1;
  g_autofree guint8 *entered = g_malloc0 (side * side / 8 + 1);
  guint most = (guint) MIN (path->n_cells, side * side), count = 0;
  /* A stride longer than a block would leave gaps in the line. */
  guint stride = MIN (choose_stride (path), 1U << shift);
  GwPathCell *points;
  guint *moves;

  forget_blocks (index);
  index->block_shift = shift;
  points = index->block_points = g_new (GwPathCell, most);
  moves = index->block_moves = g_new (guint, most);
  for (guint move = 0; move < path->n_cells; move += stride)
  {
    GwPoint block = { path->cells[move].x >> shift, path->cells[move].y >> shift };
    gsize place = (gsize) block.y * side + (gsize) block.x;
    guint8 bit = (guint8) (1 << place % 8);

    if (entered[place / 8] & bit)
      continue;
    entered[place / 8] |= bit;
    points[count] = gw_path_cell_pack (
        (GwPoint){ (block.x << shift) + (1 << shift) / 2, (block.y << shift) + (1 << shift) / 2 });
    moves[count++] = move;
  }
  index->blocks = make_chunks (points, count, 1);
}

const GwPathChunks *
gw_path_index_simplify (GwPathIndex *index, int shift, guint moves, guint *n_drawn)
{
  guint low = 0, high;

  if (shift == 0)
  {
    *n_drawn = moves + 1;
    return &index->cells;
  }
  if (index->block_shift != shift)
    find_blocks (index, shift);
  for (high = index->blocks.n_points; low < high;)
  {
    guint middle = (low + high) / 2;

    if (index->block_moves[middle] <= moves)
      low = middle + 1;
    else
      high = middle;
  }
  *n_drawn = low;
  return &index->blocks;
}
