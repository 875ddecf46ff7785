#include "render/blocks.h"

#include <string.h>

/* A shade is a place in one period of the wave that visited cells follow, or one of two more. */
#define N_PHASES 256
#define SHADE_UNSEEN N_PHASES
#define SHADE_WAITING (N_PHASES + 1)
#define N_SHADES (N_PHASES + 2)

/* Where the wave is too slow to tell neighbouring rings apart, they differ by this many phases. */
#define RING_STEP 6

/* A block's first rows stand for the rest, so that a column's sum of costs fits in a byte. */
#define MAX_SUMMED_ROWS 28

struct GwBlocks
{
  const GwFrame *frame;
  int side, left, n_blocks;
  guint32 phase_step; /* for each unit of distance; a period is 2³² */
  guint32 ring_step;  /* in phases, added to every other ring */
  guint n_sides;
  gboolean has_closed_frontier;
  guint32 colours[2][GW_MAX_TERRAIN + 1][N_SHADES]; /* by side, cost and shade */

  /* For each block of a row. */
  GwIndex indices[GW_MAX_SIDE];
  GwSample samples[2][GW_MAX_SIDE];
  guint8 costs[GW_MAX_SIDE];
  guint16 wall_shares[GW_MAX_SIDE];
  guint8 clear_states[2][GW_MAX_SIDE + 2]; /* of this row and the last, a bit each; 0 by a wall */

  /* For each column of cells, over the rows of a block. */
  guint8 n_open[GW_MAX_SIDE], cost_sums[GW_MAX_SIDE], last_open[GW_MAX_SIDE];
};

static guint32
shade_colour (const GwPalette *palette, GwSideId side, guint shade)
{
  guint amount = MIN (shade, N_PHASES - shade) * 2 * GW_MIX_ALL / N_PHASES;

  if (shade == SHADE_WAITING)
    return palette->waiting;
  if (side == GW_BACKWARD)
    return gw_colour_mix (palette->backward_near, palette->backward_far, amount);
  return gw_colour_mix (palette->visited_near, palette->visited_far, amount);
}

static void
fill_colour_table (GwBlocks *blocks, GwSideId side)
{
  const GwPalette *palette = blocks->frame->palette;

  for (guint shade = 0; shade < N_SHADES; shade++)
  {
    guint32 colour = shade == SHADE_UNSEEN ? palette->open : shade_colour (palette, side, shade);

    if (blocks->frame->scene->stale)
      colour = gw_palette_dim (palette, colour);
    blocks->colours[side][GW_WALL][shade] = palette->wall;
    for (guint cost = GW_OPEN; cost <= GW_MAX_TERRAIN; cost++)
      blocks->colours[side][cost][shade] = gw_palette_tint (palette, colour, cost);
  }
}

/* The distance from the nearest shade to the farthest: one sweep across a small map, and several
 * bands on a large one. It must not follow the search, or cells would change once visited. */
static guint
half_period (const GwGrid *grid)
{
  guint span = (guint) (grid->width + grid->height) / 2;

  return MAX (CLAMP (span, 6, 24), span / 5);
}

GwBlocks *
gw_blocks_new (const GwFrame *frame, int side, GwBox box)
{
  GwBlocks *blocks = g_new0 (GwBlocks, 1);
  guint half = half_period (frame->scene->grid);
  const GwTrace *trace = frame->scene->trace;

  blocks->frame = frame;
  blocks->side = side;
  blocks->left = box.left;
  blocks->n_blocks = box.right - box.left;
  blocks->phase_step = (1U << 31) / half;
  if (frame->logical_size >= GW_GRID_CELL_SIZE && N_PHASES / 2 / half < RING_STEP - 1)
    blocks->ring_step = RING_STEP;
  if (trace != NULL)
  {
    blocks->n_sides = gw_trace_get_n_sides (trace);
    /* Jumps pass over cells, and a stale search knew other walls. */
    blocks->has_closed_frontier =
        !frame->scene->stale && !gw_trace_get_rules (trace)->algorithm->jumps;
  }
  fill_colour_table (blocks, GW_FORWARD);
  if (blocks->n_sides > 1)
    fill_colour_table (blocks, GW_BACKWARD);
  return blocks;
}

