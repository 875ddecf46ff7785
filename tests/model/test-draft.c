#include <stdio.h>

#include "model/document/recovery.h"
#include "support/drawn-map.h"
#include "support/edits.h"
#include "support/scratch-folder.h"

static void
write_draft (GwDraft *draft)
{
  g_autoptr (GwMap) map = drawn_map ("S#E");
  g_autoptr (GError) error = NULL;

  gw_draft_write (draft, map, &(GwOrigin){ 0 }, NULL, &error);
  g_assert_no_error (error);
}

static guint
count_abandoned (void)
{
  g_autoptr (GPtrArray) drafts = gw_draft_find_abandoned (NULL);

  return drafts->len;
}

/* A lock belongs to an open folder, so this process can stand in for a second program. */
static void
test_held_draft_is_not_offered (void)
{
  g_autoptr (GwDraft) draft = gw_draft_new ();

  write_draft (draft);
  g_assert_cmpuint (count_abandoned (), ==, 0);
  write_draft (draft);
}

static void
test_folder_goes_away (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "gridwave", NULL);
  g_autofree char *trash = g_build_filename (g_get_user_data_dir (), "trash", NULL);
  g_autoptr (GwDraft) draft = gw_draft_new ();

  write_draft (draft);
  g_assert_cmpint (rename (folder, trash), ==, 0);
  write_draft (draft);
  g_assert_true (g_file_test (folder, G_FILE_TEST_IS_DIR));
  g_assert_cmpuint (count_abandoned (), ==, 0);
}

/* No time passes here, so only leaving the draft can have written it. */
static void
test_leaving_a_draft (void)
{
  g_autoptr (GwDocument) document = gw_document_new (), restored = gw_document_new ();
  g_autoptr (GwJobs) jobs = gw_jobs_new ();
  g_autoptr (GwMap) map = drawn_map ("S.E");
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_object_unref), found = NULL;
  GwRecovery *recovery = gw_recovery_new (document, jobs);

  g_ptr_array_add (sources, g_file_new_for_path ("/maps/a;b.csv"));
  gw_document_replace (document, map, &(GwOrigin){ .sources = sources });
  gw_recovery_leave_draft (recovery);
  g_assert_cmpuint (count_abandoned (), ==, 0);

  paint_cell (document, (GwPoint){ 1, 0 }, GW_WALL);
  gw_recovery_leave_draft (recovery);
  g_object_unref (recovery);
  found = gw_draft_find_abandoned (NULL);
  g_assert_cmpuint (found->len, ==, 1);
  gw_draft_claim (found->pdata[0], restored);
  g_assert_cmpuint (gw_document_get_map (restored)->grid->n_walls, ==, 1);
  g_assert_cmpuint (gw_document_get_origin (restored)->sources->len, ==, 1);
  g_assert_true (
      g_file_equal (gw_document_get_origin (restored)->sources->pdata[0], sources->pdata[0]));
}

int
main (int argc, char **argv)
{
  char *folder = scratch_folder_new ();
  int status;

  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/held-draft-is-not-offered", test_held_draft_is_not_offered);
  g_test_add_func ("/draft/folder-goes-away", test_folder_goes_away);
  g_test_add_func ("/draft/leaving-a-draft", test_leaving_a_draft);
  status = g_test_run ();
  scratch_folder_free (folder);
  return status;
}
