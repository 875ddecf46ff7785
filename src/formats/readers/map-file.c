#include "formats/readers/map-file.h"

#include <glib/gi18n.h>

#include "formats/io/atomic-file.h"
#include "formats/readers/format.h"
#include "formats/writers/map-writers.h"

#define ADDRESS_OF(format) &(format),
static const GwFormat *const formats[] = { GW_FORMATS (ADDRESS_OF) };

static const GwFormat *
find_format (GwText content)
{
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (formats) && !formats[i]->recognise (content))
    i++;
  return formats[i];
}

GwLoadedMap *
gw_loaded_map_new (void)
{
  GwLoadedMap *loaded = g_new0 (GwLoadedMap, 1);

  loaded->notices = g_ptr_array_new_with_free_func (g_free);
  loaded->layers = g_ptr_array_new_with_free_func (g_free);
  loaded->companions = g_ptr_array_new_with_free_func (g_object_unref);
  gw_question_init (&loaded->question);
  return loaded;
}

void
gw_loaded_map_free (GwLoadedMap *loaded)
{
  g_clear_pointer (&loaded->map, gw_map_free);
  g_clear_pointer (&loaded->sheet, gw_sheet_unref);
  g_ptr_array_unref (loaded->notices);
  g_ptr_array_unref (loaded->layers);
  g_ptr_array_unref (loaded->companions);
  gw_question_clear (&loaded->question);
  g_free (loaded->etag);
  g_free (loaded);
}

GwLoadedMap *
gw_map_file_read (GBytes *bytes, GFile *file, const GwChoices *choices, const GwJob *job,
                  GError **error)
{
  GwText content = gw_text_from_bytes (bytes);

  if (content.length == 0)
    return gw_fail_null (error, GW_ERROR_INVALID, _ ("The file is empty."));
  if (!gw_check_file_size (g_bytes_get_size (bytes), error))
    return NULL;

  const GwFormat *format = find_format (content);

  if (!format->is_binary && !gw_text_check_utf8 (content, error))
    return NULL;

  g_autoptr (GwLoadedMap) loaded = gw_loaded_map_new ();
  g_autoptr (GError) cause = NULL;
  GwReading reading = {
    content,
    file,
    choices,
    job,
    loaded->notices,
    loaded->layers,
    loaded->companions,
    &loaded->part,
    &loaded->question,
  };

  loaded->is_native = format == &gw_gridwave_format;
  if (format->read_sheet != NULL)
    loaded->sheet = format->read_sheet (&reading, &cause);
  else
    loaded->map = format->read (&reading, &cause);
  if (loaded->question.kind != GW_ASKS_NOTHING)
    loaded->question.text = g_strdup (cause->message);
  else if (cause != NULL)
  {
    g_propagate_error (error, g_steal_pointer (&cause));
    return NULL;
  }
  return g_steal_pointer (&loaded);
}

gboolean
gw_map_save (const GwMap *map, GFile *file, const GwJob *job, GError **error)
{
  return gw_write_file (file, gw_gridwave_writer.write, map, job, error);
}