void
gw_blocks_free (GwBlocks *blocks)
{
  g_free (blocks);
}

static void
sum_columns (GwBlocks *blocks, GwPoint corner, int n_columns, int n_rows)
{
  const GwGrid *grid = blocks->frame->scene->grid;

  memset (blocks->n_open, 0, (gsize) n_columns);
  memset (blocks->cost_sums, 0, (gsize) n_columns);
  memset (blocks->last_open, 0, (gsize) n_columns);
  /* Two rows at a time. An odd one out is the map's last, and its partner the border of walls. */
  for (int y = 0; y < n_rows; y += 2)
  {
    const guint8 *restrict upper = gw_grid_row (grid, corner.y + y) + corner.x;
    const guint8 *restrict lower = upper + grid->stride;
    guint8 upper_row = (guint8) y, lower_row = (guint8) (y + 1);

    for (int x = 0; x < n_columns; x++)
    {
      guint8 a = upper[x], b = lower[x], last = blocks->last_open[x];

      blocks->n_open[x] += (a != GW_WALL) + (b != GW_WALL);
      blocks->cost_sums[x] += a + b;
      last = a != GW_WALL ? upper_row : last;
      blocks->last_open[x] = b != GW_WALL ? lower_row : last;
    }
  }
}

/* Sums @count blocks of @width columns, from block @first. Inlined for the commonest widths, where
 * it vectorises. */
G_ALWAYS_INLINE static inline void
sum_blocks (GwBlocks *blocks, int first, int count, int width, int n_rows, GwIndex corner)
{
  guint stride = (guint) blocks->frame->scene->grid->stride;
  int area = width * n_rows;
  float share = (float) GW_MIX_ALL / (float) area;
  int start = first * blocks->side;

  for (int i = 0; i < count; i++)
  {
    int n_open = 0, cost = 0, column = 0, row = 0;

    for (int j = 0; j < width; j++)
    {
      int x = start + i * width + j;
      int open = blocks->n_open[x], last = blocks->last_open[x];

      n_open += open;
      cost += blocks->cost_sums[x];
      column = open != 0 ? j : column;
      row = open != 0 ? last : row;
    }
    blocks->indices[first + i] =
        corner + (guint) row * stride + (guint) (start + i * width + column);
    blocks->wall_shares[first + i] = (guint16) (int) ((float) (area - n_open) * share + 0.5F);
    blocks->costs[first + i] =
        (guint8) (int) ((float) cost / (float) (n_open + (n_open == 0)) + 0.5F);
  }
}

static void
average_row (GwBlocks *blocks, int y)
{
  const GwGrid *grid = blocks->frame->scene->grid;
  int side = blocks->side;
  GwPoint corner = { blocks->left * side, y * side };
  GwIndex index = gw_grid_index (grid, corner);
  int n_columns = MIN (blocks->n_blocks * side, grid->width - corner.x);
  int n_rows = MIN (MIN (side, MAX_SUMMED_ROWS), grid->height - corner.y);
  int n_whole = n_columns / side;

  sum_columns (blocks, corner, n_columns, n_rows);
  if (side == 2)
    sum_blocks (blocks, 0, n_whole, 2, n_rows, index);
  else if (side == 4)
    sum_blocks (blocks, 0, n_whole, 4, n_rows, index);
  else if (side == 6)
    sum_blocks (blocks, 0, n_whole, 6, n_rows, index);
  else if (side == 8)
    sum_blocks (blocks, 0, n_whole, 8, n_rows, index);
  else
    sum_blocks (blocks, 0, n_whole, side, n_rows, index);
  if (n_whole < blocks->n_blocks)
    sum_blocks (blocks, n_whole, 1, n_columns % side, n_rows, index);
}

static void
read_row (GwBlocks *blocks, int y)
{
  const GwGrid *grid = blocks->frame->scene->grid;
  GwIndex first = gw_grid_index (grid, (GwPoint){ blocks->left, y });
  guint count = (guint) blocks->n_blocks;

  memcpy (blocks->costs, grid->cells + first, count);
  for (guint i = 0; i < count; i++)
    blocks->indices[i] = first + i;
}

