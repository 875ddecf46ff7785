#include "export/composer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/explain/titles.h"
#include "render/page/slide.h"
#include "render/painter.h"

#define FONT_BYTES (40 * 1024 * 1024)
#define SCRATCH_BYTES_PER_PIXEL 8

#define MAX_OVERSAMPLING 8
#define MAX_SLIDE_OVERSAMPLING 2
#define MAX_OVERSAMPLED_SIDE 4400

/* This gives a slide the usual 13⅓ by 7½ inches. */
#define POINTS_PER_SLIDE_PIXEL 0.5

struct GwComposer
{
  const GwPicture *picture;
  GwLayout layout;
  double oversampling;
  GwPainter *painters[GW_MAX_LANES];
};

GwComposer *
gw_composer_new (const GwPicture *picture, gboolean is_vector)
{
  GwComposer *composer = g_new (GwComposer, 1);
  GwLayout layout = gw_layout_of (picture);
  double room = floor (MAX_OVERSAMPLED_SIDE / MAX (layout.viewport.width, layout.viewport.height));
  double most = picture->kind == GW_PICTURE_MAP ? MAX_OVERSAMPLING : MAX_SLIDE_OVERSAMPLING;

  *composer = (GwComposer){ picture, layout, is_vector ? CLAMP (room, 1, most) : 1 };
  for (guint lane = 0; lane < GW_MAX_LANES; lane++)
    composer->painters[lane] = gw_painter_new ();
  return composer;
}

void
gw_composer_free (GwComposer *composer)
{
  for (guint lane = 0; lane < GW_MAX_LANES; lane++)
    gw_painter_free (composer->painters[lane]);
  g_free (composer);
}

double
gw_composer_get_oversampling (const GwComposer *composer)
{
  return composer->oversampling;
}

/* An animation of the map looks like the window while it plays. Anything else looks like the window
 * when paused, so it also shows the route to the current cell. */
static void
add_search (GwScene *scene, const GwPicture *picture, guint lane, guint step, double path_share)
{
  GwLaneView view = gw_lane_get_view (&picture->lanes->lanes[lane], step);

  gw_scene_show_lane (scene, &view);
  scene->numbers = picture->numbers;
  scene->arrows = picture->arrows;

  /* The search that ends first in a comparison does not wait for the other. */
  if (scene->path != NULL)
    scene->path_moves *= view.step < step ? 1 : path_share;
  else if (scene->mark_step && (picture->kind != GW_PICTURE_MAP || !picture->format->is_animation))
  {
    scene->path = gw_trace_route_of_step (view.trace, view.step, G_MAXUINT);
    scene->path_moves = G_MAXUINT;
  }
}

static void
paint_map (GwComposer *composer, cairo_t *cr, guint lane, const GwScene *scene, GwPoint corner)
{
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  gw_painter_paint (composer->painters[lane], cr, scene, &composer->layout.viewport,
                    composer->picture->palette, composer->oversampling);
  cairo_restore (cr);
}

static char *
describe_progress (const GwLaneView *view)
{
  if (view->result == NULL || view->result->is_cut_short)
    return g_strdup_printf (_ ("Step %'u"), view->step);
  if (gw_result_is_flood (view->result))
    return g_strdup_printf (ngettext ("%'u cell reached", "%'u cells reached", view->step),
                            view->step);
  if (view->result->path == NULL)
    return g_strdup_printf (
        ngettext ("No path, after %'u step", "No path, after %'u steps", view->step), view->step);
  return g_strdup_printf (ngettext ("A path of cost %s, after %'u step",
                                    "A path of cost %s, after %'u steps", view->step),
                          gw_cost_text (view->result->cost, view->result->unit), view->step);
}

static void
write_caption (const GwComposer *composer, cairo_t *cr, guint lane, guint step)
{
  const GwLayout *layout = &composer->layout;
  GwLaneView view = gw_lane_get_view (&composer->picture->lanes->lanes[lane], step);
  g_autofree char *name = gw_lane_list_name (composer->picture->lanes, lane);
  g_autofree char *progress = describe_progress (&view);
  const char *numbers = gw_layout_name_numbers (composer->picture, lane);

  cairo_save (cr);
  cairo_translate (cr, lane * layout->lane_width, 0);
  gw_text_show (cr, name, layout->name_style, layout->name);
  gw_text_show_line (cr, progress, layout->small_style, layout->progress);
  if (numbers != NULL)
    gw_text_show (cr, numbers, layout->small_style, layout->numbers);
  cairo_restore (cr);
}

