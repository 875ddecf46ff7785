#include "formats/sheet/reading.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "base/error.h"
#include "formats/io/file-bytes.h"

static GFile *
locate_companion (const GwReading *reading, const char *name)
{
  GHashTable *found_files = reading->choices->found_files;
  GFile *found = found_files != NULL ? g_hash_table_lookup (found_files, name) : NULL;
  g_autoptr (GFile) folder = reading->file != NULL ? g_file_get_parent (reading->file) : NULL;

  if (found != NULL)
    return g_object_ref (found);
  if (folder != NULL)
    return g_file_resolve_relative_path (folder, name);
  return g_path_is_absolute (name) ? g_file_new_for_path (name) : NULL;
}

GBytes *
gw_reading_load_companion (const GwReading *reading, const char *name, GError **error)
{
  g_autoptr (GFile) file = locate_companion (reading, name);

  if (file == NULL)
  {
    gw_fail_with_errno (error, ENOENT);
    return NULL;
  }
  /* Reading a pipe or a device might never end. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, gw_job_get_cancellable (reading->job))
      == G_FILE_TYPE_SPECIAL)
    return gw_fail_null (error, GW_ERROR_INVALID, _ ("It is not an ordinary file."));

  GBytes *bytes = gw_read_file (file, reading->job, error);

  if (bytes != NULL)
    g_ptr_array_add (reading->companions, g_steal_pointer (&file));
  return bytes;
}
