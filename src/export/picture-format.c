#include "export/picture-format.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "export/layout.h"
#include "export/pages.h"
const GwPictureFormat gw_png_picture = { ".png", "PNG", .write = gw_write_png };
static const GwPictureFormat svg_picture = { ".svg", "SVG", .write = gw_write_svg };
const GwPictureFormat gw_pdf_picture = { ".pdf", "PDF", .write = gw_write_pdf };
const GwPictureFormat gw_gif_picture = { ".gif", "GIF", .is_animation = TRUE,
                                         .write = gw_write_gif };

const GwPictureFormat *const gw_picture_formats[] = { &gw_png_picture, &svg_picture,
                                                      &gw_pdf_picture, &gw_gif_picture };
const guint gw_n_picture_formats = G_N_ELEMENTS (gw_picture_formats);

const GwPictureFormat *
gw_picture_format_find (const char *file_name)
{
  const char *extension = strrchr (file_name, '.');

  for (gsize i = 0; extension != NULL && i < gw_n_picture_formats; i++)
    if (g_ascii_strcasecmp (extension, gw_picture_formats[i]->extension) == 0)
      return gw_picture_formats[i];
  return NULL;
}

gboolean
gw_picture_check (const GwPicture *picture, GError **error)
{
  for (guint lane = 0; lane < picture->lanes->count; lane++)
    if (!gw_rules_check (&picture->lanes->lanes[lane].rules, picture->map->grid, error))
      return FALSE;
  return picture->kind != GW_PICTURE_MAP || gw_layout_check (picture, error);
}

gboolean
gw_deck_check (const GwPicture *deck, guint length, gboolean has_ended, GError **error)
{
  guint last = deck->last_step == GW_THE_END ? MAX (length, deck->step) : deck->last_step;
  guint first_that_fits = has_ended && deck->step > length ? 0 : deck->step;
  guint last_that_fits =
      (guint) MIN ((guint64) first_that_fits + GW_MAX_PAGES - 1, has_ended ? length : G_MAXUINT);

  if (last < deck->step)
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("The last step comes before the first. Try steps %u-%u."), last, deck->step);
  if (has_ended && last > length)
    return gw_fail (error, GW_ERROR_LIMIT, _ ("The search ends at step %u. Steps %u-%u would fit."),
                    length, first_that_fits, last_that_fits);
  if (last > last_that_fits)
    return gw_fail (error, GW_ERROR_LIMIT,
                    _ ("A deck has at most %d pages, one for each step. Steps %u-%u would fit."),
                    GW_MAX_PAGES, first_that_fits, last_that_fits);
  return TRUE;
}

gboolean
gw_picture_run (const GwPicture *picture, GwLaneList *lanes, const GwJob *job, GError **error)
{
  const GwMap *map = picture->map;
  guint past_any_deck = (guint) MIN ((guint64) picture->step + GW_MAX_PAGES, GW_THE_END);

  if (!gw_picture_check (picture, error))
    return FALSE;
  if (picture->kind == GW_PICTURE_MAP)
    return gw_lane_list_run (lanes, map, GW_RUN_TO_PATH,
                             picture->format->is_animation ? GW_THE_END : picture->step, job,
                             error);

  if (picture->kind == GW_PICTURE_DECK
      && (!gw_lane_list_run (lanes, map, GW_RUN_TO_VERDICT, past_any_deck, job, error)
          || !gw_deck_check (picture, gw_lane_list_count_steps (lanes),
                             gw_lane_list_is_done (lanes), error)))
    return FALSE;
  /* A slide says how many steps there are. */
  return gw_lane_list_run (lanes, map, GW_RUN_TO_VERDICT, GW_THE_END, job, error);
}

gboolean
gw_picture_write (GOutputStream *stream, gconstpointer data, const GwJob *job, GError **error)
{
  GwPicture picture = *(const GwPicture *) data;
  g_auto (GwLaneList) lanes = gw_lane_list_copy (picture.lanes);
  GwJob searching = gw_job_for_part (&(GwJobPart){ job, 0, GW_SEARCH_PERCENT });
  g_autoptr (GwWriter) output = gw_writer_new (stream, job);

  if (!gw_picture_run (&picture, &lanes, &searching, error))
    return FALSE;
  picture.lanes = &lanes;
  if (gw_writer_report (output, GW_SEARCH_PERCENT, 100))
    picture.format->write (&picture, output);
  return gw_writer_finish (output, error);
}
