#include "render/cell-marks.h"

/* A ring is a visited cell's distance, with its side in the lowest bit. */
#define NO_RING (-1)

static void
mark_waiting (const GwStamper *stamper, GwPoint cell, GwSideId side, gboolean is_terrain)
{
  const GwFrame *frame = stamper->frame;
  guint32 edge = gw_frame_dim_if_stale (frame, frame->palette->waiting);
  guint32 fill = gw_frame_dim_if_stale (frame, frame->palette->waiting_fill);

  gw_stamp (stamper, (GwStamp){ GW_STAMP_TILE, is_terrain },
            gw_frame_has_just_added (frame, side, cell) ? edge : fill, cell);
  gw_stamp (stamper,
            (GwStamp){ side == GW_FORWARD ? GW_STAMP_TILE_EDGE : GW_STAMP_DASHED_EDGE, is_terrain },
            edge, cell);
}

static void
mark_cell (const GwStamper *stamper, GwPoint cell, guint cost, const GwSample samples[2])
{
  const GwFrame *frame = stamper->frame;
  GwSideId visitor = samples[GW_FORWARD].state == GW_CELL_VISITED ? GW_FORWARD : GW_BACKWARD;

  if (cost > GW_OPEN)
    gw_stamp (stamper, (GwStamp){ GW_STAMP_HATCHING, gw_grade_cost (cost) },
              frame->palette->terrain_mark, cell);
  if (cost > GW_OPEN && samples[visitor].state == GW_CELL_VISITED)
    gw_stamp (stamper, (GwStamp){ GW_STAMP_TILE, TRUE },
              gw_frame_get_visited_colour (frame, visitor, cell, samples[visitor].distance), cell);
  if (samples[GW_BACKWARD].state == GW_CELL_VISITED)
    gw_stamp (stamper, (GwStamp){ GW_STAMP_SQUARE, frame->numbers_size > 0 },
              gw_frame_dim_if_stale (frame, frame->palette->ink), cell);

  if (samples[GW_BACKWARD].state == GW_CELL_WAITING
      && (samples[GW_FORWARD].state != GW_CELL_WAITING
          || gw_frame_has_just_added (frame, GW_BACKWARD, cell)))
    mark_waiting (stamper, cell, GW_BACKWARD, cost > GW_OPEN);
  else if (samples[GW_FORWARD].state == GW_CELL_WAITING)
    mark_waiting (stamper, cell, GW_FORWARD, cost > GW_OPEN);
}

static int
find_ring (const GwSample samples[2])
{
  for (int side = 0; side < 2; side++)
    if (samples[side].state == GW_CELL_VISITED && samples[1 - side].state != GW_CELL_WAITING)
      return (int) samples[side].distance << 1 | side;
  return NO_RING;
}

/* Returns 1 or -1 if a contour runs between two neighbours, by which is further; or else 0. */
static int
compare_rings (int from, int to)
{
  if (from == NO_RING || to == NO_RING || (from & 1) != (to & 1))
    return 0;
  return (to > from) - (to < from);
}

/* @rings are those of the cells around a corner, clockwise from the top left. A contour cuts
 * across a cell that is nearer than both its neighbours there, or further than both. Otherwise
 * it may run straight through. */
static guint
find_contours (const int rings[4])
{
  guint across = 0, between = 0;

  for (int i = 0; i < 4; i++)
  {
    int slope = compare_rings (rings[i], rings[(i + 1) % 4]);

    between |= (guint) (slope != 0) << i;
    across |= (guint) (slope != 0 && slope == compare_rings (rings[i], rings[(i + 3) % 4])) << i;
  }
  between &= ~(across | across >> 1 | across << 3);
  return across | ((between & 0x5) == 0x5 ? GW_CONTOUR_UPRIGHT : 0)
         | ((between & 0xa) == 0xa ? GW_CONTOUR_LEVEL : 0);
}

/* @above and @here hold the rings of @count cells, from column @left. */
static void
draw_contours (const GwStamper *stamper, int left, int y, const int *above, const int *here,
               int count)
{
  guint32 colour = gw_frame_dim_if_stale (stamper->frame, stamper->frame->palette->contour);

  for (int i = 1; i < count; i++)
  {
    guint contours = find_contours ((const int[]){ above[i - 1], above[i], here[i], here[i - 1] });

    if (contours != 0)
      gw_stamp (stamper, (GwStamp){ GW_STAMP_CONTOURS, contours }, colour,
                (GwPoint){ left + i, y });
  }
}

/* Marks the row's cells from @left to @right, which are on the map, and notes their rings. */
static void
mark_row (const GwStamper *stamper, int y, int left, int right, int *rings)
{
  const GwScene *scene = stamper->frame->scene;
  gsize count = (gsize) (right - left);
  g_autofree GwIndex *indices = g_new (GwIndex, count);
  g_autofree GwSample *samples = g_new0 (GwSample, 2 * count);

  for (gsize i = 0; i < count; i++)
    indices[i] = gw_grid_index (scene->grid, (GwPoint){ left, y }) + i;
  for (guint side = 0; scene->trace != NULL && side < gw_trace_get_n_sides (scene->trace); side++)
    gw_trace_sample (scene->trace, side, scene->step, indices, count, samples + side * count);

  for (gsize i = 0; i < count; i++)
  {
    const GwSample both[] = { samples[i], samples[count + i] };
    guint cost = scene->grid->cells[indices[i]];
    gboolean is_in_halo = gw_scene_is_in_halo (scene, indices[i]);

    if (is_in_halo)
      gw_stamp (stamper, (GwStamp){ GW_STAMP_DOTS }, stamper->frame->palette->wall,
                (GwPoint){ left + (int) i, y });
    if (cost == GW_WALL || is_in_halo)
      continue;
    mark_cell (stamper, (GwPoint){ left + (int) i, y }, cost, both);
    rings[i] = cost == GW_OPEN ? find_ring (both) : NO_RING;
  }
}

void
gw_mark_cells (const GwStamper *stamper)
{
  const GwFrame *frame = stamper->frame;
  const GwScene *scene = frame->scene;
  /* A contour at the edge of the view depends on the cells beyond it. */
  GwBox around = gw_box_grow (frame->cells, 1);
  GwBox on_map = gw_box_clip (around, scene->grid->width, scene->grid->height);
  int count = around.right - around.left;
  gboolean has_contours = scene->trace != NULL && gw_scene_has_rings (scene);
  g_autofree int *rings = NULL;

  if (frame->logical_size < GW_MARK_CELL_SIZE)
    return;
  rings = g_new0 (int, 2 * (gsize) count);
  for (int y = around.top; y < around.bottom; y++)
  {
    int *here = y % 2 == 0 ? rings : rings + count, *above = y % 2 == 0 ? rings + count : rings;

    for (int i = 0; i < count; i++)
      here[i] = NO_RING;
    if (y >= on_map.top && y < on_map.bottom)
      mark_row (stamper, y, on_map.left, on_map.right, here + on_map.left - around.left);
    if (has_contours && y > around.top)
      draw_contours (stamper, around.left, y, above, here, count);
  }
}
