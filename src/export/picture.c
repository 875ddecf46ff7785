#include "export/picture.h"

#include "export/animation.h"
#include "export/layout.h"
#include "export/still.h"

static const char *const suffixes[GW_N_PICTURE_FORMATS] = { ".png", ".svg", ".pdf", ".gif" };

const char *
gw_picture_format_get_suffix (GwPictureFormat format)
{
  return suffixes[format];
}

gboolean
gw_picture_format_from_name (const char *name, GwPictureFormat *format)
{
  const char *suffix = strrchr (name, '.');

  for (GwPictureFormat i = 0; suffix != NULL && i < GW_N_PICTURE_FORMATS; i++)
    if (g_ascii_strcasecmp (suffix, suffixes[i]) == 0)
    {
      *format = i;
      return TRUE;
    }
  return FALSE;
}

gboolean
gw_picture_check (const GwPicture *picture, GError **error)
{
  for (guint lane = 0; !picture->map_only && lane < gw_map_count_lanes (picture->map); lane++)
    if (!gw_rules_check (gw_map_get_rules (picture->map, lane), picture->map->grid, error))
      return FALSE;
  return gw_layout_check (picture, error);
}

gboolean
gw_picture_write (GOutputStream *stream, gconstpointer picture, const GwJob *job, GError **error)
{
  if (!gw_picture_check (picture, error))
    return FALSE;
  if (((const GwPicture *) picture)->format == GW_PICTURE_GIF)
    return gw_write_animation (picture, stream, job, error);
  return gw_write_still (picture, stream, job, error);
}
