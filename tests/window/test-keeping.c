/* No work and no file is lost to opening, exporting or quitting. */

#include <glib/gstdio.h>
#include <sys/xattr.h>

#include "support/edits.h"
#include "window/harness/harness.h"

#define NATIVE "[Gridwave]\nversion=1\nstart=0,0\nend=3,0\n[Grid]\n....\n"
#define QUERIES "version 1\n0 plan.gridwave 4 1 0 0 3 0 3\n"
#define REFUSAL "The map was read from this file, so it is not replaced. Choose another name."
#define HARD_LINKS                                                                                 \
  "The file was written, but its other names (hard links) still have the old contents."

static void
assert_file (const char *name, const char *pattern)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (name, &text, NULL, NULL));
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

static void
add_wall (int x)
{
  paint_cell (get_document (), (GwPoint){ x, 0 }, GW_WALL);
  gw_document_commit (get_document ());
}

static guint
count_walls (void)
{
  return gw_document_get_map (get_document ())->grid->n_walls;
}

/* Leaves the file chooser open, for a picture. */
static void
begin_export (void)
{
  activate ("win.export");
  answer ("Whole Run", "Export…");
}

static void
type_title (const char *text)
{
  activate ("win.edit-note");
  type_text (text);
}

static void
open_plan (void)
{
  write_file ("plan.gridwave", NATIVE);
  open_file ("plan.gridwave");
}

static void
assert_reopening_shows_the_save (const char *name)
{
  open_plan ();
  add_wall (1);
  open_file (name);
  answer ("Save Changes?", "Save");
  assert_file ("plan.gridwave", "*\n.#..\n");
  g_assert_cmpuint (count_walls (), ==, 1);
  g_assert_false (gw_document_can_undo (get_document ()));
}

static void
test_reopening_itself (void)
{
  assert_reopening_shows_the_save ("plan.gridwave");
}

static void
test_reopening_a_link (void)
{
  g_assert_no_errno (symlink ("plan.gridwave", "alias"));
  assert_reopening_shows_the_save ("alias");
}

static void
test_reopening_its_queries (void)
{
  write_file ("queries.scen", QUERIES);
  assert_reopening_shows_the_save ("queries.scen");
}

static void
test_reopening_to_discard (void)
{
  open_plan ();
  add_wall (1);
  open_file ("plan.gridwave");
  answer ("Save Changes?", "Discard");
  g_assert_cmpuint (count_walls (), ==, 0);
  assert_file ("plan.gridwave", NATIVE);
}

static void
test_saving_as_the_file_being_opened (void)
{
  open_plan ();
  write_file ("maze.txt", "S...E\n");
  open_file ("maze.txt");
  add_wall (1);
  open_file ("plan.gridwave");
  answer ("Save Changes?", "Save");
  choose_file ("plan.gridwave");
  g_assert_cmpuint (count_walls (), ==, 1);

  /* The next save does not take this one for another program's. */
  add_wall (2);
  activate ("win.save");
  assert_file ("plan.gridwave", "*\n.##..\n");
}

static void
test_opening_another_file (void)
{
  open_plan ();
  write_file ("maze.txt", "S##.E\n");
  add_wall (1);
  open_file ("maze.txt");
  answer ("Save Changes?", "Save");
  g_assert_cmpuint (count_walls (), ==, 2);
}

static void
assert_export_is_refused (const char *name)
{
  begin_export ();
  choose_file (name);
  answer (REFUSAL, "Close");
}

/* The content decides the format, so text can stand for an imported picture. */
static void
test_export_spares_the_import (void)
{
  open_plan ();
  write_file ("maze.png", "S..E\n");
  g_assert_no_errno (symlink ("maze.png", "soft.png"));
  g_assert_no_errno (link ("maze.png", "hard.png"));
  open_file ("maze.png");
  assert_export_is_refused ("soft.png");
  assert_export_is_refused ("hard.png");

  activate ("win.save");
  choose_file ("maze.gridwave");
  assert_export_is_refused ("maze.png");
  begin_export ();
  g_assert_cmpstr (chooser_get_suggestion (), ==, "maze-2.png");
  assert_file ("maze.png", "S..E\n");
}

static void
test_export_spares_the_map_and_its_queries (void)
{
  open_plan ();
  write_file ("queries.scen", QUERIES);
  assert_export_is_refused ("plan.gridwave");
  open_file ("queries.scen");
  assert_export_is_refused ("queries.scen");
  assert_export_is_refused ("plan.gridwave");
  assert_file ("queries.scen", QUERIES);
}

static void
test_export_spares_companions (void)
{
  open_plan ();
  write_file ("floor.png", "P2 2 1 255 255 255");
  write_file ("floor.yaml", "image: floor.png\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\n"
                            "occupied_thresh: 0.65\nfree_thresh: 0.196\n");
  open_file ("floor.yaml");
  assert_export_is_refused ("floor.png");
  assert_file ("floor.png", "P2 2 1 255 255 255");
}

static void
test_save_spares_the_import (void)
{
  open_plan ();
  write_file ("maze.gridwave", "S..E\n");
  g_assert_no_errno (symlink ("maze.gridwave", "alias.gridwave"));
  open_file ("maze.gridwave");
  activate ("win.save");
  g_assert_cmpstr (chooser_get_suggestion (), ==, "maze-2.gridwave");
  choose_file ("alias.gridwave");
  answer (REFUSAL, "Close");
  assert_file ("maze.gridwave", "S..E\n");
}

