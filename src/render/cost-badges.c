#include "render/cost-badges.h"

#include "render/font.h"

static gboolean
has_badges (const GwFrame *frame)
{
  return frame->logical_size >= GW_COST_CELL_SIZE && frame->scene->grid->n_terrain > 0;
}

static int
font_size_for (const GwFrame *frame)
{
  return gw_frame_pixels (frame, MAX (frame->logical_size * 0.27, 10));
}

static GwPoint
measure_badge (const GwFrame *frame, gboolean has_two_digits)
{
  int font_size = has_badges (frame) ? font_size_for (frame) : 0;

  return (GwPoint){ (int) lround (font_size * (has_two_digits ? 1.5 : 0.9)),
                    (int) lround (font_size * 1.1) };
}

GwPoint
gw_cost_badge_size (const GwFrame *frame)
{
  return measure_badge (frame, frame->scene->grid->n_dear > 0);
}

/* A badge is solid, so its cost reads the same whatever the search does, and is not taken for an
 * exponent of the number beside it. */
static void
draw_badge (cairo_t *cr, const GwFrame *frame, guint cost, GwPoint corner)
{
  const GwPalette *palette = frame->palette;
  g_autoptr (PangoLayout) layout = gw_font_layout_new (font_size_for (frame), PANGO_WEIGHT_BOLD);
  GwPoint size = measure_badge (frame, cost > GW_MAX_DIGIT_TERRAIN);
  g_autofree char *digits = g_strdup_printf ("%u", cost);
  PangoRectangle ink;

  cairo_rectangle (cr, corner.x, corner.y, size.x, size.y);
  gw_set_source_colour (cr, palette->cost_badge, 1);
  cairo_fill (cr);

  pango_layout_set_text (layout, digits, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, corner.x + floor ((size.x - ink.width) / 2.0) - ink.x,
                 corner.y + floor ((size.y - ink.height) / 2.0) - ink.y);
  gw_set_source_colour (cr, palette->open, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static cairo_surface_t *
make_badge (const GwFrame *frame, guint cost)
{
  GwPoint size = measure_badge (frame, cost > GW_MAX_DIGIT_TERRAIN);
  cairo_surface_t *badge = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, size.y);
  cairo_t *cr = cairo_create (badge);

  draw_badge (cr, frame, cost, (GwPoint){ 0, 0 });
  cairo_destroy (cr);
  cairo_surface_flush (badge);
  return badge;
}

void
gw_cost_badges_clear (GwCostBadges *badges)
{
  for (guint cost = 0; cost <= GW_MAX_TERRAIN; cost++)
    g_clear_pointer (&badges->images[cost], cairo_surface_destroy);
}

static cairo_surface_t *
get_badge (const GwFrame *frame, GwCostBadges *badges, guint cost)
{
  int font_size = font_size_for (frame);

  if (badges->font_size != font_size || badges->palette != frame->palette)
  {
    gw_cost_badges_clear (badges);
    *badges = (GwCostBadges){ .font_size = font_size, .palette = frame->palette };
  }
  if (badges->images[cost] == NULL)
    badges->images[cost] = make_badge (frame, cost);
  return badges->images[cost];
}

static void
copy_badge (cairo_surface_t *badge, GwPoint corner, cairo_surface_t *image, GwBox box)
{
  int left = MAX (corner.x, box.left);
  int right = MIN (corner.x + cairo_image_surface_get_width (badge), box.right);
  int bottom = MIN (corner.y + cairo_image_surface_get_height (badge), box.bottom);

  for (int y = MAX (corner.y, box.top); y < bottom && left < right; y++)
    memcpy (gw_image_row (image, y - box.top) + (left - box.left),
            gw_image_row (badge, y - corner.y) + (left - corner.x),
            (gsize) (right - left) * sizeof (guint32));
}

static void
paint_badge (const GwFrame *frame, GwCostBadges *badges, GwPoint cell, cairo_surface_t *image)
{
  guint cost = gw_grid_get (frame->scene->grid, cell);
  GwPoint size, corner;

  if (cost <= GW_OPEN || !gw_box_overlaps (gw_box_of_cell (cell), frame->cells))
    return;
  size = measure_badge (frame, cost > GW_MAX_DIGIT_TERRAIN);
  corner = (GwPoint){ gw_frame_left (frame, cell.x + 1) - size.x,
                      gw_frame_top (frame, cell.y) + gw_frame_pixels (frame, 1) };
  if (image != NULL)
    copy_badge (get_badge (frame, badges, cost), corner, image, frame->pixels);
  else if (frame->is_vector)
    draw_badge (frame->cr, frame, cost, corner);
  else
  {
    cairo_set_source_surface (frame->cr, get_badge (frame, badges, cost), corner.x, corner.y);
    cairo_rectangle (frame->cr, corner.x, corner.y, size.x, size.y);
    cairo_fill (frame->cr);
  }
}

void
gw_paint_cost_badges (const GwFrame *frame, GwCostBadges *badges, cairo_surface_t *image)
{
  for (int y = frame->cells.top; y < frame->cells.bottom && has_badges (frame); y++)
    for (int x = frame->cells.left; x < frame->cells.right; x++)
      paint_badge (frame, badges, (GwPoint){ x, y }, image);
}

void
gw_repaint_covered_cost_badges (const GwFrame *frame, GwCostBadges *badges,
                                const GwPathIndex *index)
{
  const GwPathCell *cells = index->cells.points;
  guint n_moves = 0;

  if (!has_badges (frame))
    return;
  if (index->path != NULL)
    n_moves = (guint) CLAMP (ceil (frame->scene->path_moves), 0, index->path->n_cells - 1);
  for (guint first = 0; first < n_moves; first += GW_PATH_CHUNK)
  {
    if (!gw_box_overlaps (index->cells.bounds[first / GW_PATH_CHUNK], frame->cells))
      continue;
    /* Only a move along the rising diagonal crosses the badge of a cell on the path. */
    for (guint i = first; i < MIN (first + GW_PATH_CHUNK, n_moves); i++)
      if (cells[i + 1].x - cells[i].x == cells[i].y - cells[i + 1].y)
        paint_badge (frame, badges, gw_path_get (index->path, i + (cells[i].x > cells[i + 1].x)),
                     NULL);
  }
  for (guint i = 0; i < frame->scene->starts->count; i++)
    paint_badge (frame, badges, frame->scene->starts->cells[i], NULL);
  for (guint i = 0; i < frame->scene->ends->count; i++)
    paint_badge (frame, badges, frame->scene->ends->cells[i], NULL);
}
