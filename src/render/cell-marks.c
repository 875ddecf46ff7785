#include "render/cell-marks.h"

#include "render/shapes.h"

#define HATCHES_PER_CELL 3

static void
stroke_ring (cairo_t *cr, double size)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, size / 2, size / 2, size * 0.3, 0, 2 * G_PI);
  cairo_set_line_width (cr, MAX (size / 18, 1.2));
  cairo_stroke (cr);
}

/* The backward side's marks are square, like the end marker that it starts from. */
static void
stroke_square (cairo_t *cr, double size, double inset, double line_width)
{
  double corner = round (size * inset) + line_width / 2;

  gw_add_rounded_square (cr, corner, corner, size - 2 * corner, size / 10);
  cairo_set_line_width (cr, line_width);
  cairo_stroke (cr);
}

/* The hatching joins up from cell to cell, and thickens with the cost. */
void
gw_draw_terrain_mark (cairo_t *cr, double size, guint cost)
{
  double gap = size / HATCHES_PER_CELL;

  for (int i = 0; i <= 2 * HATCHES_PER_CELL; i++)
  {
    cairo_move_to (cr, i * gap + size, -size);
    cairo_line_to (cr, i * gap - 2 * size, 2 * size);
  }
  cairo_set_line_width (cr, gap * 0.04 * cost);
  cairo_stroke (cr);
}

static void
stroke_wide_ring (cairo_t *cr, double size)
{
  double width = MAX (size / 28, 1), corner = 1 + width;

  gw_add_rounded_square (cr, corner, corner, size + 1 - 2 * corner, size * 0.36);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
gw_draw_state_mark (cairo_t *cr, GwStateMark mark, double size, gboolean has_numbers)
{
  double inset = has_numbers ? 0.05 : 0.2;

  if (mark == GW_MARK_VISITED_BACKWARD)
    stroke_square (cr, size, inset, MAX (round (size / 32), 1));
  else if (mark == GW_MARK_WAITING_BACKWARD)
    stroke_square (cr, size, inset, MAX (round (size / (has_numbers ? 28 : 18)), 1));
  else if (has_numbers)
    stroke_wide_ring (cr, size);
  else
    stroke_ring (cr, size);
}

void
gw_mark_masks_prepare (GwMarkMasks *masks, int size, gboolean has_numbers)
{
  cairo_t *cr;

  if (masks->size == size && masks->has_numbers == has_numbers)
    return;
  gw_mark_masks_clear (masks);
  masks->size = size;
  masks->has_numbers = has_numbers;

  for (GwStateMark mark = 0; mark < GW_N_STATE_MARKS; mark++)
  {
    cr = gw_mask_begin (&masks->states[mark], (GwBox){ 0, 0, size, size });
    gw_set_source_colour (cr, 0, mark == GW_MARK_VISITED_BACKWARD ? GW_BACKWARD_MARK_ALPHA : 1);
    gw_draw_state_mark (cr, mark, size, has_numbers);
    gw_mask_end (cr);
  }
  for (guint cost = GW_OPEN + 1; cost <= GW_MAX_TERRAIN; cost++)
  {
    cr = gw_mask_begin (&masks->terrain[cost], (GwBox){ 0, 0, size, size });
    gw_set_source_colour (cr, 0, GW_TERRAIN_MARK_ALPHA);
    gw_draw_terrain_mark (cr, size, cost);
    gw_mask_end (cr);
  }
}

void
gw_mark_masks_clear (GwMarkMasks *masks)
{
  masks->size = 0;
  for (GwStateMark mark = 0; mark < GW_N_STATE_MARKS; mark++)
    gw_mask_clear (&masks->states[mark]);
  for (guint cost = 0; cost <= GW_MAX_TERRAIN; cost++)
    gw_mask_clear (&masks->terrain[cost]);
}
