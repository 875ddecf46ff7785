/* Opening and saving lose no work: not to a careless click, a save that fails, another program's
 * change, or the end of the program. */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "window/files/helpers.h"

#define HEADER "[Gridwave]\nversion=1\nstart=0,0\nend=3,1\n\n[Grid]\n"
#define PLAN HEADER "....\n....\n"

static void
open_plan_and_add_a_wall (const char *name)
{
  write_file (name, PLAN);
  open_file (name);
  click_cell (1, 0);
  expect_title ("• plan.gridwave");
}

static guint
count_drafts (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "gridwave/recovery", NULL);

  return count_files (folder);
}

static void
test_a_bad_file_leaves_the_map_alone (void)
{
  write_file ("good.txt", "S#.\n..E\n");
  write_file ("bad.txt", "[[0, 1],\n [1, 0\n");
  open_with_chooser ("good.txt");
  expect_map_size (3, 2);
  open_with_chooser ("bad.txt");
  expect_label ("*ine 3*");
  answer ("Could Not Open*", "Close");
  expect_cells (SHOWS_WALL, "1,0");
  expect_markers ("0,0", "2,1");
}

static void
test_a_slow_load_can_be_cancelled (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("slow.txt");
  int writer;

  g_assert_no_errno (mkfifo ("slow.txt", 0600));
  writer = g_open ("slow.txt", O_RDWR, 0);
  g_assert_cmpint (write (writer, "S.E\n", 4), ==, 4);
  open_window ();
  /* open_file() would wait for the load to end. */
  gw_window_open (get_window (), file);
  expect_widget (GTK_TYPE_PROGRESS_BAR, "Opening…");
  /* So would press(), and the read cannot end until more is written. */
  g_signal_emit_by_name (expect_control ("Cancel"), "clicked");
  expect_no_label ("Opening…");

  g_assert_cmpint (write (writer, "...\n", 4), ==, 4);
  g_assert_no_errno (close (writer));
  settle ();
  click_cell (1, 1);
  expect_cells (SHOWS_WALL, "1,1");
  expect_title ("• Untitled");
  g_assert_true (get_foremost () == GTK_WIDGET (get_window ()));
}

static void
test_recent_files (void)
{
  write_file ("<b>a&b.gridwave", PLAN);
  open_file ("<b>a&b.gridwave");
  destroy_window ();
  open_window ();
  choose ("Recent Files", "<b>a&b.gridwave");
  expect_title ("<b>a&b.gridwave");
}

static void
test_save_and_save_as (void)
{
  open_maze ("S..\n..E\n");
  click_cell (1, 0);
  press_keys ("<Control>s");
  choose_file ("a.gridwave");
  assert_file_matches ("a.gridwave", "*\n.#.\n...\n");
  press_keys ("<Control><Shift>s");
  choose_file ("b.gridwave");
  expect_title ("b.gridwave");
  click_cell (2, 0);
  press_keys ("<Control>s");
  assert_file_matches ("b.gridwave", "*\n.##\n...\n");
  assert_file_matches ("a.gridwave", "*\n.#.\n...\n");
  assert_file_matches ("maze.txt", "S..\n..E\n");
}

static void
test_unsaved_work_is_asked_about (void)
{
  open_window ();
  click_cell (1, 1);
  expect_title ("• Untitled");
  press_keys ("<Control>w");
  answer ("Save Changes?", "Cancel");
  expect_cells (SHOWS_WALL, "1,1");

  press_keys ("<Control>n");
  type_text ("6");
  press_mnemonic (GDK_KEY_h);
  type_text ("4");
  press ("Create");
  answer ("Save Changes?", "Discard");
  expect_map_size (6, 4);
  expect_cells (SHOWS_WALL, "");
  expect_markers ("1,1", "4,3");
}

static void
test_a_read_only_folder (void)
{
  g_assert_no_errno (g_mkdir ("locked", 0755));
  open_plan_and_add_a_wall ("locked/plan.gridwave");
  g_assert_no_errno (g_chmod ("locked", 0555));
  press_keys ("<Control>s");
  expect_label ("*Permission denied*");
  answer ("Could Not Save the Map", "Close");
  expect_title ("• plan.gridwave");
  expect_cells (SHOWS_WALL, "1,0");
  assert_file_matches ("locked/plan.gridwave", PLAN);
  g_assert_no_errno (g_chmod ("locked", 0755));
}

static void
test_a_file_that_changed_on_disk (void)
{
  static const char *const answers[] = { "Cancel", "Overwrite" };
  const char *theirs = HEADER "....\n##..\n";

  open_plan_and_add_a_wall ("plan.gridwave");
  write_file ("plan.gridwave", theirs);
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
  {
    press_keys ("<Control>s");
    expect_label ("File Changed on Disk");
    assert_file_matches ("plan.gridwave", theirs);
    answer ("File Changed on Disk", answers[i]);
  }
  expect_title ("plan.gridwave");
  assert_file_matches ("plan.gridwave", "*\n.#..\n....\n");
}

static void
test_each_draft_gets_a_window (void)
{
  open_plan_and_add_a_wall ("plan.gridwave");
  abandon_window ();

  start_program ();
  answer ("This map had*", "Not Now");
  press_keys ("<Control>w");
  open_window ();
  click_cell (0, 0);
  abandon_window ();

  start_program ();
  answer ("These maps had*", "Restore");
  expect_window_titled ("• Untitled");
  expect_window_titled ("• plan.gridwave");
  g_assert_cmpuint (count_widgets (NULL, GW_TYPE_WINDOW, NULL), ==, 2);
  assert_file_matches ("plan.gridwave", PLAN);

  for (guint left = 2; left > 0; left--)
  {
    g_assert_cmpuint (count_drafts (), ==, left);
    press_keys ("<Control>q");
    answer ("Save Changes?", "Discard");
  }
  wait_until (count_drafts () == 0);
}

static void
test_discarding_a_draft (void)
{
  open_plan_and_add_a_wall ("plan.gridwave");
  abandon_window ();
  g_assert_cmpuint (count_drafts (), ==, 1);
  start_program ();
  answer ("Restore Unsaved Work?", "Discard");
  wait_until (count_drafts () == 0);
  expect_window_titled ("Untitled");
}

void
add_saving_tests (void)
{
  add_window_test ("/saving/a-bad-file-leaves-the-map-alone", test_a_bad_file_leaves_the_map_alone);
  add_window_test ("/saving/a-slow-load-can-be-cancelled", test_a_slow_load_can_be_cancelled);
  add_window_test ("/saving/recent-files", test_recent_files);
  add_window_test ("/saving/save-and-save-as", test_save_and_save_as);
  add_window_test ("/saving/unsaved-work-is-asked-about", test_unsaved_work_is_asked_about);
  add_window_test ("/saving/a-read-only-folder", test_a_read_only_folder);
  add_window_test ("/saving/a-file-that-changed-on-disk", test_a_file_that_changed_on_disk);
  add_window_test ("/saving/each-draft-gets-a-window", test_each_draft_gets_a_window);
  add_window_test ("/saving/discarding-a-draft", test_discarding_a_draft);
}
