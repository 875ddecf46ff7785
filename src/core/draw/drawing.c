#include "core/draw/drawing.h"

GwLineWalk
gw_line_walk_begin (GwPoint from, GwPoint to)
{
  return (GwLineWalk){ from, to, ABS (to.x - from.x), ABS (to.y - from.y) };
}

/* Takes whichever grid line the straight line between the two centres crosses next. */
gboolean
gw_line_walk_next (GwLineWalk *walk)
{
  GwPoint heading = gw_point_heading (walk->at, walk->to);

  if (gw_point_equal (walk->at, walk->to))
    return FALSE;
  if ((2 * walk->x + 1) * walk->down < (2 * walk->y + 1) * walk->across)
  {
    walk->at.x += heading.x;
    walk->x++;
  }
  else
  {
    walk->at.y += heading.y;
    walk->y++;
  }
  return TRUE;
}

static void
paint_box (GwGrid *grid, GwBox whole, const GwDrawing *drawing)
{
  const GwBox box = gw_box_clip (whole, grid->width, grid->height);
  const gboolean spares_walls = drawing->cover == GW_COVER_OPEN_CELLS;
  const gboolean spares_open_cells = drawing->cover == GW_COVER_WALLS;
  const guint8 value = drawing->value;
  guint8 values[GW_MAX_SIDE];

  for (int y = box.top; y < box.bottom && box.left < box.right; y++)
  {
    const guint8 *cells = gw_grid_row (grid, y) + box.left;

    for (int i = 0; i < box.right - box.left; i++)
      values[i] = (cells[i] == GW_WALL ? spares_walls : spares_open_cells) ? cells[i] : value;
    gw_grid_set_span (grid, (GwPoint){ box.left, y }, values, box.right - box.left);
  }
}

/* The brush's places in one row make one box, which is painted when the line leaves that row. */
static void
draw_line (GwGrid *grid, const GwDrawing *drawing)
{
  GwLineWalk walk = gw_line_walk_begin (drawing->from, drawing->to);
  GwBox swept = gw_brush_at (walk.at, drawing->brush_size);

  while (gw_line_walk_next (&walk))
  {
    GwBox brush = gw_brush_at (walk.at, drawing->brush_size);

    if (brush.top != swept.top)
      paint_box (grid, swept, drawing);
    swept = brush.top == swept.top ? gw_box_union (swept, brush) : brush;
  }
  paint_box (grid, swept, drawing);
}

static void
draw_outline (GwGrid *grid, const GwDrawing *drawing)
{
  GwBox box = gw_box_between (drawing->from, drawing->to);
  int across = MIN (drawing->brush_size, box.right - box.left);
  int down = MIN (drawing->brush_size, box.bottom - box.top);

  paint_box (grid, (GwBox){ box.left, box.top, box.right, box.top + down }, drawing);
  paint_box (grid, (GwBox){ box.left, box.bottom - down, box.right, box.bottom }, drawing);
  paint_box (grid, (GwBox){ box.left, box.top, box.left + across, box.bottom }, drawing);
  paint_box (grid, (GwBox){ box.right - across, box.top, box.right, box.bottom }, drawing);
}

void
gw_grid_draw (GwGrid *grid, const GwDrawing *drawing)
{
  if (drawing->kind == GW_DRAW_LINE)
    draw_line (grid, drawing);
  else if (drawing->kind == GW_DRAW_OUTLINE)
    draw_outline (grid, drawing);
  else
    paint_box (grid, gw_box_between (drawing->from, drawing->to), drawing);
}
