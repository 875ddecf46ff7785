#include "export/composer.h"

#include <math.h>

#include "base/error.h"
#include "export/captions.h"
#include "render/font.h"
#include "render/painter.h"

#define TEXT_MARGIN 10

#define FONT_BYTES (40 * 1024 * 1024)
#define SCRATCH_BYTES_PER_PIXEL 8

typedef struct
{
  double size;
  PangoWeight weight;
} TextStyle;

static const TextStyle title_style = { 19, PANGO_WEIGHT_BOLD };
static const TextStyle name_style = { 15, PANGO_WEIGHT_BOLD };
static const TextStyle progress_style = { 13, PANGO_WEIGHT_NORMAL };

struct GwComposer
{
  const GwPicture *picture;
  GwLayout layout;
  double oversampling;
  GwPainter *painters[GW_MAX_LANES];
};

GwComposer *
gw_composer_new (const GwPicture *picture, double oversampling)
{
  GwComposer *composer = g_new (GwComposer, 1);

  *composer = (GwComposer){ picture, gw_layout_of (picture), oversampling };
  for (guint lane = 0; lane < composer->layout.n_lanes; lane++)
    composer->painters[lane] = gw_painter_new ();
  return composer;
}

void
gw_composer_free (GwComposer *composer)
{
  for (guint lane = 0; lane < composer->layout.n_lanes; lane++)
    gw_painter_free (composer->painters[lane]);
  g_free (composer);
}

/* Centres @text between x = 0 and @width. Text that is too long is first made smaller, and then cut
 * short. */
static void
write_line (const GwComposer *composer, cairo_t *cr, const char *text, TextStyle style, int top,
            int width)
{
  g_autoptr (PangoLayout) line = pango_cairo_create_layout (cr);
  double size = style.size * composer->layout.text_scale;
  int room = (width - 2 * TEXT_MARGIN) * PANGO_SCALE, natural_width;

  gw_set_font (line, size, style.weight);
  pango_layout_set_single_paragraph_mode (line, TRUE);
  pango_layout_set_text (line, text, -1);
  pango_layout_get_size (line, &natural_width, NULL);
  if (natural_width > room)
    gw_set_font (line, size * MAX (0.95 * room / natural_width, 0.7), style.weight);
  pango_layout_set_width (line, room);
  pango_layout_set_alignment (line, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (line, PANGO_ELLIPSIZE_END);
  /* The line is placed by its baseline, because fonts for other scripts would push that down. */
  cairo_move_to (cr, TEXT_MARGIN,
                 top + round (size - pango_units_to_double (pango_layout_get_baseline (line))));
  pango_cairo_show_layout (cr, line);
}

static void
write_caption (const GwComposer *composer, cairo_t *cr, guint lane, const GwLaneView *view)
{
  const GwLayout *layout = &composer->layout;
  g_autofree char *name = gw_caption_lane (composer->picture->lanes, lane);
  gboolean has_room = composer->picture->cell_size >= GW_LABEL_CELL_SIZE;
  g_autofree char *progress =
      gw_caption_progress (view, has_room ? composer->picture->numbers : GW_NUMBERS_NONE);

  gw_set_source_colour (cr, composer->picture->palette->ink, 1);
  write_line (composer, cr, name, name_style, layout->captions_top, layout->lane_width);
  gw_set_source_colour (cr, composer->picture->palette->label, 1);
  write_line (composer, cr, progress, progress_style, (layout->captions_top + layout->map_top) / 2,
              layout->lane_width);
}

/* An animation looks like the window while it plays. A still looks like the window when paused, so
 * it also shows the route to the current cell. */
static void
add_search (GwScene *scene, const GwPicture *picture, const GwLaneView *view, double path_share)
{
  gw_scene_show_lane (scene, view);
  scene->numbers = picture->numbers;
  scene->arrows = picture->arrows;
  if (scene->path != NULL)
    scene->path_moves *= path_share;
  else if (scene->mark_step && !picture->format->is_animation)
  {
    scene->path = gw_trace_route_of_step (view->trace, view->step, G_MAXUINT);
    scene->path_moves = G_MAXUINT;
  }
}

static void
paint_lane (GwComposer *composer, cairo_t *cr, guint lane, guint step, double path_share)
{
  const GwPicture *picture = composer->picture;
  const GwLayout *layout = &composer->layout;
  GwScene scene = gw_scene_of_map (picture->map);

  cairo_save (cr);
  cairo_translate (cr, lane * layout->lane_width, 0);
  if (lane < picture->lanes->count)
  {
    GwLaneView view = gw_lane_get_view (&picture->lanes->lanes[lane], step);

    write_caption (composer, cr, lane, &view);
    /* The search that ends first in a comparison does not wait for the other. */
    add_search (&scene, picture, &view, view.step < step ? 1 : path_share);
  }
  cairo_translate (cr, floor ((layout->lane_width - layout->viewport.width) / 2), layout->map_top);
  gw_painter_paint (composer->painters[lane], cr, &scene, &layout->viewport, picture->palette,
                    composer->oversampling);
  cairo_restore (cr);
  g_clear_pointer (&scene.path, gw_path_unref);
}

/* Pango and the painter abort if they cannot get working memory, and a large search may have left
 * very little. */
static gboolean
has_memory_to_paint (const GwLayout *layout, double oversampling)
{
  double n_pixels = layout->viewport.width * layout->viewport.height * oversampling * oversampling;
  g_autofree char *room = g_try_malloc (FONT_BYTES + (gsize) n_pixels * SCRATCH_BYTES_PER_PIXEL);

  return room != NULL;
}

cairo_status_t
gw_composer_paint (GwComposer *composer, cairo_surface_t *surface, guint step, double path_share)
{
  if (!has_memory_to_paint (&composer->layout, composer->oversampling))
    return CAIRO_STATUS_NO_MEMORY;

  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;
  const GwPalette *palette = composer->picture->palette;
  g_autofree char *title = gw_caption_title (composer->picture->map);

  gw_font_smooth_in_grey (cr);

  gw_set_source_colour (cr, palette->open, 1);
  cairo_paint (cr);
  gw_set_source_colour (cr, palette->ink, 1);
  if (title != NULL)
    write_line (composer, cr, title, title_style, composer->layout.title_top,
                composer->layout.width);
  for (guint lane = 0; lane < composer->layout.n_lanes; lane++)
    paint_lane (composer, cr, lane, step, path_share);
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return status;
}

gboolean
gw_check_cairo_status (GwWriter *output, cairo_status_t status)
{
  if (status == CAIRO_STATUS_NO_MEMORY)
    gw_fail_memory (gw_writer_get_error_place (output));
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (gw_writer_get_error_place (output), G_IO_ERROR, G_IO_ERROR_FAILED,
                         cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}
