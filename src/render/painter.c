#include "render/painter.h"

#include "render/cells.h"
#include "render/jumps.h"
#include "render/lettering.h"
#include "render/markers.h"
#include "render/path-line.h"
#include "render/rulers.h"
#include "render/overview.h"

struct GwPainter
{
  GwStamps stamps;
  GwCostTabs cost_tabs;
  GwJumps *jumps;
  GwOverview *overview;
  GwPathIndex path_index, route_index;
  GwLabels labels;
  GwRulers *rulers;
};

GwPainter *
gw_painter_new (void)
{
  GwPainter *painter = g_new0 (GwPainter, 1);

  painter->rulers = gw_rulers_new ();
  painter->jumps = gw_jumps_new ();
  painter->overview = gw_overview_new ();
  return painter;
}

void
gw_painter_free (GwPainter *painter)
{
  if (painter == NULL)
    return;
  gw_stamps_clear (&painter->stamps);
  gw_cost_tabs_clear (&painter->cost_tabs);
  gw_jumps_free (painter->jumps);
  gw_overview_free (painter->overview);
  gw_path_index_set (&painter->path_index, NULL);
  gw_path_index_set (&painter->route_index, NULL);
  gw_labels_clear (&painter->labels);
  gw_rulers_free (painter->rulers);
  g_free (painter);
}

/* Finds the cells and the pixels in view. Returns FALSE if there are none. */
static gboolean
find_visible (GwFrame *frame)
{
  const GwGrid *grid = frame->scene->grid;
  GwBox *cells = &frame->cells, *pixels = &frame->pixels;
  int left = gw_frame_left (frame, 0), top = gw_frame_top (frame, 0);
  /* A map that is thinner than a pixel still shows. */
  int right = MAX (gw_frame_left (frame, grid->width), left + 1);
  int bottom = MAX (gw_frame_top (frame, grid->height), top + 1);

  *pixels = (GwBox){ MAX (left, 0), MAX (top, 0), MIN (right, frame->width),
                     MIN (bottom, frame->height) };
  *cells =
      (GwBox){ (int) fmax (-frame->x / frame->cell_size, 0),
               (int) fmax (-frame->y / frame->cell_size, 0),
               (int) fmin (ceil ((frame->width - frame->x) / frame->cell_size), grid->width),
               (int) fmin (ceil ((frame->height - frame->y) / frame->cell_size), grid->height) };
  return pixels->left < pixels->right && pixels->top < pixels->bottom && cells->left < cells->right
         && cells->top < cells->bottom;
}

/* The route is the path of a scene that differs in nothing else. */
static void
paint_route (GwFrame frame, GwPathIndex *index)
{
  GwScene scene = *frame.scene;
  GwPalette palette = *frame.palette;

  scene.path = scene.route;
  scene.path_moves = G_MAXUINT;
  palette.path = palette.route;
  frame.scene = &scene;
  frame.palette = &palette;
  gw_paint_path (&frame, index);
}

