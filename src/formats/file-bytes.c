#include "config.h"

#include "formats/file-bytes.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/error.h"
#include "formats/map-file.h"

#define CHUNK_SIZE ((gsize) 256 * 1024)

gboolean
gw_check_file_size (guint64 size, GError **error)
{
  if (size <= GW_MAX_FILE_SIZE)
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_LIMIT, _ ("The file is larger than the limit of %u MiB."),
               (guint) (GW_MAX_FILE_SIZE >> 20));
  return FALSE;
}

GBytes *
gw_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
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
      {
        gw_set_memory_error (error);
        return NULL;
      }
      data = larger;
    }

    gssize count = g_input_stream_read (stream, data + size, MIN (capacity - size, CHUNK_SIZE),
                                        cancellable, error);

    if (count == 0)
      return g_bytes_new_take (g_steal_pointer (&data), size);
    if (count < 0 || !gw_check_file_size (size + (gsize) count, error))
      return NULL;
    size += (gsize) count;
  }
}

static gboolean
fail_with_errno (GError **error, int number)
{
  g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (number),
                       g_strerror (number));
  return FALSE;
}

/* GLib's messages repeat the path, or name a temporary file that means nothing to the user. */
static gboolean
fail_without_path (GError **error, GIOErrorEnum code, const char *message)
{
  static const int usual[] = { ENOENT, EACCES, EISDIR, ENOTDIR, ENOSPC, EROFS, ENAMETOOLONG };

  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    if (g_io_error_from_errno (usual[i]) == code)
      return fail_with_errno (error, usual[i]);
  g_set_error_literal (error, G_IO_ERROR, (int) code, message);
  return FALSE;
}

GBytes *
gw_read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &cause);

  if (stream == NULL)
  {
    fail_without_path (error, (GIOErrorEnum) cause->code, cause->message);
    return NULL;
  }

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  if (info != NULL
      && !gw_check_file_size (
          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;
  return gw_read_stream (G_INPUT_STREAM (stream), cancellable, error);
}

static gboolean
replace_by_stream (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error));

  if (stream == NULL)
    return FALSE;
  if (g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                 NULL, cancellable, error))
    return g_output_stream_close (stream, cancellable, error);

  /* An ordinary close would put the partial file in the old one's place. */
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  return FALSE;
}

static gboolean
replace_by_rename (const char *path, int mode, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return g_file_set_contents_full (
             path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, &cause)
         || fail_without_path (error, g_io_error_from_file_error ((GFileError) cause->code),
                               cause->message);
}

/* g_file_replace() is not enough for a local file: it writes in place when the file is new, is a
 * link, or lies in a read-only folder. */
gboolean
gw_replace_file (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_is_native (file) ? g_file_peek_path (file) : NULL;
  GStatBuf old;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (path != NULL && g_stat (path, &old) != 0)
    return replace_by_rename (path, 0666, bytes, error);
  if (path == NULL || !S_ISREG (old.st_mode))
    return replace_by_stream (file, bytes, cancellable, error);

  g_autofree char *target = realpath (path, NULL);

  if (target == NULL || g_access (target, W_OK) != 0)
    return fail_with_errno (error, errno);
  if (!replace_by_rename (target, (int) (old.st_mode & 0777), bytes, error))
    return FALSE;
  /* Gives back what the umask took. Some file systems have no modes, which is no reason to fail. */
  g_chmod (target, (int) (old.st_mode & 0777));
  return TRUE;
}
