#include "render/costs.h"

#include <string.h>

#include "render/font.h"

static gboolean
costs_show (const GwFrame *frame)
{
  return frame->logical_size >= GW_COST_CELL_SIZE && frame->scene->grid->n_terrain > 0;
}

static int
font_size_for (const GwFrame *frame)
{
  return gw_frame_whole (frame, CLAMP (frame->logical_size * 0.27, 10, 20));
}

GwPoint
gw_cost_tab_size (const GwFrame *frame)
{
  int font_size = costs_show (frame) ? font_size_for (frame) : 0;

  return (GwPoint){ (int) lround (font_size * 0.9), (int) lround (font_size * 1.1) };
}

static void
draw_digit (cairo_t *cr, guint digit, double font_size, int width, int height)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string (GW_FONT_FAMILY " Bold");
  char text = (char) ('0' + digit);
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, font_size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, &text, 1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, floor ((width - ink.width) / 2.0) - ink.x,
                 floor ((height - ink.height) / 2.0) - ink.y);
  pango_cairo_show_layout (cr, layout);
  pango_font_description_free (font);
  g_object_unref (layout);
}

/* A tab has the colour of bare terrain, so its digit reads the same whatever the search does. */
static cairo_surface_t *
make_tab (const GwFrame *frame, guint cost)
{
  const GwPalette *palette = frame->palette;
  GwPoint size = gw_cost_tab_size (frame);
  cairo_surface_t *tab = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, size.y);
  cairo_t *cr = cairo_create (tab);

  gw_font_smooth_in_grey (cr);
  gw_set_source_colour (cr, gw_palette_tint (palette, palette->open, cost), 1);
  cairo_paint (cr);
  gw_set_source_colour (cr, palette->ink, 1);
  draw_digit (cr, cost, font_size_for (frame), size.x, size.y);
  cairo_destroy (cr);
  cairo_surface_flush (tab);
  return tab;
}

void
gw_cost_tabs_clear (GwCostTabs *tabs)
{
  for (guint cost = 0; cost <= GW_MAX_TERRAIN; cost++)
    g_clear_pointer (&tabs->tabs[cost], cairo_surface_destroy);
}

/* Returns NULL if @cell is not terrain. */
static cairo_surface_t *
get_tab (const GwFrame *frame, GwCostTabs *tabs, GwPoint cell, GwPoint *corner)
{
  guint cost = gw_grid_get (frame->scene->grid, cell);
  int cell_size = (int) frame->logical_size;

  if (cost <= GW_OPEN)
    return NULL;
  if (tabs->cell_size != cell_size || tabs->scale != frame->scale
      || tabs->palette != frame->palette)
  {
    gw_cost_tabs_clear (tabs);
    *tabs =
        (GwCostTabs){ .cell_size = cell_size, .scale = frame->scale, .palette = frame->palette };
  }
  if (tabs->tabs[cost] == NULL)
    tabs->tabs[cost] = make_tab (frame, cost);
  *corner = (GwPoint){ gw_frame_left (frame, cell.x + 1)
                           - cairo_image_surface_get_width (tabs->tabs[cost]),
                       gw_frame_top (frame, cell.y) + gw_frame_whole (frame, 1) };
  return tabs->tabs[cost];
}

static void
copy_tab (cairo_surface_t *tab, GwPoint corner, cairo_surface_t *image, GwBox box)
{
  int left = MAX (corner.x, box.left);
  int right = MIN (corner.x + cairo_image_surface_get_width (tab), box.right);
  int bottom = MIN (corner.y + cairo_image_surface_get_height (tab), box.bottom);

  for (int y = MAX (corner.y, box.top); y < bottom && left < right; y++)
    memcpy (gw_image_row (image, y - box.top) + (left - box.left),
            gw_image_row (tab, y - corner.y) + (left - corner.x),
            (gsize) (right - left) * sizeof (guint32));
}

void
gw_press_costs (const GwFrame *frame, GwCostTabs *tabs, cairo_surface_t *image)
{
  if (!costs_show (frame))
    return;
  for (int y = frame->cells.top; y < frame->cells.bottom; y++)
    for (int x = frame->cells.left; x < frame->cells.right; x++)
    {
      GwPoint corner;
      cairo_surface_t *tab = get_tab (frame, tabs, (GwPoint){ x, y }, &corner);

      if (tab != NULL)
        copy_tab (tab, corner, image, frame->pixels);
    }
}

void
gw_paint_cost (const GwFrame *frame, GwCostTabs *tabs, GwPoint cell)
{
  GwPoint corner;
  cairo_surface_t *tab;

  if (!costs_show (frame)
      || !gw_box_overlaps ((GwBox){ cell.x, cell.y, cell.x + 1, cell.y + 1 }, frame->cells))
    return;
  tab = get_tab (frame, tabs, cell, &corner);
  if (tab == NULL)
    return;
  cairo_set_source_surface (frame->cr, tab, corner.x, corner.y);
  cairo_rectangle (frame->cr, corner.x, corner.y, cairo_image_surface_get_width (tab),
                   cairo_image_surface_get_height (tab));
  cairo_fill (frame->cr);
}

void
gw_uncover_costs (const GwFrame *frame, GwCostTabs *tabs, const GwPathIndex *index)
{
  const GwPoint *cells = index->cells.points;
  guint n_moves = 0;

  if (!costs_show (frame))
    return;
  if (index->path != NULL)
    n_moves = (guint) CLAMP (ceil (frame->scene->path_moves), 0, index->path->n_cells - 1);
  for (guint first = 0; first < n_moves; first += GW_PATH_CHUNK)
  {
    if (!gw_box_overlaps (index->cells.bounds[first / GW_PATH_CHUNK], frame->cells))
      continue;
    /* Only a move along the rising diagonal crosses the tab of a cell on the path. */
    for (guint i = first; i < MIN (first + GW_PATH_CHUNK, n_moves); i++)
      if (cells[i + 1].x - cells[i].x == cells[i].y - cells[i + 1].y)
        gw_paint_cost (frame, tabs, cells[i].x < cells[i + 1].x ? cells[i] : cells[i + 1]);
  }
  gw_paint_cost (frame, tabs, frame->scene->end);
}
