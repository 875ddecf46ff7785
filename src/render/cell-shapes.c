#include "render/cell-shapes.h"

#include "render/block-colours.h"

/* Cells of one colour are drawn as one rectangle, which reaches under the cells to its right and
 * below. If the edges only met, a viewer would let the background show through between them. */
static void
fill_row (const GwFrame *frame, int y, const guint32 *colours)
{
  GwBox cells = frame->cells;
  int top = gw_frame_top (frame, y), bottom = gw_frame_top (frame, MIN (y + 2, cells.bottom));

  for (int x = cells.left, end; x < cells.right; x = end)
  {
    int left = gw_frame_left (frame, x);

    for (end = x + 1; end < cells.right && colours[end] == colours[x];)
      end++;
    cairo_rectangle (frame->cr, left, top, gw_frame_left (frame, MIN (end + 1, cells.right)) - left,
                     bottom - top);
    gw_set_source_colour (frame->cr, colours[x], 1);
    cairo_fill (frame->cr);
  }
}

/* Draws the grid lines on the top and left of either the walls or all the other cells. */
static void
draw_grid_lines (const GwFrame *frame, gboolean walls)
{
  const GwPalette *palette = frame->palette;
  const GwGrid *grid = frame->scene->grid;
  int line = gw_frame_pixels (frame, 1);
  cairo_t *cr = frame->cr;

  for (int y = frame->cells.top; y < frame->cells.bottom; y++)
  {
    int top = gw_frame_top (frame, y), height = gw_frame_top (frame, y + 1) - top;

    for (int x = frame->cells.left; x < frame->cells.right; x++)
      if ((gw_grid_get (grid, (GwPoint){ x, y }) == GW_WALL) == walls)
      {
        int left = gw_frame_left (frame, x);

        cairo_rectangle (cr, left, top, gw_frame_left (frame, x + 1) - left, line);
        cairo_rectangle (cr, left, top, line, height);
      }
    gw_set_source_colour (cr, walls ? palette->open : palette->ink,
                          palette->grid_strength / (walls ? 2.0 : 1.0) / GW_MIX_ALL);
    cairo_fill (cr);
  }
}

void
gw_paint_cell_shapes (const GwFrame *frame)
{
  GwBox cells = frame->cells;
  g_autoptr (GwBlockColours) blocks = gw_block_colours_new (frame, 1, cells);
  g_autofree guint32 *colours = g_new0 (guint32, cells.right); /* by column */

  for (int y = cells.top; y < cells.bottom; y++)
  {
    gw_block_colours_read_row (blocks, y, colours + cells.left);
    fill_row (frame, y, colours);
  }
  if (frame->logical_size < GW_GRID_CELL_SIZE)
    return;
  draw_grid_lines (frame, FALSE);
  draw_grid_lines (frame, TRUE);
}
