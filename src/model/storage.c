#include "model/storage.h"

typedef struct
{
  GwSnapshot *snapshot;
  GFile *file;
} Save;

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GwLoadedMap) loaded = gw_map_load (file, cancellable, &error);

  if (loaded != NULL && gw_map_place_missing_markers (loaded->map, &error))
    g_task_return_pointer (task, g_steal_pointer (&loaded), (GDestroyNotify) gw_loaded_map_free);
  else
    g_task_return_error (task, error);
}

void
gw_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

GwLoadedMap *
gw_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
free_save (gpointer data)
{
  Save *save = data;

  gw_snapshot_free (save->snapshot);
  g_object_unref (save->file);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer document, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (gw_map_save (save->snapshot->map, save->file, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
gw_save_async (GwDocument *document, GFile *file, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (document, NULL, callback, data);
  Save *save = g_new (Save, 1);

  *save = (Save){ gw_document_take_snapshot (document), g_object_ref (file) };
  g_task_set_task_data (task, save, free_save);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
gw_save_finish (GAsyncResult *result, GError **error)
{
  GTask *task = G_TASK (result);
  Save *save = g_task_get_task_data (task);

  if (!g_task_propagate_boolean (task, error))
    return FALSE;
  gw_document_mark_saved (g_task_get_source_object (task), save->snapshot, save->file);
  return TRUE;
}
