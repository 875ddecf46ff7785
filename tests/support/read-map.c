#include "support/read-map.h"

#include "base/error.h"
#include "formats/sheet/legend.h"

/* There is no user to ask here, so a question or a doubt about a symbol is an error. */
static GwLoadedMap *
read_with_defaults (GBytes *bytes, GFile *file, const GwJob *job, GError **error)
{
  g_autoptr (GwLoadedMap) loaded = gw_map_file_read (bytes, file, &(GwChoices){ 0 }, job, error);

  if (loaded == NULL || loaded->map != NULL)
    return g_steal_pointer (&loaded);
  if (loaded->sheet == NULL)
    return gw_fail_null (error, GW_ERROR_AMBIGUOUS, "%s", loaded->question.text);

  GwLegend legend;

  gw_legend_choose (&legend, loaded->sheet, &(GwChoices){ 0 });
  if (!gw_legend_check (&legend, loaded->sheet, &(guint){ 0 }, error))
    return NULL;
  if (loaded->sheet->assumes_one_is_wall)
    g_ptr_array_add (loaded->notices, g_strdup ("Each 1 was read as a wall."));
  loaded->map = gw_sheet_build_map (loaded->sheet, &legend, error);
  return loaded->map != NULL ? g_steal_pointer (&loaded) : NULL;
}

GwLoadedMap *
read_map_bytes (GBytes *bytes, GError **error)
{
  return read_with_defaults (bytes, NULL, NULL, error);
}

GwLoadedMap *
read_map_file (GFile *file, const GwJob *job, GError **error)
{
  g_autofree char *etag = gw_file_dup_etag (file, job);
  g_autoptr (GBytes) bytes = gw_read_file (file, job, error);
  GwLoadedMap *loaded = bytes != NULL ? read_with_defaults (bytes, file, job, error) : NULL;

  if (loaded != NULL)
    loaded->etag = g_steal_pointer (&etag);
  return loaded;
}
