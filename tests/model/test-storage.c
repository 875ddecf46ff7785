#include "model/storage.h"
#include "support/drawn-map.h"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static GAsyncResult *
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

static GFile *
new_file (const char *contents)
{
  g_autoptr (GFileIOStream) stream = NULL;
  GFile *file = g_file_new_tmp (NULL, &stream, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
  return file;
}

static GwLoadedMap *
load (GFile *file)
{
  g_autoptr (GAsyncResult) result = NULL;

  gw_load_async (file, NULL, keep_result, &result);
  return gw_load_finish (wait_for (&result), NULL);
}

static void
test_load_places_markers (void)
{
  g_autoptr (GFile) file = new_file (".#...\n");
  g_autoptr (GwLoadedMap) loaded = load (file);

  g_assert_cmpint (MIN (loaded->map->start.x, loaded->map->end.x), ==, 2);
  g_assert_cmpint (MAX (loaded->map->start.x, loaded->map->end.x), ==, 4);
  g_assert_false (loaded->is_native);
  g_file_delete (file, NULL, NULL);
}

static void
test_edit_during_save (void)
{
  g_autoptr (GwDocument) document = gw_document_new ();
  g_autoptr (GFile) file = new_file ("");
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GwLoadedMap) loaded = NULL;

  gw_document_paint (document, &(GwPoint){ 0, 0 }, 1, GW_WALL);
  gw_save_async (document, file, keep_result, &result);
  gw_document_paint (document, &(GwPoint){ 1, 0 }, 1, GW_WALL);
  g_assert_true (gw_save_finish (wait_for (&result), NULL));

  loaded = load (file);
  g_assert_cmpuint (loaded->map->grid->n_walls, ==, 1);
  g_assert_true (gw_document_is_modified (document));
  g_assert_true (gw_document_can_save_in_place (document));
  g_file_delete (file, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/storage/load-places-markers", test_load_places_markers);
  g_test_add_func ("/storage/edit-during-save", test_edit_during_save);
  return g_test_run ();
}
