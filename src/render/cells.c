#include "render/cells.h"

#include "render/blocks.h"
#include "render/cell-shapes.h"

#include <string.h>

/* More blocks than this would take most of a frame, so they are made this many logical pixels. */
#define MANY_BLOCKS 400000
#define COARSE_BLOCK_SIZE 1.6

/* Even, so that a block holds as much wall as corridor wherever it falls on a fine maze. */
static int
side_for (double cell_size, double least_block_size)
{
  return cell_size >= least_block_size ? 1 : 2 * (int) ceil (least_block_size / 2 / cell_size);
}

/* Depends on the zoom but not on the pan. Cells of exactly one pixel are never merged. */
static int
block_side (const GwFrame *frame)
{
  const GwGrid *grid = frame->scene->grid;
  int side = side_for (frame->cell_size, 1);
  double n_cells = fmin (grid->width, frame->width / frame->cell_size)
                   * fmin (grid->height, frame->height / frame->cell_size);

  if (n_cells / (side * side) <= MANY_BLOCKS || frame->logical_size == 1)
    return side;
  return MAX (side, side_for (frame->logical_size, COARSE_BLOCK_SIZE));
}

/* A pixel for each block, which Cairo scales. */
static void
paint_small_cells (const GwFrame *frame)
{
  int side = block_side (frame);
  double size = side * frame->cell_size;
  GwBox box = { frame->cells.left / side, frame->cells.top / side,
                (frame->cells.right + side - 1) / side, (frame->cells.bottom + side - 1) / side };
  g_autoptr (GwBlocks) blocks = gw_blocks_new (frame, side, box);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, box.right - box.left, box.bottom - box.top);
  cairo_t *cr = frame->cr;

  if (!gw_frame_check_image (frame, image))
    return;
  for (int y = box.top; y < box.bottom; y++)
    gw_blocks_colour_row (blocks, y, gw_image_row (image, y - box.top));
  cairo_surface_mark_dirty (image);

  cairo_save (cr);
  cairo_rectangle (cr, frame->pixels.left, frame->pixels.top,
                   frame->pixels.right - frame->pixels.left,
                   frame->pixels.bottom - frame->pixels.top);
  cairo_translate (cr, frame->x + box.left * size, frame->y + box.top * size);
  cairo_scale (cr, size, size);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            size == floor (size) ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

/* SVG viewers smooth an image as they enlarge it, so they are given one that is enlarged
 * already. */
static void
paint_small_cells_enlarged (const GwFrame *frame)
{
  GwBox box = frame->pixels;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, box.right - box.left, box.bottom - box.top);
  GwFrame offscreen = *frame;

  offscreen.cr = cairo_create (image);
  cairo_translate (offscreen.cr, -box.left, -box.top);
  paint_small_cells (&offscreen);
  /* A context that has failed gives a source that carries its error. */
  if (cairo_status (offscreen.cr) != CAIRO_STATUS_SUCCESS)
    cairo_set_source (frame->cr, cairo_get_source (offscreen.cr));
  cairo_destroy (offscreen.cr);
  cairo_surface_flush (image);
  gw_frame_put_image (frame, image, box);
}

/* Large cells are drawn pixel for pixel, in an image of frame->pixels. */
typedef struct
{
  const GwFrame *frame;
  cairo_surface_t *image;
  int width, height;
  int line_width;
  int n_columns;
  int *edges; /* where each column in view begins in the image, and where the last ends */
} Sheet;

static void
fill_span (guint32 *pixels, int from, int to, guint32 colour)
{
  for (int x = from; x < to; x++)
    pixels[x] = colour;
}

/* One line of pixels across a row of cells: a grid line all along if @ruled. */
static void
fill_line (const Sheet *sheet, int y, const guint32 *colours, gboolean ruled)
{
  const GwPalette *palette = sheet->frame->palette;
  guint32 *pixels = gw_image_row (sheet->image, y);

  for (int i = 0; i < sheet->n_columns; i++)
  {
    /* Ink is as dark as a wall, so walls are ruled the other way, and more faintly. */
    guint32 line = colours[i] == palette->wall
                       ? gw_colour_mix (colours[i], palette->open, palette->grid_strength / 2)
                       : gw_colour_mix (colours[i], palette->ink, palette->grid_strength);
    int from = MAX (sheet->edges[i], 0), to = MIN (sheet->edges[i + 1], sheet->width);
    int line_end = ruled ? to : CLAMP (sheet->edges[i] + sheet->line_width, from, to);

    fill_span (pixels, from, line_end, line);
    fill_span (pixels, line_end, to, colours[i]);
  }
}

static void
fill_band (const Sheet *sheet, int top, int bottom, const guint32 *colours, gboolean ruled)
{
  top = MAX (top, 0);
  bottom = MIN (bottom, sheet->height);
  if (top < bottom)
    fill_line (sheet, top, colours, ruled);
  for (int y = top + 1; y < bottom; y++)
    memcpy (gw_image_row (sheet->image, y), gw_image_row (sheet->image, top),
            (gsize) sheet->width * sizeof (guint32));
}

