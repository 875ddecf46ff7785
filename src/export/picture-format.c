#include "export/picture-format.h"

#include "export/layout.h"
const GwPictureFormat gw_png_picture = { ".png", "PNG", .write = gw_write_png };
static const GwPictureFormat svg_picture = { ".svg", "SVG", .write = gw_write_svg };
static const GwPictureFormat pdf_picture = { ".pdf", "PDF", .write = gw_write_pdf };
const GwPictureFormat gw_gif_picture = { ".gif", "GIF", .is_animation = TRUE,
                                         .write = gw_write_gif };

const GwPictureFormat *const gw_picture_formats[] = { &gw_png_picture, &svg_picture, &pdf_picture,
                                                      &gw_gif_picture };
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
  return gw_layout_check (picture, error);
}

gboolean
gw_picture_write (GOutputStream *stream, gconstpointer data, const GwJob *job, GError **error)
{
  GwPicture picture = *(const GwPicture *) data;
  g_auto (GwLaneList) lanes = gw_lane_list_copy (picture.lanes);
  guint last_step = picture.format->is_animation ? GW_THE_END : picture.step;
  GwJob searching = gw_job_for_part (&(GwJobPart){ job, 0, GW_SEARCH_PERCENT });
  g_autoptr (GwWriter) output = gw_writer_new (stream, job);

  if (!gw_picture_check (&picture, error)
      || !gw_lane_list_run (&lanes, picture.map, GW_RUN_TO_PATH, last_step, &searching, error))
    return FALSE;
  picture.lanes = &lanes;
  if (gw_writer_report (output, GW_SEARCH_PERCENT, 100))
    picture.format->write (&picture, output);
  return gw_writer_finish (output, error);
}
