#include "render/cells.h"

#include "render/block-colours.h"
#include "render/cell-marks.h"
#include "render/cell-shapes.h"
#include "render/reach.h"

/* Colouring more than MANY_BLOCKS would take most of a frame. Past that, each block is made at
 * least COARSE_BLOCK_SIZE logical pixels wide. */
#define MANY_BLOCKS 400000
#define COARSE_BLOCK_SIZE 1.6

/* A block of several cells has an even side, so that it holds as much wall as corridor wherever it
 * falls on a fine maze. Otherwise the maze would show a moiré pattern. */
static int
block_side_for (double cell_size, double min_block_size)
{
  return cell_size >= min_block_size ? 1 : 2 * (int) ceil (min_block_size / 2 / cell_size);
}

/* The side depends on the zoom but not on the pan. Cells of exactly one pixel are never merged. */
static int
choose_block_side (const GwFrame *frame)
{
  const GwGrid *grid = frame->scene->grid;
  int side = block_side_for (frame->cell_size, 1);
  double n_cells = fmin (grid->width, frame->width / frame->cell_size)
                   * fmin (grid->height, frame->height / frame->cell_size);

  if (n_cells / (side * side) <= MANY_BLOCKS || frame->logical_size == 1)
    return side;
  return MAX (side, block_side_for (frame->logical_size, COARSE_BLOCK_SIZE));
}

/* Makes an image with one pixel for each block, and has Cairo scale it. */
static void
paint_small_cells (const GwFrame *frame)
{
  int side = choose_block_side (frame);
  double size = side * frame->cell_size;
  GwBox box = { frame->cells.left / side, frame->cells.top / side,
                (frame->cells.right + side - 1) / side, (frame->cells.bottom + side - 1) / side };
  g_autoptr (GwBlockColours) blocks = gw_block_colours_new (frame, side, box);
  cairo_surface_t *image = gw_frame_new_image (frame, CAIRO_FORMAT_RGB24, box);
  cairo_t *cr = frame->cr;

  if (image == NULL)
    return;
  for (int y = box.top; y < box.bottom; y++)
    gw_block_colours_read_row (blocks, y, gw_image_row (image, y - box.top));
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
  /* The source of a failed context carries its error, so this passes the error on. */
  if (cairo_status (offscreen.cr) != CAIRO_STATUS_SUCCESS)
    cairo_set_source (frame->cr, cairo_get_source (offscreen.cr));
  cairo_destroy (offscreen.cr);
  cairo_surface_flush (image);
  gw_frame_paint_image (frame, image, box);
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
} CellImage;

static void
fill_span (guint32 *pixels, int from, int to, guint32 colour)
{
  for (int x = from; x < to; x++)
    pixels[x] = colour;
}

/* Fills one line of pixels across a row of cells. */
static void
fill_line (const CellImage *target, int y, const guint32 *colours, gboolean is_grid_line)
{
  const GwPalette *palette = target->frame->palette;
  guint32 *pixels = gw_image_row (target->image, y);

  for (int i = 0; i < target->n_columns; i++)
  {
    /* Ink would not show on a wall, so a wall's grid lines are a faint tint of the open colour. */
    guint32 line = colours[i] == palette->wall
                       ? gw_colour_mix (colours[i], palette->open, palette->grid_strength / 2)
                       : gw_colour_mix (colours[i], palette->ink, palette->grid_strength);
    int from = MAX (target->edges[i], 0), to = MIN (target->edges[i + 1], target->width);
    int line_end = is_grid_line ? to : CLAMP (target->edges[i] + target->line_width, from, to);

    fill_span (pixels, from, line_end, line);
    fill_span (pixels, line_end, to, colours[i]);
  }
}

static void
fill_band (const CellImage *target, int top, int bottom, const guint32 *colours,
           gboolean is_grid_line)
{
  top = MAX (top, 0);
  bottom = MIN (bottom, target->height);
  if (top < bottom)
    fill_line (target, top, colours, is_grid_line);
  for (int y = top + 1; y < bottom; y++)
    memcpy (gw_image_row (target->image, y), gw_image_row (target->image, top),
            (gsize) target->width * sizeof (guint32));
}

static void
paint_large_cells (const GwFrame *frame, GwStampCache *stamps, GwCostBadges *badges)
{
  GwBox cells = frame->cells, pixels = frame->pixels;
  int n_columns = cells.right - cells.left;
  g_autoptr (GwBlockColours) blocks = gw_block_colours_new (frame, 1, cells);
  g_autofree guint32 *colours = g_new (guint32, n_columns);
  g_autofree int *edges = g_new0 (int, n_columns + 1);
  CellImage target = { .frame = frame,
                       .image = gw_frame_new_image (frame, CAIRO_FORMAT_RGB24, pixels),
                       .width = pixels.right - pixels.left,
                       .height = pixels.bottom - pixels.top,
                       .line_width = gw_frame_pixels (frame, 1),
                       .n_columns = n_columns,
                       .edges = edges };

  if (target.image == NULL)
    return;
  for (int i = 0; i <= n_columns; i++)
    edges[i] = gw_frame_left (frame, cells.left + i) - pixels.left;

  for (int y = cells.top; y < cells.bottom; y++)
  {
    int top = gw_frame_top (frame, y) - pixels.top;
    int bottom = gw_frame_top (frame, y + 1) - pixels.top;

    gw_block_colours_read_row (blocks, y, colours);
    fill_band (&target, top, top + target.line_width, colours, TRUE);
    fill_band (&target, top + target.line_width, bottom, colours, FALSE);
  }
  gw_mark_cells (&(GwStamper){ frame, stamps, target.image });
  gw_outline_reach (&(GwStamper){ frame, stamps, target.image });
  gw_paint_cost_badges (frame, badges, target.image);
  gw_frame_paint_image (frame, target.image, pixels);
}

/* Each cell has grid lines only on its top and left, so the map's right and bottom need their own.
 * A map without grid lines gets a line all round. It lies inside the map, if there is room. */
static void
paint_border (const GwFrame *frame, gboolean all_round)
{
  const GwGrid *grid = frame->scene->grid;
  int line = gw_frame_pixels (frame, 1);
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
gw_paint_cells (const GwFrame *frame, GwStampCache *stamps, GwCostBadges *badges)
{
  gboolean large = frame->logical_size >= GW_GRID_CELL_SIZE;
  cairo_surface_type_t surface_type = cairo_surface_get_type (cairo_get_target (frame->cr));

  if (frame->is_vector)
  {
    gw_paint_cell_shapes (frame);
    gw_mark_cells (&(GwStamper){ frame, stamps });
    gw_outline_reach (&(GwStamper){ frame, stamps });
  }
  else if (large)
    paint_large_cells (frame, stamps, badges);
  else if (surface_type == CAIRO_SURFACE_TYPE_SVG)
    paint_small_cells_enlarged (frame);
  else
    paint_small_cells (frame);
  paint_border (frame, !large);
}
