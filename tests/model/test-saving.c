#include "base/error.h"
#include "formats/readers/map-file.h"
#include "model/document/saving.h"
#include "model/playback/practice.h"
#include "support/edits.h"
#include "support/read-map.h"

typedef struct
{
  GwDocument *document;
  GwJobs *jobs;
  GFile *file;
} Fixture;

static GError *outcome;

static void
overwrite (GFile *file, const char *contents)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
}

/* A document opened from a file of @contents, with one wall added. */
static void
set_up (Fixture *fixture, gconstpointer contents)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GwLoadedMap) loaded = NULL;

  *fixture = (Fixture){ gw_document_new (), gw_jobs_new (), g_file_new_tmp (NULL, &stream, NULL) };
  overwrite (fixture->file, contents);
  loaded = read_map_file (fixture->file, NULL, NULL);
  gw_document_replace (fixture->document, loaded->map,
                       &(GwOrigin){ fixture->file, loaded->is_native, loaded->etag });
  paint_cell (fixture->document, (GwPoint){ 1, 0 }, GW_WALL);
}

static void
tear_down (Fixture *fixture, gconstpointer contents)
{
  g_clear_error (&outcome);
  g_file_delete (fixture->file, NULL, NULL);
  g_object_unref (fixture->file);
  g_object_unref (fixture->jobs);
  g_object_unref (fixture->document);
}

static void
keep_outcome (gpointer owner, const GError *error, const char *warning)
{
  outcome = error != NULL ? g_error_copy (error) : NULL;
}

static void
begin_save (Fixture *fixture, GwSaveMode mode)
{
  g_clear_error (&outcome);
  gw_save (fixture->jobs, fixture->document, fixture->file, mode, keep_outcome, fixture->document);
}

/* Returns the number of walls in the file afterwards. */
static guint
end_save (Fixture *fixture)
{
  g_autoptr (GwLoadedMap) loaded = NULL;

  gw_jobs_wait_for_all (60);
  loaded = read_map_file (fixture->file, NULL, NULL);
  return loaded->map->grid->n_walls;
}

static guint
save (Fixture *fixture, GwSaveMode mode)
{
  begin_save (fixture, mode);
  return end_save (fixture);
}

static void
test_edit_during_save (Fixture *fixture, gconstpointer contents)
{
  begin_save (fixture, GW_SAVE_IN_PLACE);
  paint_cell (fixture->document, (GwPoint){ 2, 0 }, GW_WALL);
  g_assert_cmpuint (end_save (fixture), ==, 1);
  g_assert_true (gw_document_is_modified (fixture->document));

  /* Our own save is not taken for someone else's. */
  g_assert_cmpuint (save (fixture, GW_SAVE_IN_PLACE), ==, 2);
  g_assert_false (gw_document_is_modified (fixture->document));
}

static void
test_changed_on_disk (Fixture *fixture, gconstpointer contents)
{
  overwrite (fixture->file, "S###E");
  g_assert_cmpuint (save (fixture, GW_SAVE_IN_PLACE), ==, 3);
  g_assert_error (outcome, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_true (gw_document_is_modified (fixture->document));
  g_assert_cmpuint (save (fixture, GW_SAVE_CHOSEN), ==, 1);
}

static void
test_deleted_on_disk (Fixture *fixture, gconstpointer contents)
{
  g_file_delete (fixture->file, NULL, NULL);
  g_assert_cmpuint (save (fixture, GW_SAVE_IN_PLACE), ==, 1);
}

static void
test_imported_file_is_kept (Fixture *fixture, gconstpointer contents)
{
  g_assert_cmpuint (save (fixture, GW_SAVE_CHOSEN), ==, 0);
  g_assert_error (outcome, GW_ERROR, GW_ERROR_INVALID);
}

static void
test_during_practice (Fixture *fixture, gconstpointer contents)
{
  g_autoptr (GwPlayback) playback = gw_playback_new (fixture->document);
  g_autoptr (GwPractice) practice = gw_practice_new (fixture->document, playback);
  g_autoptr (GwLoadedMap) loaded = NULL;

  gw_practice_start (practice);
  save (fixture, GW_SAVE_IN_PLACE);
  loaded = read_map_file (fixture->file, NULL, NULL);
  g_assert_true (loaded->map->comparing);
  g_assert_cmpstr (loaded->map->second_rules.algorithm->id, ==, "greedy");
  g_assert_false (gw_document_is_modified (fixture->document));

  gw_practice_stop (practice);
  g_assert_false (gw_document_is_modified (fixture->document));
}

int
main (int argc, char **argv)
{
  const char *native = "[Gridwave]\nversion=1\nstart=0,0\nend=3,0\n[Grid]\n....\n";
  g_autofree char *comparing = g_strconcat ("[Compare]\nalgorithm=greedy\n", native, NULL);

  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/saving/edit-during-save", Fixture, native, set_up, test_edit_during_save,
              tear_down);
  g_test_add ("/saving/changed-on-disk", Fixture, native, set_up, test_changed_on_disk, tear_down);
  g_test_add ("/saving/deleted-on-disk", Fixture, native, set_up, test_deleted_on_disk, tear_down);
  g_test_add ("/saving/imported-file-is-kept", Fixture, "S..E", set_up, test_imported_file_is_kept,
              tear_down);
  g_test_add ("/saving/during-practice", Fixture, comparing, set_up, test_during_practice,
              tear_down);
  return g_test_run ();
}
