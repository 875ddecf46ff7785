#include "render/cell-shapes.h"

#include "render/block-colours.h"
#include "render/cell-marks.h"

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
  int line = gw_frame_pixels (frame, 1);
  cairo_t *cr = frame->cr;

  for (int y = frame->cells.top; y < frame->cells.bottom; y++)
  {
    for (int x = frame->cells.left; x < frame->cells.right; x++)
      if ((gw_grid_get (frame->scene->grid, (GwPoint){ x, y }) == GW_WALL) == walls)
      {
        cairo_rectangle (cr, gw_frame_left (frame, x), gw_frame_top (frame, y), frame->cell_size,
                         line);
        cairo_rectangle (cr, gw_frame_left (frame, x), gw_frame_top (frame, y), line,
                         frame->cell_size);
      }
    gw_set_source_colour (cr, walls ? palette->open : palette->ink,
                          palette->grid_strength / (walls ? 2.0 : 1.0) / GW_MIX_ALL);
    cairo_fill (cr);
  }
}

static void
mark_cell (const GwFrame *frame, GwPoint cell, GwCellState forward, GwCellState backward)
{
  const GwPalette *palette = frame->palette;
  guint cost = gw_grid_get (frame->scene->grid, cell);
  double size = frame->cell_size;
  cairo_t *cr = frame->cr;

  cairo_save (cr);
  cairo_translate (cr, gw_frame_left (frame, cell.x), gw_frame_top (frame, cell.y));
  if (cost > GW_OPEN)
  {
    cairo_save (cr);
    cairo_rectangle (cr, 0, 0, size, size);
    cairo_clip (cr);
    gw_set_source_colour (cr, palette->terrain_mark, GW_TERRAIN_MARK_ALPHA);
    gw_draw_terrain_mark (cr, size, cost);
    cairo_restore (cr);
  }
  gw_set_source_colour (cr, palette->ink, GW_BACKWARD_MARK_ALPHA);
  if (backward == GW_CELL_VISITED)
    gw_draw_state_mark (cr, GW_MARK_VISITED_BACKWARD, size, frame->has_numbers);
  gw_set_source_colour (cr, palette->waiting_mark, 1);
  if (backward == GW_CELL_WAITING)
    gw_draw_state_mark (cr, GW_MARK_WAITING_BACKWARD, size, frame->has_numbers);
  if (forward == GW_CELL_WAITING)
    gw_draw_state_mark (cr, GW_MARK_WAITING, size, frame->has_numbers);
  cairo_restore (cr);
}

static void
mark_cells (const GwFrame *frame, GwCostBadges *badges, guint32 *colours)
{
  GwBox cells = frame->cells;
  g_autoptr (GwBlockColours) blocks = gw_block_colours_new (frame, 1, cells);
  const GwSample *forward = gw_block_colours_get_samples (blocks, GW_FORWARD);
  const GwSample *backward = gw_block_colours_get_samples (blocks, GW_BACKWARD);

  for (int y = cells.top; y < cells.bottom; y++)
  {
    gw_block_colours_read_row (blocks, y, colours);
    for (int x = cells.left; x < cells.right; x++)
    {
      mark_cell (frame, (GwPoint){ x, y }, forward[x - cells.left].state,
                 backward[x - cells.left].state);
      gw_paint_cost_badge (frame, badges, (GwPoint){ x, y });
    }
  }
}

void
gw_paint_cell_shapes (const GwFrame *frame, GwCostBadges *badges)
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
  if (frame->logical_size >= GW_MARK_CELL_SIZE)
    mark_cells (frame, badges, colours);
}
