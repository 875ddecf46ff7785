#include "render/block-colours.h"

#include "render/ramp.h"

/* A shade is a place on the ramp, or one of these two. */
#define SHADE_UNSEEN GW_N_SHADES
#define SHADE_WAITING (GW_N_SHADES + 1)
#define N_SHADES (GW_N_SHADES + 2)

struct GwBlockColours
{
  const GwFrame *frame;
  int block_side, left, n_blocks;
  float slope;
  guint n_sides;
  GwStepTimes step_times[2];
  gboolean frontier_is_unbroken;
  guint32 colours[2][GW_MAX_GRADE + 1][N_SHADES]; /* by side, grade and shade */

  /* These have an entry for each block of a row. */
  GwIndex indices[GW_MAX_SIDE];
  GwSample samples[GW_MAX_SIDE];
  guint32 distances[GW_MAX_SIDE];
  guint8 ramp_shades[2][GW_MAX_SIDE]; /* for if the block is visited */
  guint8 states[2][GW_MAX_SIDE];
  guint16 shades[2][GW_MAX_SIDE];
  guint8 grades[GW_MAX_SIDE];
  guint16 wall_shares[GW_MAX_SIDE];
  /* For this row and the one above, each block's state as a bit, or 0 if the block has a wall. */
  guint8 state_bits[2][GW_MAX_SIDE + 2];
};

/* Mixing the wave with the colour of terrain would make mud. So cells that have room show the
 * search on a tile (cell-marks.h), and the others only darken it. */
static guint32
find_colour (const GwFrame *frame, guint32 on_ramp, guint grade, guint shade)
{
  const GwPalette *palette = frame->palette;
  gboolean has_tile = frame->logical_size >= GW_MARK_CELL_SIZE && grade > GW_OPEN;

  if (grade == GW_WALL)
    return palette->wall;
  if (shade == SHADE_UNSEEN || has_tile)
    return gw_palette_tint (palette, palette->open, grade);
  if (shade == SHADE_WAITING)
    return gw_frame_dim_if_stale (frame, palette->waiting);
  return gw_colour_mix (gw_frame_dim_if_stale (frame, on_ramp), palette->wall,
                        10 * (grade - GW_OPEN));
}

static void
fill_colour_table (GwBlockColours *blocks, GwSideId side)
{
  for (guint shade = 0; shade < N_SHADES; shade++)
  {
    guint32 on_ramp =
        gw_ramp_get_colour (blocks->frame->palette, side, MIN (shade, GW_N_SHADES - 1));

    for (guint grade = 0; grade <= GW_MAX_GRADE; grade++)
      blocks->colours[side][grade][shade] = find_colour (blocks->frame, on_ramp, grade, shade);
  }
}

/* In blocks. It does not depend on the pan, or each pan that brought more of the map into view
 * would empty the cache. */
static GwPoint
measure_view (const GwFrame *frame, int block_side)
{
  const GwGrid *grid = frame->scene->grid;

  return (
      GwPoint){ (int) ceil (fmin (grid->width, frame->width / frame->cell_size) / block_side),
                (int) ceil (fmin (grid->height, frame->height / frame->cell_size) / block_side) };
}

GwBlockColours *
gw_block_colours_new (const GwFrame *frame, int block_side, GwBox box)
{
  GwBlockColours *blocks = g_new0 (GwBlockColours, 1);
  const GwTrace *trace = frame->scene->trace;

  blocks->frame = frame;
  blocks->block_side = block_side;
  blocks->left = box.left;
  blocks->n_blocks = box.right - box.left;
  blocks->slope = gw_ramp_get_slope (frame->scene->grid);
  if (trace != NULL)
  {
    blocks->n_sides = gw_trace_get_n_sides (trace);
    for (guint i = 0; i < blocks->n_sides; i++)
      blocks->step_times[i] = gw_trace_get_step_times (trace, i, frame->scene->step);
    /* Jumps leave gaps in the frontier, and so do walls that were erased after a stale search. A
     * halo and the edge of a range have none beside them. */
    blocks->frontier_is_unbroken =
        !frame->scene->stale && !gw_rules_use_jumps (gw_trace_get_rules (trace))
        && frame->scene->passable == NULL
        && gw_rules_get_max_g (gw_trace_get_rules (trace)) == G_MAXUINT64;
  }
  if (block_side > 1)
    gw_block_cache_prepare (frame->block_cache, block_side, measure_view (frame, block_side));
  for (int i = 0; i < blocks->n_blocks; i++)
    blocks->shades[GW_FORWARD][i] = SHADE_UNSEEN;
  fill_colour_table (blocks, GW_FORWARD);
  if (blocks->n_sides > 1)
    fill_colour_table (blocks, GW_BACKWARD);
  return blocks;
}

