#include "formats/io/atomic-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "formats/io/file-permissions.h"

/* Linux follows this many symbolic links in a chain. */
#define MAX_LINKS 40

typedef struct
{
  GwWriteFunc writer;
  gconstpointer data;
  const GwJob *job;
} Contents;

static gboolean
write_contents (GOutputStream *stream, const Contents *contents, GError **error)
{
  return contents->writer (stream, contents->data, contents->job, error)
         && gw_job_report (contents->job, 1, 1, error);
}

/* A file on another machine can only be reached through GIO. */
static gboolean
replace_by_move (GFile *file, const Contents *contents, GError **error)
{
  GCancellable *cancellable = gw_job_get_cancellable (contents->job);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_strdup_printf (".gridwave-%08x", g_random_int ());

  if (folder == NULL)
    return gw_fail_with_errno (error, EISDIR);

  g_autoptr (GFile) temporary = g_file_get_child (folder, name);
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_create (temporary, G_FILE_CREATE_NONE, cancellable, error));

  if (stream == NULL)
    return FALSE;
  if (write_contents (stream, contents, error) && g_output_stream_close (stream, cancellable, error)
      && g_file_move (temporary, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error))
    return TRUE;
  g_output_stream_close (stream, NULL, NULL);
  g_file_delete (temporary, NULL, NULL);
  return FALSE;
}

/* Returns the name at the end of a chain of symbolic links. Unlike realpath(), this works when no
 * file has that name yet. */
static char *
follow_links (const char *path)
{
  char *end = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
  {
    g_autofree char *target = g_file_read_link (end, NULL);
    g_autofree char *folder = g_path_get_dirname (end);

    if (target == NULL)
      break;
    g_free (end);
    end = g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
  }
  return end;
}

/* @old is NULL for a new file. */
static gboolean
replace_by_rename (const char *path, const GStatBuf *old, const Contents *contents, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".gridwave-XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);

  if (fd < 0)
    return gw_fail_with_errno (error, errno);

  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (fd, TRUE);

  if ((old == NULL || gw_copy_file_permissions (path, old, fd, error))
      && write_contents (stream, contents, error)
      && (g_fsync (fd) == 0 || gw_fail_with_errno (error, errno))
      && g_output_stream_close (stream, NULL, error)
      && (g_rename (temporary, path) == 0 || gw_fail_with_errno (error, errno)))
    return TRUE;
  g_unlink (temporary);
  return FALSE;
}

/* g_file_replace() is not enough. It writes in place when a file is new, is a link, or lies in a
 * read-only folder, and GVfs keeps what was written even if the close is cancelled. */
static gboolean
replace (GFile *file, const Contents *contents, GError **error)
{
  const char *path = g_file_is_native (file) ? g_file_peek_path (file) : NULL;
  GStatBuf old;

  if (path == NULL)
    return replace_by_move (file, contents, error);

  g_autofree char *target = follow_links (path);

  if (g_stat (path, &old) != 0)
    return errno == ENOENT ? replace_by_rename (target, NULL, contents, error)
                           : gw_fail_with_errno (error, errno);
  if (!S_ISREG (old.st_mode))
  {
    /* A pipe or a device has no old contents to protect, so it is written directly. */
    g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

    return stream != NULL && write_contents (G_OUTPUT_STREAM (stream), contents, error);
  }
  if (g_access (target, W_OK) != 0)
    return gw_fail_with_errno (error, errno);
  return replace_by_rename (target, &old, contents, error);
}

gboolean
gw_write_file (GFile *file, GwWriteFunc writer, gconstpointer data, const GwJob *job,
               GError **error)
{
  g_autoptr (GError) cause = NULL;

  return replace (file, &(Contents){ writer, data, job }, &cause)
         || gw_fail_without_path (error, cause);
}

const char *
gw_warn_of_hard_links (GFile *file, const GwJob *job)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_UNIX_NLINK,
                         G_FILE_QUERY_INFO_NONE, gw_job_get_cancellable (job), NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR
      || g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_NLINK) < 2)
    return NULL;
  return _ ("The file was written, but its other names (hard links) still have the old contents.");
}
