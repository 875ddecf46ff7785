#include "formats/io/file-bytes.h"

#include <glib/gi18n.h>

#include "base/error.h"

#define CHUNK_SIZE ((gsize) 256 * 1024)

gboolean
gw_check_file_size (guint64 size, GError **error)
{
  if (size <= GW_MAX_FILE_SIZE)
    return TRUE;
  return gw_fail (error, GW_ERROR_LIMIT, _ ("The file is larger than the limit of %u MiB."),
                  (guint) (GW_MAX_FILE_SIZE >> 20));
}

GBytes *
gw_read_stream (GInputStream *stream, goffset expected_size, const GwJob *job, GError **error)
{
  g_autofree char *data = NULL;
  gsize size = 0, capacity = 0;

  for (;;)
  {
    if (size == capacity)
    {
      capacity = CLAMP (2 * capacity, CHUNK_SIZE, GW_MAX_FILE_SIZE + 1);

      char *larger = g_try_realloc (data, capacity);

      if (larger == NULL)
        return gw_fail_memory_null (error);
      data = larger;
    }

    gssize count = g_input_stream_read (stream, data + size, MIN (capacity - size, CHUNK_SIZE),
                                        gw_job_get_cancellable (job), error);

    if (count == 0)
      return g_bytes_new_take (g_steal_pointer (&data), size);
    if (count < 0 || !gw_check_file_size (size + (gsize) count, error)
        || !gw_job_report (job, (goffset) size, expected_size, error))
      return NULL;
    size += (gsize) count;
  }
}

GBytes *
gw_read_file (GFile *file, const GwJob *job, GError **error)
{
  GCancellable *cancellable = gw_job_get_cancellable (job);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &cause);

  if (stream == NULL)
  {
    gw_fail_without_path (error, cause);
    return NULL;
  }

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  guint64 size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;

  if (!gw_check_file_size (size, error))
    return NULL;
  return gw_read_stream (G_INPUT_STREAM (stream), (goffset) size, job, error);
}

char *
gw_file_dup_etag (GFile *file, const GwJob *job)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, gw_job_get_cancellable (job), NULL);

  if (info == NULL)
    return NULL;

  const char *etag = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE);
  guint64 size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);

  return size > 0 ? g_strdup_printf ("%s/%" G_GUINT64_FORMAT, etag != NULL ? etag : "", size)
                  : NULL;
}
