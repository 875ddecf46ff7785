/* Uses the real window on one map, and prints a line of times for each search. It needs a display.
 */

#include <sys/resource.h>

#include "frame-meter.h"
#include "model/document/saving.h"
#include "ui/app/application.h"
#include "ui/app/window.h"

#define WIDTH 1600
#define HEIGHT 900
#define N_STROKES 1000
#define NOTCH_PIXELS 60

typedef struct
{
  GtkWidget *window;
  GwWorkspace *workspace;
  gboolean answered;
} Bench;

static int n_frames = 40;

static void
act (Bench *bench, const char *name)
{
  g_action_group_activate_action (G_ACTION_GROUP (bench->window), name, NULL);
}

static void
settle (Bench *bench)
{
  while (gw_playback_is_ticking (gw_workspace_get_playback (bench->workspace)))
    g_main_context_iteration (NULL, TRUE);
  meter_wait_for_frame (bench->window);
}

/* Back and forth over the whole run. */
static void
scrub (int frame, gpointer data)
{
  GwPlayback *playback = gw_workspace_get_playback (((Bench *) data)->workspace);

  gw_playback_seek (playback, (guint) ((guint64) gw_playback_get_length (playback)
                                       * (guint) (frame * 37 % 100) / 100));
}

static void
pan (int frame, gpointer data)
{
  GwWorkspace *workspace = ((Bench *) data)->workspace;
  GwViewport viewport = *gw_workspace_get_viewport (workspace);

  gw_viewport_pan (&viewport, frame % 20 < 10 ? 17 : -17, frame % 20 < 10 ? 11 : -11);
  gw_workspace_set_viewport (workspace, &viewport);
}

static void
draw (int frame, gpointer data)
{
  Bench *bench = data;
  const GwGrid *grid = gw_workspace_get_map (bench->workspace)->grid;
  GwPoint cell = { grid->width / 2 + frame % 2, grid->height * (frame + 4) / (n_frames + 8) };

  GwEditor *editor = gw_workspace_get_editor (bench->workspace);

  if (!gw_editor_is_dragging (editor))
    gw_editor_press (editor, cell, GW_PRESS_PLAIN);
  gw_editor_move (editor, cell);
}

static void
set_rules (Bench *bench, const char *search, gboolean with_panes)
{
  g_auto (GStrv) words = g_strsplit (search, "+", 2);
  GwRules rules = gw_rules_default ();

  gw_rules_set (&rules, GW_RULE_ALGORITHM, words[0], NULL);
  gw_rules_set (&rules, GW_RULE_BIDIRECTIONAL, words[1] != NULL ? "true" : NULL, NULL);
  gw_document_set_rules (gw_workspace_get_document (bench->workspace), &rules);
  g_action_group_change_action_state (G_ACTION_GROUP (bench->window), "compare",
                                      g_variant_new_boolean (with_panes));
  g_action_group_change_action_state (G_ACTION_GROUP (bench->window), "inspector",
                                      g_variant_new_boolean (with_panes));
}

static void
time_search (Bench *bench, const char *search, gboolean with_panes)
{
  GwPlayback *playback = gw_workspace_get_playback (bench->workspace);
  double searching, playing, scrubbing, panning, drawing, editing, seconds;
  g_autoptr (GTimer) timer = g_timer_new ();

  act (bench, "clear-search");
  set_rules (bench, search, with_panes);
  settle (bench);
  meter_take_longest_stall ();
  g_timer_start (timer);
  act (bench, "to-end");
  settle (bench);
  seconds = g_timer_elapsed (timer, NULL);
  searching = meter_take_longest_stall ();

  gw_playback_seek (playback, gw_playback_get_length (playback) / 2);
  act (bench, "run");
  playing = meter_time_frames (bench->window, n_frames, NULL, NULL);
  scrubbing = meter_time_frames (bench->window, n_frames, scrub, bench);

  act (bench, "to-end");
  act (bench, "zoom-in");
  act (bench, "zoom-in");
  meter_wait_for_frame (bench->window);
  panning = meter_time_frames (bench->window, n_frames, pan, bench);
  act (bench, "zoom-fit");
  meter_wait_for_frame (bench->window);

  meter_take_longest_stall ();
  drawing = meter_time_frames (bench->window, n_frames, draw, bench);
  gw_editor_release (gw_workspace_get_editor (bench->workspace));
  act (bench, "undo");
  settle (bench);
  editing = meter_take_longest_stall ();

  g_print ("search %s %.1f %.1f %.1f %.1f %.1f %.1f %.1f\n", search, playing, scrubbing, panning,
           drawing, searching, editing, seconds);
}

