#include "picture.h"
#include "support/searches.h"

#include <math.h>

Picture *
picture_new (GwMap *map, int width, int height)
{
  Picture *picture = g_new (Picture, 1);

  *picture =
      (Picture){ .painter = gw_painter_new (),
                 .map = map,
                 .scene = gw_scene_of_map (map),
                 .viewport = gw_viewport_new (map->grid->width, map->grid->height, width, height),
                 .palette = gw_palette_get (FALSE, FALSE),
                 .scale = 1 };
  return picture;
}

void
picture_free (Picture *picture)
{
  gw_painter_free (picture->painter);
  g_clear_pointer (&picture->run, gw_run_unref);
  gw_map_free (picture->map);
  cairo_surface_destroy (picture->image);
  g_free (picture);
}

void
picture_search (Picture *picture, guint step)
{
  if (picture->run == NULL)
    picture->run = gw_run_new (picture->map, &picture->map->rules, NULL, GW_RUN_TO_VERDICT, NULL);
  finish_run (picture->run);
  picture->scene.trace = gw_run_get_trace (picture->run);
  picture->scene.step = MIN (step, gw_trace_get_steps (picture->scene.trace));
}

void
picture_paint (Picture *picture)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (recording);

  cairo_scale (cr, picture->scale, picture->scale);
  gw_painter_paint (picture->painter, cr, &picture->scene, &picture->viewport, picture->palette,
                    picture->scale);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);

  cairo_surface_destroy (picture->image);
  picture->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24,
                                               (int) (picture->viewport.width * picture->scale),
                                               (int) (picture->viewport.height * picture->scale));
  cr = cairo_create (picture->image);
  gw_set_source_colour (cr, UNPAINTED, 1);
  cairo_paint (cr);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (recording);
  cairo_surface_flush (picture->image);
}

guint32
picture_pixel (const Picture *picture, int x, int y)
{
  int width = cairo_image_surface_get_width (picture->image);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture->image);

  g_assert_true (x >= 0 && x < width && y >= 0
                 && y < cairo_image_surface_get_height (picture->image));
  return pixels[y * width + x] & 0xffffff;
}

guint32
picture_at (const Picture *picture, double column, double row)
{
  const GwViewport *viewport = &picture->viewport;

  return picture_pixel (picture,
                        (int) floor ((viewport->x + column * viewport->cell_size) * picture->scale),
                        (int) floor ((viewport->y + row * viewport->cell_size) * picture->scale));
}

guint
picture_count (const Picture *picture, guint32 colour)
{
  guint count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (picture->image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (picture->image); x++)
      count += picture_pixel (picture, x, y) == colour;
  return count;
}
