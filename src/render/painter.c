#include "render/painter.h"

#include "render/cells.h"
#include "render/jumps.h"
#include "render/labels.h"
#include "render/markers.h"
#include "render/path-line.h"
#include "render/rulers.h"
#include "render/tool-marks.h"

/* More cells than this would make a file of shapes too heavy to open. */
#define MAX_VECTOR_CELLS 20000

struct GwPainter
{
  GwStampCache stamps;
  GwCostBadges cost_badges;
  GwJumps *jumps;
  GwBlockCache *block_cache;
  GwPathIndex route_index;
  /* The path that a search ended with may have millions of cells. Its index is kept while earlier
   * steps of that search are shown, so that scrubbing past the end does not make it again. */
  GwPathIndex final_path_index, step_path_index;
  guint serial;
  GwLabelLayout labels;
  GwRulers *rulers;
};

GwPainter *
gw_painter_new (void)
{
  GwPainter *painter = g_new0 (GwPainter, 1);

  painter->rulers = gw_rulers_new ();
  painter->jumps = gw_jumps_new ();
  painter->block_cache = gw_block_cache_new ();
  return painter;
}

void
gw_painter_free (GwPainter *painter)
{
  if (painter == NULL)
    return;
  gw_stamp_cache_clear (&painter->stamps);
  gw_cost_badges_clear (&painter->cost_badges);
  g_free (painter->jumps);
  gw_block_cache_free (painter->block_cache);
  gw_path_index_set (&painter->final_path_index, NULL);
  gw_path_index_set (&painter->step_path_index, NULL);
  gw_path_index_set (&painter->route_index, NULL);
  gw_label_layout_clear (&painter->labels);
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

  *pixels = gw_box_clip ((GwBox){ left, top, right, bottom }, frame->width, frame->height);
  *cells =
      (GwBox){ (int) fmax (-frame->x / frame->cell_size, 0),
               (int) fmax (-frame->y / frame->cell_size, 0),
               (int) fmin (ceil ((frame->width - frame->x) / frame->cell_size), grid->width),
               (int) fmin (ceil ((frame->height - frame->y) / frame->cell_size), grid->height) };
  return pixels->left < pixels->right && pixels->top < pixels->bottom && cells->left < cells->right
         && cells->top < cells->bottom;
}

static gboolean
is_vector (const GwFrame *frame)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (frame->cr));
  const GwGrid *grid = frame->scene->grid;

  return (type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF
          || type == CAIRO_SURFACE_TYPE_PS)
         && grid->width * grid->height <= MAX_VECTOR_CELLS && frame->cell_size >= 1;
}

/* A whole number of pixels may not be quite whole after a division by the scale and a product. */
static double
to_device (double length, double scale)
{
  double pixels = length * scale;

  return fabs (pixels - round (pixels)) < 1e-9 * pixels ? round (pixels) : pixels;
}

static GwPathIndex *
index_path (GwPainter *painter, const GwScene *scene)
{
  GwPathIndex *index = scene->mark_step ? &painter->step_path_index : &painter->final_path_index;
  guint serial = scene->trace != NULL ? gw_trace_get_serial (scene->trace) : 0;

  if (serial != painter->serial)
    gw_path_index_set (&painter->final_path_index, NULL);
  painter->serial = serial;
  gw_path_index_set (index, scene->path);
  return index;
}

void
gw_painter_paint (GwPainter *painter, cairo_t *cr, const GwScene *scene, const GwViewport *viewport,
                  const GwPalette *palette, double device_scale)
{
  GwFrame frame = { .cr = cr,
                    .block_cache = painter->block_cache,
                    .scene = scene,
                    .palette = palette,
                    .scale = device_scale * viewport->magnification,
                    .logical_size = viewport->cell_size / viewport->magnification,
                    .cell_size = to_device (viewport->cell_size, device_scale),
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
  gw_path_index_set (&painter->route_index, scene->route);

  GwPathIndex *path_index = index_path (painter, scene);

  frame.is_vector = is_vector (&frame);
  if (scene->mark_step && scene->step > 0 && frame.logical_size >= GW_MARK_CELL_SIZE)
    frame.step = gw_trace_get_step (scene->trace, scene->step);
  gw_label_layout_update (&painter->labels, &frame);
  frame.numbers_size = gw_label_layout_measure (&painter->labels);
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, 1 / device_scale, 1 / device_scale);
  cairo_rectangle (cr, 0, 0, frame.width, frame.height);
  cairo_clip (cr);
  gw_paint_cells (&frame, &painter->stamps, &painter->cost_badges);
  gw_paint_jumps (&frame, painter->jumps);
  gw_paint_highlights (&frame);
  gw_paint_path (&frame, &painter->route_index, palette->route, G_MAXUINT);
  gw_paint_path (&frame, path_index, palette->path, scene->path_moves);
  gw_paint_labels (&frame, &painter->labels, &painter->stamps, &painter->cost_badges, path_index,
                   &painter->route_index);
  gw_paint_markers (&frame, &painter->labels);
  gw_repaint_covered_cost_badges (&frame, &painter->cost_badges, path_index);
  gw_paint_tool_marks (&frame);
  gw_paint_cursor (&frame);
  gw_paint_check_marks (&frame);
  if (viewport->has_rulers)
    gw_paint_rulers (&frame, painter->rulers);
  cairo_restore (cr);
}
