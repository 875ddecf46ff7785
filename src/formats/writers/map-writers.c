#include "config.h"

#include "formats/writers/map-writers.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"

#define ADDRESS_OF(writer) &(writer),
static const GwMapWriter *const writers[] = { GW_MAP_WRITERS (ADDRESS_OF) };

guint
gw_map_writer_count (void)
{
  return G_N_ELEMENTS (writers);
}

const GwMapWriter *
gw_map_writer_get (guint position)
{
  g_return_val_if_fail (position < G_N_ELEMENTS (writers), NULL);

  return writers[position];
}

const GwMapWriter *
gw_map_writer_find (const char *file_name, GError **error)
{
  const char *extension = strrchr (file_name, '.');
  g_autoptr (GString) known = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++)
  {
    if (extension != NULL && g_ascii_strcasecmp (extension, writers[i]->extension) == 0)
      return writers[i];
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", writers[i]->extension);
  }
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
               /* Translators: %s is a list such as “.map, .txt, .csv”. */
               _ ("The name’s ending chooses the format, and must be one of: %s"), known->str);
  return NULL;
}

GPtrArray *
gw_map_writer_list_losses (const GwMapWriter *writer, const GwMap *map)
{
  GPtrArray *losses = g_ptr_array_new_with_free_func (g_free);

  if (writer->add_losses != NULL)
    writer->add_losses (map, losses);
  return losses;
}