static void
test_hard_links (void)
{
  open_plan ();
  write_file ("old.png", "old");
  g_assert_no_errno (link ("old.png", "new.png"));
  begin_export ();
  choose_file ("new.png");
  answer (HARD_LINKS, "Close");
  assert_file ("old.png", "old");

  g_assert_no_errno (link ("plan.gridwave", "twin.gridwave"));
  add_wall (1);
  activate ("window.close");
  answer ("Save Changes?", "Save");
  answer (HARD_LINKS, "Close");
  g_assert_null (get_window ());
  assert_file ("plan.gridwave", "*\n.#..\n");
  assert_file ("twin.gridwave", NATIVE);
}

static void
test_logout (void)
{
  open_plan ();
  g_assert_cmpuint (count_logout_inhibitors (), ==, 0);
  add_wall (1);
  add_wall (2);
  g_assert_cmpuint (count_logout_inhibitors (), ==, 1);
  activate ("win.save");
  g_assert_cmpuint (count_logout_inhibitors (), ==, 0);
  type_title ("Swamp");
  g_assert_cmpuint (count_logout_inhibitors (), ==, 1);
  answer ("Title and Note", "Apply");
  g_assert_cmpuint (count_logout_inhibitors (), ==, 1);
}

static void
test_closing_the_note (void)
{
  open_plan ();
  type_title ("");
  answer ("Title and Note", "Cancel");

  activate ("win.edit-note");
  gtk_widget_grab_focus (expect_widget (GTK_TYPE_TEXT_VIEW, NULL));
  type_text ("Why?");
  press ("Cancel");
  answer ("Discard Changes?", "Keep Editing");
  answer ("Title and Note", "Apply");
  g_assert_cmpstr (gw_map_get_note (gw_document_get_map (get_document ())), ==, "Why?");

  type_title ("Swamp");
  press ("Cancel");
  answer ("Discard Changes?", "Discard");
  expect_no_label ("Title and Note");
  g_assert_null (gw_map_get_title (gw_document_get_map (get_document ())));
}

static void
test_quitting_with_a_note (void)
{
  open_plan ();
  add_wall (1);
  type_title ("Swamp");
  activate ("app.quit");
  answer ("Discard Changes?", "Keep Editing");
  g_assert_null (find_widget (NULL, GTK_TYPE_LABEL, "Save Changes?"));
  activate ("app.quit");
  answer ("Discard Changes?", "Discard");
  answer ("Save Changes?", "Save");
  g_assert_null (get_window ());
  assert_file ("plan.gridwave", "*\n.#..\n");
}

static void
test_opening_under_a_note (void)
{
  open_plan ();
  write_file ("maze.txt", "S##.E\n");
  type_title ("Swamp");
  open_file ("maze.txt");
  answer ("Discard Changes?", "Keep Editing");
  answer ("Title and Note", "Apply");
  g_assert_cmpuint (count_walls (), ==, 0);
}

static void
test_quitting_past_dialogs (void)
{
  open_plan ();
  add_wall (1);
  activate ("win.export");
  activate ("app.quit");
  expect_no_label ("Whole Run");
  answer ("Save Changes?", "Cancel");
  activate ("win.undo");
  open_file ("missing");
  expect_label ("Could Not Open “missing”");
  activate ("app.quit");
  g_assert_null (get_window ());
}

static void
assert_choosers_start_in (const char *folder)
{
  activate ("win.save-as");
  g_assert_cmpstr (chooser_get_folder (), ==, folder);
  choose_file (NULL);
  begin_export ();
  g_assert_cmpstr (chooser_get_folder (), ==, folder);
  choose_file (NULL);
}

/* Lays a file out as the document portal does. */
static char *
lend (const char *id)
{
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "doc", id, NULL);
  char *path = g_build_filename (folder, "plan.gridwave", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  write_file (path, NATIVE);
  return path;
}

static void
test_document_portal (void)
{
  static const char key[] = "user.document-portal.host-path", host[] = "/home/地图/plan.gridwave";
  g_autofree char *here = g_get_current_dir (), *lent = lend ("1a"), *lent_again = lend ("2b");

  open_plan ();
  assert_choosers_start_in (here);
  open_file (lent);
  assert_choosers_start_in (NULL);
  if (setxattr (lent, key, host, strlen (host), 0) != 0)
  {
    g_test_skip ("this file system has no extended attributes");
    return;
  }
  assert_choosers_start_in ("/home/地图");
  g_assert_no_errno (setxattr (lent_again, key, host, sizeof host, 0));
  assert_export_is_refused (lent_again);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  add_window_test ("/reopening/itself", test_reopening_itself);
  add_window_test ("/reopening/a-link", test_reopening_a_link);
  add_window_test ("/reopening/its-queries", test_reopening_its_queries);
  add_window_test ("/reopening/to-discard", test_reopening_to_discard);
  add_window_test ("/reopening/saved-as", test_saving_as_the_file_being_opened);
  add_window_test ("/reopening/another-file", test_opening_another_file);
  add_window_test ("/sources/export-spares-the-import", test_export_spares_the_import);
  add_window_test ("/sources/export-spares-queries", test_export_spares_the_map_and_its_queries);
  add_window_test ("/sources/export-spares-companions", test_export_spares_companions);
  add_window_test ("/sources/save-spares-the-import", test_save_spares_the_import);
  add_window_test ("/files/hard-links", test_hard_links);
  add_window_test ("/files/document-portal", test_document_portal);
  add_window_test ("/note/closing", test_closing_the_note);
  add_window_test ("/note/opening-under-it", test_opening_under_a_note);
  add_window_test ("/quitting/logout", test_logout);
  add_window_test ("/quitting/with-a-note", test_quitting_with_a_note);
  add_window_test ("/quitting/past-dialogs", test_quitting_past_dialogs);
  return harness_run ();
}
