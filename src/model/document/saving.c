#include "model/document/saving.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "formats/io/atomic-file.h"
#include "formats/io/file-bytes.h"
#include "formats/io/file-identity.h"
#include "formats/readers/map-file.h"
#include "model/document/names.h"

typedef struct
{
  GwDocument *document;
  GwSnapshot *snapshot;
  GFile *file;
  GPtrArray *sources;
  GwSaveMode mode;
  gboolean is_native; /* the file is in our format, by its name or by how it was read */
  char *etag;         /* what is expected on disk, and then what was written */
  const char *warning;
  GwSavedFunc saved;
} Save;

static void
free_save (gpointer data)
{
  Save *save = data;

  g_object_unref (save->document);
  gw_snapshot_free (save->snapshot);
  g_object_unref (save->file);
  g_ptr_array_unref (save->sources);
  g_free (save->etag);
  g_free (save);
}

gboolean
gw_check_not_source (GFile *file, const GPtrArray *sources, const GwJob *job, GError **error)
{
  if (!gw_file_is_among (file, sources, job))
    return TRUE;
  return gw_fail (
      error, GW_ERROR_INVALID,
      _ ("The map was read from this file, so it is not replaced. Choose another name."));
}

static gboolean
check_replaceable (const Save *save, const GwJob *job, GError **error)
{
  g_autofree char *present = gw_file_dup_etag (save->file, job);

  if (present == NULL)
    return TRUE;
  if (!save->is_native)
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("That would replace a file of another format. Choose a name that ends "
                       "in “.gridwave”, or export the map instead."));
  if (save->mode == GW_SAVE_IN_PLACE && g_strcmp0 (present, save->etag) != 0)
  {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("The file has been changed since it was opened or last saved here. "
                            "Saving over it will lose those changes."));
    return FALSE;
  }
  return gw_check_not_source (save->file, save->sources, job, error);
}

static gboolean
write_map (gpointer data, const GwJob *job, GError **error)
{
  Save *save = data;

  save->warning = gw_warn_of_hard_links (save->file, job);
  if (!check_replaceable (save, job, error)
      || !gw_map_save (save->snapshot->map, save->file, job, error))
    return FALSE;
  g_free (save->etag);
  save->etag = gw_file_dup_etag (save->file, NULL);
  return TRUE;
}

static void
finish (gpointer owner, gpointer data, const GError *error)
{
  Save *save = data;

  if (error == NULL)
    gw_document_mark_saved (save->document, save->snapshot, save->file, save->etag);
  save->saved (owner, error, save->warning);
}

static gboolean
is_native (GwDocument *document, GFile *file)
{
  GFile *own = gw_document_get_file (document);
  g_autofree char *name = gw_file_dup_display_name (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (own != NULL && g_file_equal (own, file))
    return gw_document_get_origin (document)->is_native;
  return g_str_has_suffix (lower, ".gridwave");
}

void
gw_save (GwJobs *jobs, GwDocument *document, GFile *file, GwSaveMode mode, GwSavedFunc saved,
         gpointer owner)
{
  static const GwJobType type = { write_map, finish, free_save };
  Save *save = g_new (Save, 1);

  *save = (Save){ .document = g_object_ref (document),
                  .snapshot = gw_document_take_snapshot (document),
                  .file = g_object_ref (file),
                  .sources = g_ptr_array_ref (gw_document_get_origin (document)->sources),
                  .mode = mode,
                  .is_native = is_native (document, file),
                  .etag = g_strdup (gw_document_get_origin (document)->etag),
                  .saved = saved };
  gw_jobs_start (jobs, &type, _ ("Saving…"), owner, save);
}