static GtkWidget *
find_list (GtkWidget *window)
{
  g_autoptr (GQueue) waiting = g_queue_new ();
  GtkWidget *widget = window;

  for (; !GTK_IS_LIST_VIEW (widget); widget = g_queue_pop_head (waiting))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (gtk_widget_get_mapped (child))
        g_queue_push_tail (waiting, child);
  return widget;
}

static void
turn_wheel (int frame, gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + NOTCH_PIXELS);
}

static void
drag_scrollbar (int frame, gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_upper (adjustment) * (frame + 1) / n_frames);
}

/* The stack that depth-first search ends with. */
static void
time_frontier (Bench *bench)
{
  GtkWidget *list;
  GtkAdjustment *adjustment;
  double turning, dragging, scrubbing;
  guint length;

  set_rules (bench, "dfs", FALSE);
  act (bench, "inspector");
  act (bench, "to-end");
  settle (bench);
  /* The rows come a few at a time. */
  meter_idle (1000);
  list = find_list (bench->window);
  length = g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list))));
  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));

  meter_take_longest_stall ();
  turning = meter_time_frames (bench->window, n_frames, turn_wheel, adjustment);
  dragging = meter_time_frames (bench->window, n_frames, drag_scrollbar, adjustment);
  scrubbing = meter_time_frames (bench->window, n_frames, scrub, bench);
  g_print ("frontier %u %.1f %.1f %.1f %.1f\n", length, turning, dragging, scrubbing,
           meter_take_longest_stall ());
}

static long
read_resident_megabytes (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return strtol (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL, 10) / 1024;
}

/* With a finished search on show, which holds the grid that is being edited. */
static void
weigh_strokes (Bench *bench)
{
  int side = gw_workspace_get_map (bench->workspace)->grid->width;
  long before = read_resident_megabytes ();

  for (int i = 0; i < N_STROKES; i++)
  {
    GwPoint cell = { i * 37 % side, i * 101 % side };
    GwEditor *editor = gw_workspace_get_editor (bench->workspace);

    gw_editor_press (editor, cell, GW_PRESS_PLAIN);
    gw_editor_move (editor, (GwPoint){ cell.x + 50, cell.y + 20 });
    gw_editor_release (editor);
    g_main_context_iteration (NULL, FALSE);
  }
  for (int i = 0; i < N_STROKES; i++)
    act (bench, "undo");
  settle (bench);
  g_print ("strokes %ld\n", read_resident_megabytes () - before);
  meter_take_longest_stall ();
}

static void
on_answered (Bench *bench)
{
  bench->answered = TRUE;
}

static void
on_saved (gpointer window, const GError *error, const char *warning)
{
  g_assert_no_error (error);
  on_answered (g_object_get_data (window, "bench"));
}

static double
wait_for_answer (Bench *bench)
{
  while (!bench->answered)
    g_main_context_iteration (NULL, TRUE);
  bench->answered = FALSE;
  settle (bench);
  return meter_take_longest_stall ();
}

/* From the middle of the map, with a finished search on show. */
static void
time_filling (Bench *bench)
{
  GwEditor *editor = gw_workspace_get_editor (bench->workspace);
  const GwGrid *grid = gw_workspace_get_map (bench->workspace)->grid;

  g_object_set (editor, "shape", GW_SHAPE_FILL, NULL);
  meter_take_longest_stall ();
  gw_editor_press (editor, (GwPoint){ grid->width / 2 + 1, grid->height / 2 + 1 }, GW_PRESS_PLAIN);
  gw_editor_release (editor);
  gw_jobs_wait_for_all (60);
  settle (bench);
  act (bench, "undo");
  settle (bench);
  g_print ("filling %.1f\n", meter_take_longest_stall ());
}

