#include "export/composer.h"

#include <math.h>

#include "export/captions.h"
#include "export/picture-format.h"
#include "render/font.h"
#include "render/painter.h"

#define TEXT_MARGIN 10

#define FONT_BYTES (40 * 1024 * 1024)
#define SCRATCH_BYTES_A_PIXEL 8

typedef struct
{
  double size;
  PangoWeight weight;
} Style;

static const Style title_style = { 19, PANGO_WEIGHT_BOLD };
static const Style name_style = { 15, PANGO_WEIGHT_BOLD };
static const Style progress_style = { 13, PANGO_WEIGHT_NORMAL };

struct GwComposer
{
  const GwPicture *picture;
  GwLayout layout;
  GwLaneList lanes;
  GwPainter *painters[GW_MAX_LANES];
};

GwComposer *
gw_composer_new (const GwPicture *picture, const GwJob *job, GError **error)
{
  g_autoptr (GwComposer) composer = g_new0 (GwComposer, 1);
  guint last_step = picture->format->is_animation ? GW_THE_END : picture->step;
  GwJob searching = gw_job_for_part (&(GwJobPart){ job, 0, GW_SEARCH_PERCENT });

  composer->picture = picture;
  composer->layout = gw_layout_of (picture);
  composer->lanes = gw_lane_list_copy (picture->lanes);
  for (guint lane = 0; lane < composer->layout.n_lanes; lane++)
    composer->painters[lane] = gw_painter_new ();
  if (!gw_lane_list_run (&composer->lanes, picture->map, GW_RUN_TO_PATH, last_step, &searching,
                         error))
    return NULL;
  return g_steal_pointer (&composer);
}

void
gw_composer_free (GwComposer *composer)
{
  for (guint lane = 0; lane < composer->layout.n_lanes; lane++)
    gw_painter_free (composer->painters[lane]);
  gw_lane_list_clear (&composer->lanes);
  g_free (composer);
}

const GwLaneList *
gw_composer_get_lanes (const GwComposer *composer)
{
  return &composer->lanes;
}

/* Centres @text in @width from the origin, at @top. One that is too long is first made smaller, and
 * then cut short. */
static void
write_line (const GwComposer *composer, cairo_t *cr, const char *text, Style style, int top,
            int width)
{
  g_autoptr (PangoLayout) line = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string (GW_FONT_FAMILY);
  double size = style.size * composer->layout.text_scale * PANGO_SCALE;
  int room = (width - 2 * TEXT_MARGIN) * PANGO_SCALE, natural_width;

  pango_font_description_set_weight (font, style.weight);
  pango_font_description_set_absolute_size (font, size);
  pango_layout_set_font_description (line, font);
  pango_layout_set_single_paragraph_mode (line, TRUE);
  pango_layout_set_text (line, text, -1);
  pango_layout_get_size (line, &natural_width, NULL);
  if (natural_width > room)
  {
    pango_font_description_set_absolute_size (font, size * MAX (0.95 * room / natural_width, 0.7));
    pango_layout_set_font_description (line, font);
  }
  pango_layout_set_width (line, room);
  pango_layout_set_alignment (line, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (line, PANGO_ELLIPSIZE_END);
  /* By the baseline, which fonts for other scripts would otherwise push down. */
  cairo_move_to (cr, TEXT_MARGIN,
                 top + round ((size - pango_layout_get_baseline (line)) / PANGO_SCALE));
  pango_cairo_show_layout (cr, line);
  pango_font_description_free (font);
}

static void
write_caption (const GwComposer *composer, cairo_t *cr, guint lane, const GwLaneView *view)
{
  const GwLayout *layout = &composer->layout;
  g_autofree char *name = gw_caption_lane (&composer->lanes, lane);
  gboolean has_room = composer->picture->cell_size >= GW_LABEL_CELL_SIZE;
  g_autofree char *progress =
      gw_caption_progress (view, has_room ? composer->picture->numbers : GW_NUMBERS_NONE);

  gw_set_source_colour (cr, composer->picture->palette->ink, 1);
  write_line (composer, cr, name, name_style, layout->names_top, layout->lane_width);
  gw_set_source_colour (cr, composer->picture->palette->label, 1);
  write_line (composer, cr, progress, progress_style, (layout->names_top + layout->map_top) / 2,
              layout->lane_width);
}

/* As the canvas shows a search that is playing or, for a still, paused. */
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
paint_lane (GwComposer *composer, cairo_t *cr, guint lane, guint step, double path_share,
            double detail)
{
  const GwPicture *picture = composer->picture;
  const GwLayout *layout = &composer->layout;
  GwScene scene = gw_scene_of_map (picture->map);

  cairo_save (cr);
  cairo_translate (cr, lane * layout->lane_width, 0);
  if (lane < composer->lanes.count)
  {
    GwLaneView view = gw_lane_get_view (&composer->lanes.lanes[lane], step);

    write_caption (composer, cr, lane, &view);
    /* The search that ends first in a comparison does not wait for the other. */
    add_search (&scene, picture, &view, view.step < step ? 1 : path_share);
  }
  cairo_translate (cr, floor ((layout->lane_width - layout->viewport.width) / 2), layout->map_top);
  gw_painter_paint (composer->painters[lane], cr, &scene, &layout->viewport, picture->palette,
                    detail);
  cairo_restore (cr);
  g_clear_pointer (&scene.path, gw_path_unref);
}

/* Pango and the painter abort if they cannot get working memory, and a search may have left
 * little. */
static gboolean
has_room_to_paint (const GwLayout *layout, double detail)
{
  double n_pixels = layout->viewport.width * layout->viewport.height * detail * detail;
  g_autofree char *room = g_try_malloc (FONT_BYTES + (gsize) n_pixels * SCRATCH_BYTES_A_PIXEL);

  return room != NULL;
}

cairo_status_t
gw_composer_paint (GwComposer *composer, cairo_surface_t *surface, guint step, double path_share,
                   double detail)
{
  if (!has_room_to_paint (&composer->layout, detail))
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
    paint_lane (composer, cr, lane, step, path_share, detail);
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return status;
}