static void
mark_row (const Sheet *sheet, const GwStamps *stamps, int top, int bottom, const guint8 *costs,
          const GwBlocks *blocks)
{
  const GwPalette *palette = sheet->frame->palette;
  const GwSample *forward = gw_blocks_get_samples (blocks, GW_FORWARD);
  const GwSample *backward = gw_blocks_get_samples (blocks, GW_BACKWARD);
  guint32 waiting = gw_frame_fade (sheet->frame, palette->waiting_mark);
  guint32 ink = gw_frame_fade (sheet->frame, palette->ink);

  for (int i = 0; i < sheet->n_columns; i++)
  {
    GwPoint corner = { sheet->edges[i], top };
    GwBox box = { MAX (corner.x, 0), MAX (top, 0), MIN (sheet->edges[i + 1], sheet->width),
                  MIN (bottom, sheet->height) };

    if (costs[i] == GW_WALL)
      continue;
    if (costs[i] > GW_OPEN)
      gw_stamp_press (stamps->terrain[costs[i]], palette->terrain_mark, sheet->image, corner, box);
    if (backward[i].state == GW_CELL_VISITED)
      gw_stamp_press (stamps->visited_backward, ink, sheet->image, corner, box);
    if (backward[i].state == GW_CELL_WAITING)
      gw_stamp_press (stamps->waiting_backward, waiting, sheet->image, corner, box);
    if (forward[i].state == GW_CELL_WAITING)
      gw_stamp_press (stamps->waiting, waiting, sheet->image, corner, box);
  }
}

static void
paint_large_cells (const GwFrame *frame, GwStamps *stamps, GwCostTabs *tabs)
{
  GwBox cells = frame->cells, pixels = frame->pixels;
  int n_columns = cells.right - cells.left;
  g_autoptr (GwBlocks) blocks = gw_blocks_new (frame, 1, cells);
  g_autofree guint32 *colours = g_new (guint32, n_columns);
  g_autofree int *edges = g_new0 (int, n_columns + 1);
  Sheet sheet = { .frame = frame,
                  .width = pixels.right - pixels.left,
                  .height = pixels.bottom - pixels.top,
                  .line_width = gw_frame_whole (frame, 1),
                  .n_columns = n_columns,
                  .edges = edges };

  sheet.image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, sheet.width, sheet.height);
  if (!gw_frame_check_image (frame, sheet.image))
    return;
  gw_stamps_prepare (stamps,
                     (int) ceil (frame->cell_size) + (frame->cell_size != floor (frame->cell_size)),
                     frame->numbered);
  for (int i = 0; i <= n_columns; i++)
    edges[i] = gw_frame_left (frame, cells.left + i) - pixels.left;

  for (int y = cells.top; y < cells.bottom; y++)
  {

    int top = gw_frame_top (frame, y) - pixels.top;
    int bottom = gw_frame_top (frame, y + 1) - pixels.top;

    gw_blocks_colour_row (blocks, y, colours);
    fill_band (&sheet, top, top + sheet.line_width, colours, TRUE);
    fill_band (&sheet, top + sheet.line_width, bottom, colours, FALSE);
    if (frame->logical_size >= GW_MARK_CELL_SIZE)
      mark_row (&sheet, stamps, top, bottom, gw_grid_row (frame->scene->grid, y) + cells.left,
                blocks);
  }
  gw_press_costs (frame, tabs, sheet.image);
  gw_frame_put_image (frame, sheet.image, pixels);
}

/* The last grid lines; or, where cells have none, a line round the map. It lies inside the map,
 * and only where there is room for it. */
static void
paint_border (const GwFrame *frame, gboolean all_round)
{
  const GwGrid *grid = frame->scene->grid;
  int line = gw_frame_whole (frame, 1);
  int left = MAX (gw_frame_left (frame, 0), -line), top = MAX (gw_frame_top (frame, 0), -line);
  int width = MIN (gw_frame_left (frame, grid->width), frame->width + line) - left;
  int height = MIN (gw_frame_top (frame, grid->height), frame->height + line) - top;
  cairo_t *cr = frame->cr;

  if (MIN (width, height) < 4 * line)
    return;
  cairo_rectangle (cr, left + width - line, top, line, height);
  cairo_rectangle (cr, left, top + height - line, width, line);
  if (all_round)
  {
    cairo_rectangle (cr, left, top, line, height);
    cairo_rectangle (cr, left, top, width, line);
  }
  gw_set_source_colour (cr, frame->palette->ink,
                        (double) frame->palette->grid_strength / GW_MIX_ALL);
  cairo_fill (cr);
}

void
gw_paint_cells (const GwFrame *frame, GwStamps *stamps, GwCostTabs *tabs)
{
  gboolean large = frame->logical_size >= GW_GRID_CELL_SIZE;
  cairo_surface_type_t target = cairo_surface_get_type (cairo_get_target (frame->cr));
  const GwGrid *grid = frame->scene->grid;

  if ((target == CAIRO_SURFACE_TYPE_SVG || target == CAIRO_SURFACE_TYPE_PDF)
      && grid->width * grid->height <= GW_MAX_CELL_SHAPES && frame->cell_size >= 1)
    gw_paint_cell_shapes (frame, tabs);
  else if (large)
    paint_large_cells (frame, stamps, tabs);
  else if (target == CAIRO_SURFACE_TYPE_SVG)
    paint_small_cells_enlarged (frame);
  else
    paint_small_cells (frame);
  paint_border (frame, !large);
}