static void
find_shades (GwBlockColours *blocks, GwSideId side)
{
  const guint8 *restrict states = blocks->states[side];
  const guint8 *restrict ramp_shades = blocks->ramp_shades[side];
  guint16 *restrict shades = blocks->shades[side];
  int count = blocks->n_blocks;

  for (int i = 0; i < count; i++)
  {
    guint16 on_ramp = ramp_shades[i];
    guint16 other = states[i] == GW_CELL_WAITING ? SHADE_WAITING : SHADE_UNSEEN;

    shades[i] = states[i] == GW_CELL_VISITED ? on_ramp : other;
  }
}

/* Reads @count blocks, from @first of a strip into @place of the row. */
static void
read_times (GwBlockColours *blocks, GwSideId side, const GwStripTimes *restrict times, int first,
            int place, int count)
{
  GwStepTimes step_times = blocks->step_times[side];
  guint8 *restrict states = blocks->states[side] + place;

  if (times->first_join > step_times.joined)
  {
    memset (states, GW_CELL_UNSEEN, (gsize) count);
    return;
  }
  if (times->last_leave <= step_times.left)
    memset (states, GW_CELL_VISITED, (gsize) count);
  else
    for (int i = 0; i < count; i++)
      states[i] = (guint8) gw_cell_state_from_times (
          (GwCellTimes){ times->joins[first + i], times->leaves[first + i] }, step_times);
  memcpy (blocks->ramp_shades[side] + place, times->shades + first, (gsize) count);
}

static void
read_blocks (GwBlockColours *blocks, int y)
{
  for (int done = 0, count; done < blocks->n_blocks; done += count)
  {
    int x = blocks->left + done, first = x % GW_STRIP_BLOCKS;
    const GwStrip *strip = gw_block_cache_get_strip (
        blocks->frame->block_cache, blocks->frame->scene, (GwPoint){ x / GW_STRIP_BLOCKS, y });

    count = MIN (GW_STRIP_BLOCKS - first, blocks->n_blocks - done);
    memcpy (blocks->indices + done, strip->indices + first, count * sizeof (GwIndex));
    memcpy (blocks->grades + done, strip->costs + first, (gsize) count);
    memcpy (blocks->wall_shares + done, strip->wall_shares + first, count * sizeof (guint16));
    for (guint side = 0; side < blocks->n_sides; side++)
      read_times (blocks, side, strip->times[side], first, done, count);
  }
}

static void
read_cells (GwBlockColours *blocks, int y)
{
  const GwScene *scene = blocks->frame->scene;
  GwIndex first = gw_grid_index (scene->grid, (GwPoint){ blocks->left, y });
  guint count = (guint) blocks->n_blocks;
  /* Where there is room, a waiting cell is a tile on whatever else the cell shows. */
  guint32 waiting =
      blocks->frame->logical_size >= GW_MARK_CELL_SIZE ? GW_CELL_UNSEEN : GW_CELL_WAITING;

  memcpy (blocks->grades, scene->grid->cells + first, count);
  for (guint i = 0; i < count; i++)
    blocks->indices[i] = first + i;
  for (guint side = 0; side < blocks->n_sides; side++)
  {
    GwSample *samples = blocks->samples;

    gw_trace_sample (scene->trace, side, scene->step, blocks->indices, count, samples);
    for (guint i = 0; i < count; i++)
    {
      guint32 state = samples[i].state == GW_CELL_WAITING ? waiting : samples[i].state;

      blocks->states[side][i] = (guint8) state;
      blocks->distances[i] = samples[i].distance;
    }
    gw_ramp_find_shades (blocks->slope, blocks->distances, blocks->ramp_shades[side],
                         blocks->n_blocks);
  }
}

static inline guint32
look_up_colour (const GwBlockColours *blocks, GwSideId side, int i)
{
  return blocks->colours[side][blocks->grades[i]][blocks->shades[side][i]];
}