void
gw_painter_paint (GwPainter *painter, cairo_t *cr, const GwScene *scene, const GwViewport *viewport,
                  const GwPalette *palette, double device_scale)
{
  GwFrame frame = { .cr = cr,
                    .overview = painter->overview,
                    .scene = scene,
                    .palette = palette,
                    .scale = device_scale,
                    .logical_size = viewport->cell_size,
                    .cell_size = viewport->cell_size * device_scale,
                    .x = round (viewport->x * device_scale),
                    .y = round (viewport->y * device_scale),
                    .width = (int) ceil (viewport->width * device_scale),
                    .height = (int) ceil (viewport->height * device_scale) };

  g_return_if_fail (device_scale > 0);
  g_return_if_fail (scene->trace == NULL
                    || (gw_trace_get_grid (scene->trace)->width == scene->grid->width
                        && gw_trace_get_grid (scene->trace)->height == scene->grid->height));

  if (!find_visible (&frame))
    return;
  gw_labels_gather (&painter->labels, &frame);
  frame.numbered = painter->labels.number.glyphs != NULL;
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, 1 / device_scale, 1 / device_scale);
  cairo_rectangle (cr, 0, 0, frame.width, frame.height);
  cairo_clip (cr);
  gw_paint_cells (&frame, &painter->stamps, &painter->cost_tabs);
  gw_paint_jumps (&frame, painter->jumps);
  gw_paint_highlights (&frame);
  paint_route (frame, &painter->route_index);
  gw_paint_path (&frame, &painter->path_index);
  gw_paint_labels (&frame, &painter->labels, &painter->cost_tabs, &painter->path_index,
                   &painter->route_index);
  gw_paint_markers (&frame);
  gw_uncover_costs (&frame, &painter->cost_tabs, &painter->path_index);
  gw_paint_cursor (&frame);
  gw_paint_rulers (&frame, painter->rulers);
  cairo_restore (cr);
}

static void
paint_cell_swatch (cairo_t *cr, double size, guint32 colour)
{
  gw_rounded_square (cr, 0, 0, size, size / 5);
  cairo_clip (cr);
  gw_set_source_colour (cr, colour, 1);
  cairo_paint (cr);
}

static void
paint_jump_swatch (cairo_t *cr, double size, guint32 colour)
{
  gw_set_source_colour (cr, colour, 1);
  cairo_move_to (cr, size * 0.1, size * 0.9);
  cairo_line_to (cr, size * 0.75, size * 0.25);
  cairo_set_line_width (cr, size / 10);
  cairo_stroke (cr);
  cairo_arc (cr, size * 0.75, size * 0.25, size * 0.2, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
gw_paint_swatch (cairo_t *cr, GwSwatch swatch, double size, const GwPalette *palette)
{
  const guint terrain_cost = 6;

  cairo_save (cr);
  switch (swatch)
  {
  case GW_SWATCH_START:
  case GW_SWATCH_END:
    gw_draw_marker (cr, &(GwMarker){ size / 2, size / 2, size, 0, swatch == GW_SWATCH_END },
                    palette);
    break;
  case GW_SWATCH_WALL:
    paint_cell_swatch (cr, size, palette->wall);
    break;
  case GW_SWATCH_TERRAIN:
    paint_cell_swatch (cr, size, gw_palette_tint (palette, palette->open, terrain_cost));
    gw_set_source_colour (cr, palette->terrain_mark, GW_TERRAIN_MARK_ALPHA);
    gw_draw_terrain_mark (cr, size, terrain_cost);
    break;
  case GW_SWATCH_VISITED:
    paint_cell_swatch (
        cr, size, gw_colour_mix (palette->visited_near, palette->visited_far, GW_MIX_ALL * 2 / 3));
    break;
  case GW_SWATCH_VISITED_BACKWARD:
    paint_cell_swatch (
        cr, size,
        gw_colour_mix (palette->backward_near, palette->backward_far, GW_MIX_ALL * 2 / 3));
    gw_set_source_colour (cr, palette->ink, GW_BACKWARD_MARK_ALPHA);
    gw_draw_backward_mark (cr, size);
    break;
  case GW_SWATCH_JUMP:
    paint_jump_swatch (cr, size, palette->jump);
    break;
  case GW_SWATCH_WAITING:
    paint_cell_swatch (cr, size, palette->waiting);
    gw_set_source_colour (cr, palette->waiting_mark, 1);
    gw_draw_waiting_mark (cr, size);
    break;
  case GW_SWATCH_PATH:
    cairo_move_to (cr, size / 4, size / 2);
    cairo_line_to (cr, size * 3 / 4, size / 2);
    gw_stroke_cased (
        cr, &(GwPathStyle){ palette->path, palette->path_casing, 2 * (int) ceil (size / 8), 1 });
    break;
  }
  cairo_restore (cr);
}
