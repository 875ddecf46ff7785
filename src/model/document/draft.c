#include "model/document/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.h"
#include "model/document/names.h"

#define MAP_NAME "map.gridwave"
#define ORIGIN_NAME "origin"
#define GROUP "Origin"
#define ETAG_KEY "edition" /* as released drafts spell it */

struct GwDraft
{
  char *path;
  int lock; /* negative until there is a folder */
  gboolean is_abandoned;

  /* Only a draft that was found abandoned has these. */
  GwLoadedMap *loaded;
  GwOrigin *origin;
};

static char *
build_root (void)
{
  return g_build_filename (g_get_user_data_dir (), "gridwave", "recovery", NULL);
}

static GwDraft *
new_named (const char *name)
{
  g_autofree char *root = build_root ();
  GwDraft *draft = g_atomic_rc_box_new0 (GwDraft);

  draft->path = g_build_filename (root, name, NULL);
  draft->lock = -1;
  return draft;
}

GwDraft *
gw_draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return new_named (name);
}

GwDraft *
gw_draft_ref (GwDraft *draft)
{
  return g_atomic_rc_box_acquire (draft);
}

static void
remove_folder (const GwDraft *draft)
{
  g_autoptr (GDir) folder = g_dir_open (draft->path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    unlinkat (draft->lock, name, 0);
  g_rmdir (draft->path);
}

static void
clear_draft (gpointer data)
{
  GwDraft *draft = data;

  if (draft->lock >= 0 && !draft->is_abandoned)
    remove_folder (draft);
  if (draft->lock >= 0)
    close (draft->lock);
  g_clear_pointer (&draft->loaded, gw_loaded_map_free);
  g_clear_pointer (&draft->origin, gw_origin_free);
  g_free (draft->path);
}

void
gw_draft_unref (GwDraft *draft)
{
  g_atomic_rc_box_release_full (draft, clear_draft);
}

void
gw_draft_abandon (GwDraft *draft)
{
  draft->is_abandoned = TRUE;
}

static gboolean
take_lock (GwDraft *draft)
{
  int folder = g_open (draft->path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);

  if (folder < 0)
    return FALSE;
  /* Where the file system has no locks, offering a draft twice is better than keeping none. */
  if (flock (folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
  {
    close (folder);
    return FALSE;
  }
  draft->lock = folder;
  return TRUE;
}

static void
drop_lock (GwDraft *draft)
{
  close (draft->lock);
  draft->lock = -1;
}

static gboolean
write_origin (const GwDraft *draft, const GwOrigin *origin, GError **error)
{
  g_autofree char *path = g_build_filename (draft->path, ORIGIN_NAME, NULL);
  g_autofree char *uri = origin->file != NULL ? g_file_get_uri (origin->file) : NULL;
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; origin->sources != NULL && i < origin->sources->len; i++)
    g_ptr_array_add (sources, g_file_get_uri (origin->sources->pdata[i]));
  if (sources->len > 0)
    g_key_file_set_string_list (keys, GROUP, "sources", (const char *const *) sources->pdata,
                                sources->len);
  g_key_file_set_boolean (keys, GROUP, "native", origin->is_native);
  if (uri != NULL)
    g_key_file_set_string (keys, GROUP, "uri", uri);
  if (origin->etag != NULL)
    g_key_file_set_string (keys, GROUP, ETAG_KEY, origin->etag);
  return g_key_file_save_to_file (keys, path, error);
}

gboolean
gw_draft_write (GwDraft *draft, const GwMap *map, const GwOrigin *origin, const GwJob *job,
                GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (draft->path, MAP_NAME, NULL);

  /* If the folder has been deleted, the lock no longer protects the path. */
  if (draft->lock >= 0 && !g_file_test (draft->path, G_FILE_TEST_IS_DIR))
    drop_lock (draft);

  if (draft->lock < 0 && (g_mkdir_with_parents (draft->path, 0700) != 0 || !take_lock (draft)))
    return gw_fail_with_errno (error, errno);
  return gw_map_save (map, file, job, error) && write_origin (draft, origin, error);
}

/* If this cannot be read, the map is still offered, as one that has no file. */
static GwOrigin *
read_origin (const GwDraft *draft)
{
  g_autofree char *path = g_build_filename (draft->path, ORIGIN_NAME, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);

  g_autofree char *uri = g_key_file_get_string (keys, GROUP, "uri", NULL);
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  gboolean is_native = g_key_file_get_boolean (keys, GROUP, "native", NULL);
  g_autofree char *etag = g_key_file_get_string (keys, GROUP, ETAG_KEY, NULL);
  g_auto (GStrv) uris = g_key_file_get_string_list (keys, GROUP, "sources", NULL, NULL);
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; uris != NULL && uris[i] != NULL; i++)
    g_ptr_array_add (sources, g_file_new_for_uri (uris[i]));
  return gw_origin_copy (&(GwOrigin){ file, is_native, etag, .is_unsaved = TRUE, sources });
}

static gboolean
read_abandoned (GwDraft *draft, const GwJob *job)
{
  g_autoptr (GFile) file = g_file_new_build_filename (draft->path, MAP_NAME, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GwLoadedMap) loaded = NULL;

  if (!take_lock (draft))
    return FALSE;
  bytes = gw_read_file (file, job, &error);
  loaded = bytes != NULL ? gw_map_file_read (bytes, file, &(GwChoices){ 0 }, job, &error) : NULL;
  if (loaded != NULL && loaded->map != NULL && gw_map_place_missing_markers (loaded->map, &error))
  {
    draft->loaded = g_steal_pointer (&loaded);
    draft->is_abandoned = TRUE;
    draft->origin = read_origin (draft);
    return TRUE;
  }

  /* Only a folder with no map is removed. An unreadable map may be a later release's. */
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    drop_lock (draft);
  return FALSE;
}

GPtrArray *
gw_draft_find_abandoned (const GwJob *job)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_draft_unref);
  g_autofree char *root = build_root ();
  g_autoptr (GDir) folder = g_dir_open (root, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
  {
    g_autoptr (GwDraft) draft = new_named (name);

    if (g_uuid_string_is_valid (name) && read_abandoned (draft, job))
      g_ptr_array_add (drafts, g_steal_pointer (&draft));
  }
  return drafts;
}

char *
gw_draft_dup_name (const GwDraft *abandoned)
{
  return gw_name_map (abandoned->loaded->map, abandoned->origin->file);
}

void
gw_draft_claim (GwDraft *abandoned, GwDocument *document)
{
  g_autoptr (GwLoadedMap) loaded = g_steal_pointer (&abandoned->loaded);

  abandoned->is_abandoned = FALSE;
  if (document != NULL)
    gw_document_replace (document, loaded->map, abandoned->origin);
}