/* Each is a pass over the whole map, with a finished search on show. */
static void
time_whole_map_edits (Bench *bench)
{
  GwDocument *document = gw_workspace_get_document (bench->workspace);
  GwEditor *editor = gw_workspace_get_editor (bench->workspace);
  GwRules rules = gw_document_get_map (document)->rules;

  for (const char *const *radius = (const char *const[]){ "2", "3", "0", NULL }; *radius != NULL;
       radius++)
  {
    gw_rules_set (&rules, GW_RULE_RADIUS, *radius, NULL);
    gw_document_set_rules (document, &rules);
    settle (bench);
  }
  g_print ("radius %.1f\n", meter_take_longest_stall ());

  gw_editor_select_all (editor);
  meter_wait_for_frame (bench->window);
  gw_editor_turn_selection (editor, GW_ROTATE_RIGHT);
  settle (bench);
  gw_editor_cancel (editor);
  g_print ("rotating %.1f\n", meter_take_longest_stall ());
}

static void
time_loading (Bench *bench, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_signal_connect_swapped (gw_workspace_get_document (bench->workspace), "replaced",
                            G_CALLBACK (on_answered), bench);
  meter_take_longest_stall ();
  gw_window_open (GW_WINDOW (bench->window), file);
  g_print ("loading %.1f\n", wait_for_answer (bench));
}

static void
print_peak (const char *name)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%s %ld\n", name, usage.ru_maxrss / 1024);
}

static void
time_map (Bench *bench, char **searches, gboolean with_panes)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) copy = g_file_new_tmp (NULL, &stream, NULL);

  for (char **search = searches; *search != NULL; search++)
    time_search (bench, *search, with_panes);

  weigh_strokes (bench);
  g_object_set_data (G_OBJECT (bench->window), "bench", bench);
  gw_save (gw_workspace_get_jobs (bench->workspace), gw_workspace_get_document (bench->workspace),
           copy, GW_SAVE_CHOSEN, on_saved, bench->window);
  g_print ("saving %.1f\n", wait_for_answer (bench));
  g_file_delete (copy, NULL, NULL);

  time_filling (bench);
  print_peak ("megabytes");
  time_whole_map_edits (bench);
  print_peak ("megabytes-rotating");

  /* Long enough for the scrollbars to fade. */
  meter_idle (3500);
  g_print ("wake-ups %u\n", meter_idle (2000));
}

int
main (int argc, char **argv)
{
  gint64 began = g_get_monotonic_time ();
  gboolean cpu_time = FALSE, with_panes = FALSE, frontier = FALSE, empty = FALSE;
  const GOptionEntry entries[] = {
    { "cpu", 0, 0, G_OPTION_ARG_NONE, &cpu_time, "Count CPU time, for a busy machine" },
    { "panes", 0, 0, G_OPTION_ARG_NONE, &with_panes, "Open the inspector and Compare" },
    { "frontier", 0, 0, G_OPTION_ARG_NONE, &frontier, "Time the inspector's list instead" },
    { "empty", 0, 0, G_OPTION_ARG_NONE, &empty, "Time an empty libadwaita window instead" },
    { "frames", 0, 0, G_OPTION_ARG_INT, &n_frames, "Frames of each activity", "40" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("[MAP ALGORITHM[+both]...]");
  g_autoptr (GApplication) application = NULL;
  Bench bench = { 0 };

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL))
    return EXIT_FAILURE;

  application =
      empty ? G_APPLICATION (adw_application_new (NULL, 0)) : G_APPLICATION (gw_application_new ());
  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_application_register (application, NULL, NULL);
  meter_install (cpu_time);
  bench.window = empty ? adw_application_window_new (GTK_APPLICATION (application))
                       : GTK_WIDGET (gw_window_new (GTK_APPLICATION (application)));
  gtk_window_set_default_size (GTK_WINDOW (bench.window), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (bench.window));
  meter_wait_for_frame (bench.window);
  g_print ("first-frame %.1f\n", (double) (g_get_monotonic_time () - began) / 1e3);

  if (argc > 1 && !empty)
  {
    bench.workspace = gw_window_get_workspace (GW_WINDOW (bench.window));
    time_loading (&bench, argv[1]);
    if (frontier)
      time_frontier (&bench);
    else
      time_map (&bench, argv + 2, with_panes);
  }
  gtk_window_destroy (GTK_WINDOW (bench.window));
  return EXIT_SUCCESS;
}