static void
look_up_colours (const GwBlockColours *blocks, guint32 *restrict colours)
{
  int count = blocks->n_blocks;

  for (int i = 0; i < count; i++)
    colours[i] = look_up_colour (blocks, GW_FORWARD, i);
}

/* A waiting cell shows as waiting even if the other side has visited it. A cell that both sides
 * have visited is a blend of their colours. */
static void
add_backward_colours (const GwBlockColours *blocks, guint32 *restrict colours)
{
  int count = blocks->n_blocks;

  for (int i = 0; i < count; i++)
  {
    guint forward = blocks->states[GW_FORWARD][i], backward = blocks->states[GW_BACKWARD][i];
    guint32 colour = look_up_colour (blocks, GW_BACKWARD, i);
    guint32 shows = -(guint32) ((backward != GW_CELL_UNSEEN) & (forward != GW_CELL_WAITING));

    if (G_UNLIKELY (forward + backward == 2 * GW_CELL_VISITED))
      colour = gw_colour_mix (colours[i], colour, GW_MIX_ALL / 2);
    colours[i] = (colour & shows) | (colours[i] & ~shows);
  }
}

static void
tint_by_owner (const GwBlockColours *blocks, const guint8 *owners, guint32 *restrict colours)
{
  const GwFrame *frame = blocks->frame;

  for (int i = 0; i < blocks->n_blocks; i++)
  {
    guint shade = blocks->shades[GW_FORWARD][i];

    if (shade < GW_N_SHADES)
      colours[i] = find_colour (
          frame, gw_ramp_get_owner_colour (frame->palette, owners[blocks->indices[i]], shade),
          blocks->grades[i], shade);
  }
}

static void
add_halo (const GwBlockColours *blocks, guint32 *restrict colours)
{
  const GwScene *scene = blocks->frame->scene;

  for (int i = 0; i < blocks->n_blocks; i++)
    if (gw_scene_is_in_halo (scene, blocks->indices[i]))
      colours[i] = blocks->frame->palette->halo;
}

/* Sampling one cell in each block mostly misses a frontier that is one cell thick. But a step
 * queues every new neighbour, so the frontier must run between a visited block and an unseen one if
 * neither has a wall. This draws it there. */
static void
restore_frontier (GwBlockColours *blocks, int y, guint32 *restrict colours)
{
  guint8 *restrict here = blocks->state_bits[y % 2] + 1;
  const guint8 *restrict above = blocks->state_bits[1 - y % 2] + 1;
  const guint8 both = 1 << GW_CELL_VISITED | 1 << GW_CELL_UNSEEN;
  guint32 waiting = blocks->colours[GW_FORWARD][GW_OPEN][SHADE_WAITING];
  int count = blocks->n_blocks;

  for (int i = 0; i < count; i++)
  {
    guint8 state = MAX (blocks->states[GW_FORWARD][i], blocks->states[GW_BACKWARD][i]);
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
gw_block_colours_read_row (GwBlockColours *blocks, int y, guint32 *colours)
{
  const GwScene *scene = blocks->frame->scene;
  guint32 wall = blocks->frame->palette->wall;
  int count = blocks->n_blocks;

  if (blocks->block_side > 1)
    read_blocks (blocks, y);
  else
    read_cells (blocks, y);
  for (int i = 0; scene->grid->n_dear > 0 && i < count; i++)
    blocks->grades[i] = gw_grade_cost (blocks->grades[i]);
  for (guint side = 0; side < blocks->n_sides; side++)
    find_shades (blocks, side);
  look_up_colours (blocks, colours);
  if (blocks->n_sides > 1)
    add_backward_colours (blocks, colours);
  if (scene->trace != NULL && gw_trace_get_owners (scene->trace) != NULL)
    tint_by_owner (blocks, gw_trace_get_owners (scene->trace), colours);
  if (scene->passable != NULL)
    add_halo (blocks, colours);
  if (blocks->block_side > 1 && blocks->frontier_is_unbroken)
    restore_frontier (blocks, y, colours);
  if (blocks->block_side > 1)
    for (int i = 0; i < count; i++)
      colours[i] = gw_colour_mix (colours[i], wall, blocks->wall_shares[i]);
}