static inline guint32
look_up_colour (const GwBlocks *blocks, GwSideId side, int i)
{
  guint32 state = blocks->samples[side][i].state, distance = blocks->samples[side][i].distance;
  guint32 phase = (distance * blocks->phase_step >> 24) + (-(distance & 1) & blocks->ring_step);
  guint32 other = state == GW_CELL_WAITING ? SHADE_WAITING : SHADE_UNSEEN;

  return blocks
      ->colours[side][blocks->costs[i]][state == GW_CELL_VISITED ? phase % N_PHASES : other];
}

static void
look_up_colours (const GwBlocks *blocks, guint32 *restrict colours)
{
  int count = blocks->n_blocks;

  for (int i = 0; i < count; i++)
    colours[i] = look_up_colour (blocks, GW_FORWARD, i);
}

/* Each frontier shows whole, even on the other side's ground. What both have visited is a blend. */
static void
add_backward_colours (const GwBlocks *blocks, guint32 *restrict colours)
{
  int count = blocks->n_blocks;

  for (int i = 0; i < count; i++)
  {
    guint forward = blocks->samples[GW_FORWARD][i].state,
          backward = blocks->samples[GW_BACKWARD][i].state;
    guint32 colour;

    if (backward == GW_CELL_UNSEEN || forward == GW_CELL_WAITING)
      continue;
    colour = look_up_colour (blocks, GW_BACKWARD, i);
    colours[i] = forward == backward ? gw_colour_mix (colours[i], colour, GW_MIX_ALL / 2) : colour;
  }
}

/* Sampling mostly misses a frontier one cell thick. But one must run between a visited block and
 * an unseen one, where neither has a wall, since a step queues every new neighbour. */
static void
restore_frontier (GwBlocks *blocks, int y, guint32 *restrict colours)
{
  guint8 *restrict here = blocks->clear_states[y % 2] + 1;
  const guint8 *restrict above = blocks->clear_states[1 - y % 2] + 1;
  const guint8 both = 1 << GW_CELL_VISITED | 1 << GW_CELL_UNSEEN;
  guint32 waiting = blocks->colours[GW_FORWARD][GW_OPEN][SHADE_WAITING];
  int count = blocks->n_blocks;

  for (int i = 0; i < count; i++)
  {
    guint forward = blocks->samples[GW_FORWARD][i].state;
    guint backward = blocks->samples[GW_BACKWARD][i].state;
    guint state = MAX (forward, backward);
    guint bit =
        (state == GW_CELL_VISITED) << GW_CELL_VISITED | (state == GW_CELL_UNSEEN) << GW_CELL_UNSEEN;

    here[i] = (guint8) (blocks->wall_shares[i] == 0 ? bit : 0);
  }
  for (int i = 0; i < count; i++)
  {
    gboolean between = ((here[i] | here[i - 1]) == both) | ((here[i] | above[i]) == both);

    colours[i] = between ? waiting : colours[i];
  }
}

void
gw_blocks_colour_row (GwBlocks *blocks, int y, guint32 *colours)
{
  const GwScene *scene = blocks->frame->scene;
  guint32 wall = blocks->frame->palette->wall;
  int count = blocks->n_blocks;

  if (blocks->side > 1)
    average_row (blocks, y);
  else
    read_row (blocks, y);
  for (guint side = 0; side < blocks->n_sides; side++)
    gw_trace_sample (scene->trace, side, scene->step, blocks->indices, (gsize) count,
                     blocks->samples[side]);
  look_up_colours (blocks, colours);
  if (blocks->n_sides > 1)
    add_backward_colours (blocks, colours);
  if (blocks->side > 1 && blocks->has_closed_frontier)
    restore_frontier (blocks, y, colours);
  if (blocks->side > 1)
    for (int i = 0; i < count; i++)
      colours[i] = gw_colour_mix (colours[i], wall, blocks->wall_shares[i]);
}

const GwSample *
gw_blocks_get_samples (const GwBlocks *blocks, GwSideId side)
{
  return blocks->samples[side];
}
