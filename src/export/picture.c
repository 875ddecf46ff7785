#include "export/picture.h"

#include "export/picture-format.h"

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
  const GwPicture *picture = data;
  g_autoptr (GwComposer) composer =
      gw_picture_check (picture, error) ? gw_composer_new (picture, job, error) : NULL;
  GwSink sink;

  if (composer == NULL)
    return FALSE;
  sink = gw_sink_open (stream, job);
  if (gw_sink_advance (&sink, GW_SEARCH_PERCENT))
    picture->format->write (picture, composer, &sink);
  return gw_sink_close (&sink, error);
}
