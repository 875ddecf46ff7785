#include "window/harness/harness.h"

#include <glib/gstdio.h>

#include "support/scratch-folder.h"
#include "ui/app/application.h"
#include "ui/workspace/settings.h"

#define PATIENCE_SECONDS 30
#define TICKS_A_SECOND 50

static GtkApplication *application;
static GwWindow *window; /* NULL once it has closed */
static char *scratch_folder;
static gint64 playback_time = G_USEC_PER_SEC;

GwWindow *
get_window (void)
{
  return window;
}

GwWorkspace *
get_workspace (void)
{
  return gw_window_get_workspace (window);
}

GwDocument *
get_document (void)
{
  return gw_workspace_get_document (get_workspace ());
}

GwPlayback *
get_playback (void)
{
  return gw_workspace_get_playback (get_workspace ());
}

static gboolean
wake_up (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
keep_waiting (gint64 since, const char *description)
{
  guint alarm = g_timeout_add (20, wake_up, NULL);

  if (g_get_monotonic_time () - since > PATIENCE_SECONDS * G_USEC_PER_SEC)
  {
    g_printerr ("The labels on show are: %s\n", dup_labels (NULL));
    g_error ("Gave up waiting for: %s", description);
  }
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
wait_for_frame (GtkWidget *toplevel)
{
  g_autoptr (GdkFrameClock) clock = NULL;
  gboolean is_painted = FALSE;

  if (!gtk_widget_get_mapped (toplevel))
    return;
  clock = g_object_ref (gtk_widget_get_frame_clock (toplevel));
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &is_painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_until (!gtk_widget_get_mapped (toplevel)
              || (is_painted && gtk_widget_get_width (toplevel) > 0));
  g_signal_handlers_disconnect_by_data (clock, &is_painted);
}

/* With references, since closing one window may destroy another. */
static GList *
list_toplevels (void)
{
  GList *toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    g_object_ref (link->data);
  return toplevels;
}

void
settle (void)
{
  g_autolist (GtkWindow) toplevels = NULL;

  gw_jobs_wait_for_all (PATIENCE_SECONDS);
  toplevels = list_toplevels ();
  for (GList *link = toplevels; link != NULL; link = link->next)
    wait_for_frame (link->data);
}

void
let_time_pass (double seconds)
{
  for (int ticks = (int) (seconds * TICKS_A_SECOND + 0.5); ticks > 0; ticks--)
  {
    playback_time += G_USEC_PER_SEC / TICKS_A_SECOND;
    gw_playback_tick (get_playback ());
  }
  settle ();
}

static void
forget_window (GwWindow *closed)
{
  if (window == closed)
    window = NULL;
}

void
open_window (void)
{
  window = gw_window_new (application);
  g_signal_connect (window, "unmap", G_CALLBACK (forget_window), NULL);
  gw_playback_set_clock (get_playback (), &playback_time);
  use_grid ("Grid");
  gtk_window_present (GTK_WINDOW (window));
  settle ();
}

void
open_window_of_size (int width, int height)
{
  g_settings_set (gw_settings_get (), "window-size", "(ii)", width, height);
  open_window ();
}

void
destroy_window (void)
{
  gtk_window_destroy (GTK_WINDOW (window));
  settle ();
}

void
write_file (const char *name, const char *text)
{
  g_assert_true (
      g_file_set_contents_full (name, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
}

void
open_file (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  if (window == NULL)
    open_window ();
  gw_window_open (window, file);
  settle ();
}

void
open_maze (const char *rows)
{
  write_file ("maze.txt", rows);
  open_file ("maze.txt");
  expect_title ("maze*");
}

static void
reset_settings (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (gw_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (gw_settings_get (), *key);
}

static void
run_test (gconstpointer test)
{
  g_autofree char *folder = g_build_filename (scratch_folder, "tests", g_test_get_path (), NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (g_chdir (folder));
  reset_settings ();

  ((void (*) (void)) test) ();

  chooser_answer (NULL);
  while (gtk_application_get_windows (application) != NULL)
    gtk_window_destroy (gtk_application_get_windows (application)->data);
  settle ();
  g_assert_cmpuint (count_logout_inhibitors (), ==, 0);
}

void
add_window_test (const char *path, void (*test) (void))
{
  g_test_add_data_func (path, test, run_test);
}

void
harness_init (int *argc, char ***argv)
{
  static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                                         "XDG_RUNTIME_DIR", "XDG_STATE_HOME" };

  scratch_folder = scratch_folder_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], scratch_folder, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  /* This backend keeps each widget's accessible name, and needs no bus. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_test_init (argc, argv, NULL);

  application = GTK_APPLICATION (gw_application_new ());
  g_application_set_flags (G_APPLICATION (application),
                           G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

int
harness_run (void)
{
  int status = g_test_run ();

  g_assert_false (scratch_folder_free (scratch_folder));
  return status;
}