static void
paint_with_captions (GwComposer *composer, cairo_t *cr, const GwScene *scenes, guint step)
{
  const GwPicture *picture = composer->picture;
  const GwLayout *layout = &composer->layout;
  g_autofree char *title = gw_map_dup_plain_title (picture->map);
  g_autofree char *note = picture->shows_note ? gw_map_dup_plain_note (picture->map) : NULL;
  int left = (layout->lane_width - (int) layout->viewport.width) / 2;

  if (title != NULL)
    gw_text_show (cr, title, layout->title_style, layout->title);
  for (guint lane = 0; lane < MAX (picture->lanes->count, 1); lane++)
  {
    if (lane < picture->lanes->count)
      write_caption (composer, cr, lane, step);
    paint_map (composer, cr, lane, &scenes[lane],
               (GwPoint){ left + (int) lane * layout->lane_width, layout->map_top });
  }
  if (note != NULL)
    gw_text_show (cr, note, layout->note_style, layout->note);
}

static void
paint_slide (GwComposer *composer, cairo_t *cr, const GwScene *scenes, guint step)
{
  const GwPicture *picture = composer->picture;
  guint n_lanes = MIN (picture->lanes->count, GW_MAX_LANES);
  guint length = gw_lane_list_count_steps (picture->lanes);
  GwSlideLayout layout = gw_slide_lay_out (picture->map->grid, n_lanes, composer->layout.width,
                                           composer->layout.height);
  GwSlide slide = { .map = picture->map,
                    .lanes = picture->lanes,
                    .step = MIN (step, length),
                    .length = length,
                    .shows_note = picture->shows_note,
                    .palette = picture->palette };

  for (guint lane = 0; lane < n_lanes; lane++)
  {
    slide.views[lane] = gw_lane_get_view (&picture->lanes->lanes[lane], step);
    gw_map_key_add_scene (&slide.key, &scenes[lane], &layout.viewport);
  }
  gw_paint_slide (cr, &slide, &layout);
  for (guint lane = 0; lane < n_lanes; lane++)
    paint_map (composer, cr, lane, &scenes[lane],
               (GwPoint){ layout.maps[lane].left, layout.maps[lane].top });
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

static cairo_status_t
paint (GwComposer *composer, cairo_t *cr, guint step, double path_share)
{
  const GwPicture *picture = composer->picture;
  GwScene scenes[GW_MAX_LANES];

  if (!has_memory_to_paint (&composer->layout, composer->oversampling))
    return CAIRO_STATUS_NO_MEMORY;
  for (guint lane = 0; lane < GW_MAX_LANES; lane++)
  {
    scenes[lane] = gw_scene_of_map (picture->map);
    if (lane < picture->lanes->count)
      add_search (&scenes[lane], picture, lane, step, path_share);
  }

  cairo_rectangle (cr, 0, 0, composer->layout.width, composer->layout.height);
  gw_set_source_colour (cr, picture->palette->open, 1);
  cairo_fill (cr);
  (picture->kind == GW_PICTURE_MAP ? paint_with_captions : paint_slide) (composer, cr, scenes,
                                                                         step);

  for (guint lane = 0; lane < GW_MAX_LANES; lane++)
    gw_scene_clear (&scenes[lane]);
  return cairo_status (cr);
}

cairo_status_t
gw_composer_paint (GwComposer *composer, cairo_surface_t *surface, guint step, double path_share)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status = paint (composer, cr, step, path_share);

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return status;
}

static double
get_points_per_pixel (const GwComposer *composer)
{
  return composer->picture->kind == GW_PICTURE_MAP ? 1 : POINTS_PER_SLIDE_PIXEL;
}

static cairo_status_t
paint_page (gpointer data, cairo_t *cr, guint page)
{
  GwComposer *composer = data;

  cairo_scale (cr, get_points_per_pixel (composer), get_points_per_pixel (composer));
  return paint (composer, cr, composer->picture->step + page, 1);
}

GwPages
gw_composer_get_pages (GwComposer *composer)
{
  const GwPicture *picture = composer->picture;
  guint last = MIN (picture->last_step, gw_lane_list_count_steps (picture->lanes));

  return (GwPages){ picture->kind == GW_PICTURE_DECK ? last - picture->step + 1 : 1,
                    composer->layout.width * get_points_per_pixel (composer),
                    composer->layout.height * get_points_per_pixel (composer), paint_page,
                    composer };
}
