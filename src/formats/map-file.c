#include "config.h"

#include "formats/map-file.h"

#include <glib/gi18n-lib.h>

#include "formats/atomic-file.h"
#include "formats/file-bytes.h"
#include "formats/format.h"

/* The first that recognises a file reads it, and the last takes everything. */
static const GwFormat *const formats[] = {
  &gw_gridwave_format,
  &gw_moving_ai_format,
  &gw_maze_format,
};

static const GwFormat *
find_format (GwText content)
{
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (formats) && !formats[i]->recognise (content))
    i++;
  return formats[i];
}

void
gw_loaded_map_free (GwLoadedMap *loaded)
{
  g_clear_pointer (&loaded->map, gw_map_free);
  g_ptr_array_unref (loaded->notices);
  g_free (loaded->edition);
  g_free (loaded);
}

GwLoadedMap *
gw_map_read (GBytes *bytes, GError **error)
{
  GwText content = gw_text_from_bytes (bytes);

  if (content.length == 0)
  {
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("The file is empty."));
    return NULL;
  }
  if (!gw_check_file_size (g_bytes_get_size (bytes), error) || !gw_text_check_utf8 (content, error))
    return NULL;

  const GwFormat *format = find_format (content);
  g_autoptr (GwLoadedMap) loaded = g_new0 (GwLoadedMap, 1);

  loaded->is_native = format == &gw_gridwave_format;
  loaded->notices = g_ptr_array_new_with_free_func (g_free);
  loaded->map = format->read (&(GwReading){ content, loaded->notices }, error);
  return loaded->map != NULL ? g_steal_pointer (&loaded) : NULL;
}

GwLoadedMap *
gw_map_load (GFile *file, const GwJob *job, GError **error)
{
  g_autofree char *edition = gw_file_dup_edition (file, job);
  g_autoptr (GBytes) bytes = gw_read_file (file, job, error);
  GwLoadedMap *loaded = bytes != NULL ? gw_map_read (bytes, error) : NULL;

  if (loaded != NULL)
    loaded->edition = g_steal_pointer (&edition);
  return loaded;
}

gboolean
gw_map_save (const GwMap *map, GFile *file, const GwJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = gw_gridwave_format_write (map, error);

  return bytes != NULL && gw_write_file (file, gw_write_bytes, bytes, job, error);
}
