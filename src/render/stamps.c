#include "render/stamps.h"

#include "render/markers.h"

#define HATCHES_PER_CELL 3

static void
stroke_ring (cairo_t *cr, double size)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, size / 2, size / 2, size * 0.3, 0, 2 * G_PI);
  cairo_set_line_width (cr, MAX (size / 18, 1.2));
  cairo_stroke (cr);
}

/* What belongs to the end is square, as its marker is. */
static void
stroke_square (cairo_t *cr, double size, double inset, double line_width)
{
  double corner = round (size * inset) + line_width / 2;

  gw_rounded_square (cr, corner, corner, size - 2 * corner, size / 10);
  cairo_set_line_width (cr, line_width);
  cairo_stroke (cr);
}

/* Hatching that joins up from cell to cell, and thickens with the cost. */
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

static cairo_t *
begin_stamp (cairo_surface_t **stamp, int size, double alpha)
{
  cairo_t *cr;

  *stamp = cairo_image_surface_create (CAIRO_FORMAT_A8, size, size);
  cr = cairo_create (*stamp);
  gw_set_source_colour (cr, 0, alpha);
  return cr;
}

static void
end_stamp (cairo_t *cr)
{
  cairo_surface_flush (cairo_get_target (cr));
  cairo_destroy (cr);
}

static void
stroke_wide_ring (cairo_t *cr, double size)
{
  double width = MAX (size / 28, 1), corner = 1 + width;

  gw_rounded_square (cr, corner, corner, size + 1 - 2 * corner, size * 0.36);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
gw_draw_state_mark (cairo_t *cr, GwStateMark mark, double size, gboolean numbered)
{
  double inset = numbered ? 0.05 : 0.2;

  if (mark == GW_MARK_VISITED_BACKWARD)
    stroke_square (cr, size, inset, MAX (round (size / 32), 1));
  else if (mark == GW_MARK_WAITING_BACKWARD)
    stroke_square (cr, size, inset, MAX (round (size / (numbered ? 28 : 18)), 1));
  else if (numbered)
    stroke_wide_ring (cr, size);
  else
    stroke_ring (cr, size);
}

void
gw_stamps_prepare (GwStamps *stamps, int size, gboolean numbered)
{
  cairo_t *cr;

  if (stamps->size == size && stamps->numbered == numbered)
    return;
  gw_stamps_clear (stamps);
  stamps->size = size;
  stamps->numbered = numbered;

  cr = begin_stamp (&stamps->waiting, size, 1);
  gw_draw_state_mark (cr, GW_MARK_WAITING, size, numbered);
  end_stamp (cr);

  cr = begin_stamp (&stamps->waiting_backward, size, 1);
  gw_draw_state_mark (cr, GW_MARK_WAITING_BACKWARD, size, numbered);
  end_stamp (cr);

  cr = begin_stamp (&stamps->visited_backward, size, GW_BACKWARD_MARK_ALPHA);
  gw_draw_state_mark (cr, GW_MARK_VISITED_BACKWARD, size, numbered);
  end_stamp (cr);

  for (guint cost = GW_OPEN + 1; cost <= GW_MAX_TERRAIN; cost++)
  {
    cr = begin_stamp (&stamps->terrain[cost], size, GW_TERRAIN_MARK_ALPHA);
    gw_draw_terrain_mark (cr, size, cost);
    end_stamp (cr);
  }
}

void
gw_stamps_clear (GwStamps *stamps)
{
  stamps->size = 0;
  g_clear_pointer (&stamps->waiting, cairo_surface_destroy);
  g_clear_pointer (&stamps->waiting_backward, cairo_surface_destroy);
  g_clear_pointer (&stamps->visited_backward, cairo_surface_destroy);
  for (guint cost = 0; cost <= GW_MAX_TERRAIN; cost++)
    g_clear_pointer (&stamps->terrain[cost], cairo_surface_destroy);
}

void
gw_stamp_press (cairo_surface_t *stamp, guint32 colour, cairo_surface_t *image, GwPoint corner,
                GwBox box)
{
  gssize mask_stride = cairo_image_surface_get_stride (stamp);
  const guint8 *mask = cairo_image_surface_get_data (stamp);
  int image_width = cairo_image_surface_get_width (image);
  guint32 *row = gw_image_row (image, 0);

  if (mask == NULL)
    return;
  for (gssize y = box.top; y < box.bottom; y++)
  {
    const guint8 *restrict amounts = mask + (y - corner.y) * mask_stride + (box.left - corner.x);
    guint32 *restrict pixels = row + y * image_width + box.left;

    for (int x = 0; x < box.right - box.left; x++)
      pixels[x] = gw_colour_mix (pixels[x], colour, amounts[x]);
  }
}
