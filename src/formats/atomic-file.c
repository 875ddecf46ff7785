#include "formats/atomic-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "formats/io-error.h"

typedef struct
{
  GwWriteFunc writer;
  gconstpointer data;
  const GwJob *job;
} Contents;

static gboolean
fill (GOutputStream *stream, const Contents *contents, GError **error)
{
  return contents->writer (stream, contents->data, contents->job, error)
         && gw_job_report (contents->job, 1, 1, error);
}

/* For a file on another machine. */
static gboolean
replace_by_move (GFile *file, const Contents *contents, GError **error)
{
  GCancellable *cancellable = gw_job_get_cancellable (contents->job);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_strdup_printf (".gridwave-%08x", g_random_int ());

  if (folder == NULL)
    return gw_fail_with_errno (error, EISDIR);

  g_autoptr (GFile) draft = g_file_get_child (folder, name);
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_create (draft, G_FILE_CREATE_NONE, cancellable, error));

  if (stream == NULL)
    return FALSE;
  if (fill (stream, contents, error) && g_output_stream_close (stream, cancellable, error)
      && g_file_move (draft, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error))
    return TRUE;
  g_output_stream_close (stream, NULL, NULL);
  g_file_delete (draft, NULL, NULL);
  return FALSE;
}

/* As far as the file system and the user's rights allow. */
static void
copy_permissions (int fd, const GStatBuf *old)
{
  /* Only root can give a file away, but anyone can keep it in a group that they share. */
  if (fchown (fd, old->st_uid, old->st_gid) != 0)
    (void) !fchown (fd, (uid_t) -1, old->st_gid);
  fchmod (fd, old->st_mode & 0777);
}

/* @old is NULL for a new file. */
static gboolean
replace_by_rename (const char *path, const GStatBuf *old, const Contents *contents, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".gridwave-XXXXXX", NULL);
  int fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);

  if (fd < 0)
    return gw_fail_with_errno (error, errno);

  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (fd, TRUE);

  if (old != NULL)
    copy_permissions (fd, old);
  if (fill (stream, contents, error) && (g_fsync (fd) == 0 || gw_fail_with_errno (error, errno))
      && g_output_stream_close (stream, NULL, error)
      && (g_rename (draft, path) == 0 || gw_fail_with_errno (error, errno)))
    return TRUE;
  g_unlink (draft);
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
  if (g_stat (path, &old) != 0)
    return replace_by_rename (path, NULL, contents, error);
  if (!S_ISREG (old.st_mode))
  {
    /* A pipe or a device has nothing to keep. */
    g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

    return stream != NULL && fill (G_OUTPUT_STREAM (stream), contents, error);
  }

  g_autofree char *target = realpath (path, NULL);

  if (target == NULL || g_access (target, W_OK) != 0)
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
