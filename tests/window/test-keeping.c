/* No work and no file is lost to opening, exporting or quitting. It uses the real window from
 * inside the program, and needs a display. */

#include <glib/gstdio.h>
#include <sys/xattr.h>

#include "stand-ins.h"
#include "support/scratch-folder.h"
#include "ui/app/application.h"
#include "ui/app/window.h"
#include "ui/files/opener.h"

#define NATIVE "[Gridwave]\nversion=1\nstart=0,0\nend=3,0\n[Grid]\n....\n"
#define QUERIES "version 1\n0 plan.gridwave 4 1 0 0 3 0 3\n"
#define REFUSAL "The map was read from this file, so it is not replaced. Choose another name."
#define HARD_LINKS                                                                                 \
  "The file was written, but its other names (hard links) still have the old contents."

static GtkApplication *application;
static GwWindow *window; /* weak */
static GwDocument *document;
static char *scratch_folder;

static void
write_file (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents (name, text, -1, NULL));
}

static void
assert_file (const char *name, const char *pattern)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (name, &text, NULL, NULL));
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

/* Until the jobs have ended, and each new dialog is laid out. */
static void
settle (void)
{
  gw_jobs_wait_for_all (60);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

/* The newest widget on show that is of @type and, unless that is NULL, is a label with @text. */
static GtkWidget *
find (GType type, const char *text)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
  {
    g_autoptr (GtkWidget) top = g_list_model_get_item (windows, i);

    g_ptr_array_add (stack, top);
  }
  while (stack->len > 0)
  {
    GtkWidget *widget = g_ptr_array_steal_index (stack, stack->len - 1);

    if (!gtk_widget_get_mapped (widget))
      continue;
    if (g_type_is_a (G_OBJECT_TYPE (widget), type)
        && (text == NULL || g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text)))
      return widget;
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      g_ptr_array_add (stack, child);
  }
  return NULL;
}

static void
give_up (gpointer text)
{
  g_error ("“%s” never came, or never went", (const char *) text);
}

static GtkWidget *
wait_for_label (const char *text, gboolean is_wanted)
{
  guint patience = g_timeout_add_once (30000, give_up, (gpointer) text);

  while ((find (GTK_TYPE_LABEL, text) != NULL) != is_wanted)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (patience);
  return find (GTK_TYPE_LABEL, text);
}

static void
click (GtkWidget *label)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON), "clicked");
  settle ();
}

/* Presses @button in the dialog that shows @text. */
static void
answer (const char *text, const char *button)
{
  wait_for_label (text, TRUE);
  click (wait_for_label (button, TRUE));
  wait_for_label (text, FALSE);
}

static void
activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  settle ();
}

static void
open_file (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  gw_window_open (window, file);
  settle ();
}

static void
choose (const char *name)
{
  g_assert_nonnull (chooser_get_suggestion ());
  chooser_answer (name);
  settle ();
}

static void
add_wall (int x)
{
  gw_document_paint (document, &(GwPoint){ x, 0 }, 1, GW_WALL);
  gw_document_commit (document);
}

static guint
count_walls (void)
{
  return gw_document_get_map (document)->grid->n_walls;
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
  gtk_editable_set_text (GTK_EDITABLE (find (GTK_TYPE_ENTRY, NULL)), text);
}

static void
forget_window (void)
{
  window = NULL;
}

