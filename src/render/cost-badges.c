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
  return gw_frame_pixels (frame, CLAMP (frame->logical_size * 0.27, 10, 20));
}

GwPoint
gw_cost_badge_size (const GwFrame *frame)
{
  int font_size = has_badges (frame) ? font_size_for (frame) : 0;

  return (GwPoint){ (int) lround (font_size * 0.9), (int) lround (font_size * 1.1) };
}

static void
draw_digit (cairo_t *cr, guint digit, double font_size, int width, int height)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  char text = (char) ('0' + digit);
  PangoRectangle ink;

  gw_set_font (layout, font_size, PANGO_WEIGHT_BOLD);
  pango_layout_set_text (layout, &text, 1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, floor ((width - ink.width) / 2.0) - ink.x,
                 floor ((height - ink.height) / 2.0) - ink.y);
  pango_cairo_show_layout (cr, layout);
}

/* A badge has the colour of bare terrain, so its digit reads the same whatever the search does. */
static cairo_surface_t *
make_badge (const GwFrame *frame, guint cost)
{
  const GwPalette *palette = frame->palette;
  GwPoint size = gw_cost_badge_size (frame);
  cairo_surface_t *badge = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, size.y);
  cairo_t *cr = cairo_create (badge);

  gw_font_smooth_in_grey (cr);
  gw_set_source_colour (cr, gw_palette_tint (palette, palette->open, cost), 1);
  cairo_paint (cr);
  gw_set_source_colour (cr, palette->ink, 1);
  draw_digit (cr, cost, font_size_for (frame), size.x, size.y);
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

/* Returns NULL if @cell is not terrain. */
static cairo_surface_t *
get_badge (const GwFrame *frame, GwCostBadges *badges, GwPoint cell, GwPoint *corner)
{
  guint cost = gw_grid_get (frame->scene->grid, cell);
  int cell_size = (int) frame->logical_size;

  if (cost <= GW_OPEN)
    return NULL;
  if (badges->cell_size != cell_size || badges->scale != frame->scale
      || badges->palette != frame->palette)
  {
    gw_cost_badges_clear (badges);
    *badges =
        (GwCostBadges){ .cell_size = cell_size, .scale = frame->scale, .palette = frame->palette };
  }
  if (badges->images[cost] == NULL)
    badges->images[cost] = make_badge (frame, cost);
  *corner = (GwPoint){ gw_frame_left (frame, cell.x + 1)
                           - cairo_image_surface_get_width (badges->images[cost]),
                       gw_frame_top (frame, cell.y) + gw_frame_pixels (frame, 1) };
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

void
gw_copy_cost_badges (const GwFrame *frame, GwCostBadges *badges, cairo_surface_t *image)
{
  if (!has_badges (frame))
    return;
  for (int y = frame->cells.top; y < frame->cells.bottom; y++)
    for (int x = frame->cells.left; x < frame->cells.right; x++)
    {
      GwPoint corner;
      cairo_surface_t *badge = get_badge (frame, badges, (GwPoint){ x, y }, &corner);

      if (badge != NULL)
        copy_badge (badge, corner, image, frame->pixels);
    }
}

void
gw_paint_cost_badge (const GwFrame *frame, GwCostBadges *badges, GwPoint cell)
{
  GwPoint corner;
  cairo_surface_t *badge;

  if (!has_badges (frame) || !gw_box_overlaps (gw_box_of_cell (cell), frame->cells))
    return;
  badge = get_badge (frame, badges, cell, &corner);
  if (badge == NULL)
    return;
  cairo_set_source_surface (frame->cr, badge, corner.x, corner.y);
  cairo_rectangle (frame->cr, corner.x, corner.y, cairo_image_surface_get_width (badge),
                   cairo_image_surface_get_height (badge));
  cairo_fill (frame->cr);
}

void
gw_repaint_covered_cost_badges (const GwFrame *frame, GwCostBadges *badges,
                                const GwPathIndex *index)
{
  const GwPoint *cells = index->cells.points;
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
        gw_paint_cost_badge (frame, badges, cells[i].x < cells[i + 1].x ? cells[i] : cells[i + 1]);
  }
  gw_paint_cost_badge (frame, badges, frame->scene->end);
}