/* Each test starts in a folder of its own, with plan.gridwave open. */
static void
set_up (gpointer fixture, gconstpointer data)
{
  g_autofree char *folder = g_build_filename (scratch_folder, g_test_get_path (), NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (g_chdir (folder));
  write_file ("plan.gridwave", NATIVE);
  window = gw_window_new (application);
  document = gw_workspace_get_document (gw_window_get_workspace (window));
  g_signal_connect (window, "unmap", forget_window, NULL);
  gtk_window_present (GTK_WINDOW (window));
  while (gtk_widget_get_width (GTK_WIDGET (window)) == 0)
    g_main_context_iteration (NULL, TRUE);
  open_file ("plan.gridwave");
}

static void
tear_down (gpointer fixture, gconstpointer data)
{
  chooser_answer (NULL);
  if (window != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  settle ();
  g_assert_cmpuint (count_logout_inhibitors (), ==, 0);
}

static void
test_reopening (gpointer fixture, gconstpointer name)
{
  write_file ("queries.scen", QUERIES);
  g_assert_no_errno (symlink ("plan.gridwave", "alias"));
  add_wall (1);
  open_file (name);
  answer ("Save Changes?", "Save");
  assert_file ("plan.gridwave", "*\n.#..\n");
  g_assert_cmpuint (count_walls (), ==, 1);
  g_assert_false (gw_document_can_undo (document));
}

static void
test_reopening_to_discard (gpointer fixture, gconstpointer data)
{
  add_wall (1);
  open_file ("plan.gridwave");
  answer ("Save Changes?", "Discard");
  g_assert_cmpuint (count_walls (), ==, 0);
  assert_file ("plan.gridwave", NATIVE);
}

static void
test_saving_as_the_file_being_opened (gpointer fixture, gconstpointer data)
{
  write_file ("maze.txt", "S...E\n");
  open_file ("maze.txt");
  add_wall (1);
  open_file ("plan.gridwave");
  answer ("Save Changes?", "Save");
  choose ("plan.gridwave");
  g_assert_cmpuint (count_walls (), ==, 1);

  /* The next save does not take this one for another program's. */
  add_wall (2);
  activate ("win.save");
  assert_file ("plan.gridwave", "*\n.##..\n");
}

static void
test_opening_another_file (gpointer fixture, gconstpointer data)
{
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
  choose (name);
  answer (REFUSAL, "Close");
}

/* The content decides the format, so text can stand for an imported picture. */
static void
test_export_spares_the_import (gpointer fixture, gconstpointer data)
{
  write_file ("maze.png", "S..E\n");
  g_assert_no_errno (symlink ("maze.png", "soft.png"));
  g_assert_no_errno (link ("maze.png", "hard.png"));
  open_file ("maze.png");
  assert_export_is_refused ("soft.png");
  assert_export_is_refused ("hard.png");

  activate ("win.save");
  choose ("maze.gridwave");
  assert_export_is_refused ("maze.png");
  begin_export ();
  g_assert_cmpstr (chooser_get_suggestion (), ==, "maze-2.png");
  assert_file ("maze.png", "S..E\n");
}

static void
test_export_spares_the_map_and_its_queries (gpointer fixture, gconstpointer data)
{
  write_file ("queries.scen", QUERIES);
  assert_export_is_refused ("plan.gridwave");
  open_file ("queries.scen");
  assert_export_is_refused ("queries.scen");
  assert_export_is_refused ("plan.gridwave");
  assert_file ("queries.scen", QUERIES);
}

static void
test_export_spares_companions (gpointer fixture, gconstpointer data)
{
  write_file ("floor.png", "P2 2 1 255 255 255");
  write_file ("floor.yaml", "image: floor.png\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\n"
                            "occupied_thresh: 0.65\nfree_thresh: 0.196\n");
  open_file ("floor.yaml");
  assert_export_is_refused ("floor.png");
  assert_file ("floor.png", "P2 2 1 255 255 255");
}

static void
test_save_spares_the_import (gpointer fixture, gconstpointer data)
{
  write_file ("maze.gridwave", "S..E\n");
  g_assert_no_errno (symlink ("maze.gridwave", "alias.gridwave"));
  open_file ("maze.gridwave");
  activate ("win.save");
  g_assert_cmpstr (chooser_get_suggestion (), ==, "maze-2.gridwave");
  choose ("alias.gridwave");
  answer (REFUSAL, "Close");
  assert_file ("maze.gridwave", "S..E\n");
}

static void
test_hard_links (gpointer fixture, gconstpointer data)
{
  write_file ("old.png", "old");
  g_assert_no_errno (link ("old.png", "new.png"));
  begin_export ();
  choose ("new.png");
  answer (HARD_LINKS, "Close");
  assert_file ("old.png", "old");

  g_assert_no_errno (link ("plan.gridwave", "twin.gridwave"));
  add_wall (1);
  activate ("window.close");
  answer ("Save Changes?", "Save");
  answer (HARD_LINKS, "Close");
  g_assert_null (window);
  assert_file ("plan.gridwave", "*\n.#..\n");
  assert_file ("twin.gridwave", NATIVE);
}

static void
test_logout (gpointer fixture, gconstpointer data)
{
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
test_closing_the_note (gpointer fixture, gconstpointer data)
{
  type_title ("");
  answer ("Title and Note", "Cancel");

  activate ("win.edit-note");
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (GTK_TEXT_VIEW (find (GTK_TYPE_TEXT_VIEW, NULL))), "Why?", -1);
  click (wait_for_label ("Cancel", TRUE));
  answer ("Discard Changes?", "Keep Editing");
  answer ("Title and Note", "Apply");
  g_assert_cmpstr (gw_map_get_note (gw_document_get_map (document)), ==, "Why?");

  type_title ("Swamp");
  click (wait_for_label ("Cancel", TRUE));
  answer ("Discard Changes?", "Discard");
  wait_for_label ("Title and Note", FALSE);
  g_assert_null (gw_map_get_title (gw_document_get_map (document)));
}

static void
test_quitting_with_a_note (gpointer fixture, gconstpointer data)
{
  add_wall (1);
  type_title ("Swamp");
  activate ("app.quit");
  answer ("Discard Changes?", "Keep Editing");
  g_assert_null (find (GTK_TYPE_LABEL, "Save Changes?"));
  activate ("app.quit");
  answer ("Discard Changes?", "Discard");
  answer ("Save Changes?", "Save");
  g_assert_null (window);
  assert_file ("plan.gridwave", "*\n.#..\n");
}

static void
test_opening_under_a_note (gpointer fixture, gconstpointer data)
{
  write_file ("maze.txt", "S##.E\n");
  type_title ("Swamp");
  open_file ("maze.txt");
  answer ("Discard Changes?", "Keep Editing");
  answer ("Title and Note", "Apply");
  g_assert_cmpuint (count_walls (), ==, 0);
}

static void
test_quitting_past_dialogs (gpointer fixture, gconstpointer data)
{
  add_wall (1);
  activate ("win.export");
  activate ("app.quit");
  wait_for_label ("Whole Run", FALSE);
  answer ("Save Changes?", "Cancel");
  activate ("win.undo");
  open_file ("missing");
  wait_for_label ("Could Not Open “missing”", TRUE);
  activate ("app.quit");
  g_assert_null (window);
}

static void
assert_choosers_start_in (const char *folder)
{
  activate ("win.save-as");
  g_assert_cmpstr (chooser_get_folder (), ==, folder);
  choose (NULL);
  begin_export ();
  g_assert_cmpstr (chooser_get_folder (), ==, folder);
  choose (NULL);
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
test_document_portal (gpointer fixture, gconstpointer data)
{
  static const char key[] = "user.document-portal.host-path", host[] = "/home/地图/plan.gridwave";
  g_autofree char *here = g_get_current_dir (), *lent = lend ("1a"), *lent_again = lend ("2b");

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

static void
add (const char *path, void (*test) (gpointer, gconstpointer), const char *data)
{
  g_test_add_vtable (path, 0, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  int status;

  scratch_folder = scratch_folder_new ();
  g_setenv ("XDG_RUNTIME_DIR", scratch_folder, TRUE);
  g_test_init (&argc, &argv, NULL);
  application = GTK_APPLICATION (gw_application_new ());
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  add ("/reopening/itself", test_reopening, "plan.gridwave");
  add ("/reopening/a-link", test_reopening, "alias");
  add ("/reopening/its-queries", test_reopening, "queries.scen");
  add ("/reopening/to-discard", test_reopening_to_discard, NULL);
  add ("/reopening/saved-as", test_saving_as_the_file_being_opened, NULL);
  add ("/reopening/another-file", test_opening_another_file, NULL);
  add ("/sources/export-spares-the-import", test_export_spares_the_import, NULL);
  add ("/sources/export-spares-queries", test_export_spares_the_map_and_its_queries, NULL);
  add ("/sources/export-spares-companions", test_export_spares_companions, NULL);
  add ("/sources/save-spares-the-import", test_save_spares_the_import, NULL);
  add ("/files/hard-links", test_hard_links, NULL);
  add ("/files/document-portal", test_document_portal, NULL);
  add ("/note/closing", test_closing_the_note, NULL);
  add ("/note/opening-under-it", test_opening_under_a_note, NULL);
  add ("/quitting/logout", test_logout, NULL);
  add ("/quitting/with-a-note", test_quitting_with_a_note, NULL);
  add ("/quitting/past-dialogs", test_quitting_past_dialogs, NULL);
  status = g_test_run ();
  g_assert_false (scratch_folder_free (scratch_folder));
  return status;
}
