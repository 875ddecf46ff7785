/* Uses the real window at random, from inside the program. It finds the actions and the controls
 * for itself, so a new one is covered with no change here. It needs a display. */

#include "../model/random-actions.h"
#include "core/reference-search.h"
#include "formats/readers/map-file.h"
#include "model/playback/status.h"
#include "stand-ins.h"
#include "support/scratch-folder.h"
#include "ui/app/application.h"
#include "ui/app/window.h"
#include "ui/canvas/canvas.h"
#include "ui/workspace/lane-scene.h"

/* Past this, the reference search would take too long. */
#define MOST_OPEN_CELLS 3000

static const char *const samples[] = {
  "S.#\n..E\n",
  "0,1,0\n0,0,0\n",
  "3,7\n7,7\n",
  "P2 2 2 255 0 255 255 205",
  "S?E",
  "S,12,G\nG,#,99\n",
  "(5, 5)\n(6, 5)\n(5, 5)\n(7, 5)\n(0, 0)\n",
  "",
  "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
  "version 1\n0 6 3 2 0 0 2 0 4\n",
};

static GRand *dice;
static GtkApplication *application;
static GtkWidget *window; /* weak */
static char *folder;
static int n_frames_presenting, n_frames_checking;

static int
roll (guint sides)
{
  return g_rand_int_range (dice, 0, (int) sides);
}

static GwWorkspace *
get_workspace (void)
{
  return gw_window_get_workspace (GW_WINDOW (window));
}

static gboolean
is_in_reach (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget)
         && gtk_widget_get_can_target (widget) && !GTK_IS_WINDOW_CONTROLS (widget);
}

static GtkWidget *
pick (GtkWidget *root, gboolean (*is_wanted) (GtkWidget *))
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new (), found = g_ptr_array_new ();

  g_ptr_array_add (widgets, root);
  for (guint i = 0; i < widgets->len; i++)
  {
    if (is_wanted (widgets->pdata[i]))
      g_ptr_array_add (found, widgets->pdata[i]);
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (is_in_reach (child))
        g_ptr_array_add (widgets, child);
  }
  return found->len > 0 ? found->pdata[roll (found->len)] : NULL;
}

static gboolean
is_control (GtkWidget *widget)
{
  /* With no window manager, a popover cannot take its grab. */
  if (GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget))
      || GTK_IS_DROP_DOWN (gtk_widget_get_parent (widget)))
    return FALSE;
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget) || GTK_IS_RANGE (widget)
         || GTK_IS_SPIN_BUTTON (widget) || GTK_IS_LIST_VIEW (widget);
}

static void
use_control (GtkWidget *root)
{
  GtkWidget *control = pick (root, is_control);
  g_autoptr (GListModel) model = NULL;

  if (control == NULL)
    return;
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (control), "model") != NULL)
    g_object_get (control, "model", &model, NULL);

  guint item = (guint) roll (model != NULL ? MAX (g_list_model_get_n_items (model), 1) : 1);

  g_test_message ("control %s", G_OBJECT_TYPE_NAME (control));
  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (GTK_IS_SPIN_BUTTON (control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), roll (30));
  else if (GTK_IS_RANGE (control))
    g_signal_emit_by_name (control, "change-value", GTK_SCROLL_JUMP, (double) roll (260),
                           &(gboolean){ 0 });
  else if (GTK_IS_LIST_VIEW (control))
    gtk_widget_activate_action (control, roll (2) ? "list.activate-item" : "list.scroll-to-item",
                                "u", item);
  else if (model != NULL)
    g_object_set (control, "selected", item, NULL);
  else
    gtk_widget_activate (control);
}

static GVariant *
choose_target (const GVariantType *type)
{
  static const char *const words[] = {
    "start",  "end",    "walls", "terrain",   "order", "shown",
    "eraser", "select", "line",  "rectangle", "fill",  "freehand"
  };

  if (type == NULL)
    return NULL;
  if (g_variant_type_equal (type, G_VARIANT_TYPE_UINT32))
    return g_variant_new_uint32 ((guint) roll (roll (2) ? 12 : 400));
  if (g_variant_type_equal (type, G_VARIANT_TYPE_INT32))
    return g_variant_new_int32 (roll (11));
  return g_variant_new_string (words[roll (G_N_ELEMENTS (words))]);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
use_action (void)
{
  GActionGroup *group = G_ACTION_GROUP (window);
  g_auto (GStrv) names = g_action_group_list_actions (group);
  const char *name;

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  name = names[roll (g_strv_length (names))];
  g_test_message ("action %s", name);
  g_action_group_activate_action (
      group, name, choose_target (g_action_group_get_action_parameter_type (group, name)));
}

static gboolean
is_canvas (GtkWidget *widget)
{
  return GW_IS_CANVAS (widget);
}

static void
use_controller (GObject *controller, double x, double y)
{
  static const guint keys[] = { GDK_KEY_Left,  GDK_KEY_Right,  GDK_KEY_Up,    GDK_KEY_Down,
                                GDK_KEY_space, GDK_KEY_Delete, GDK_KEY_Escape };
  static const char *const drags[] = { "drag-begin", "drag-update", "drag-update", "drag-end" };

  mouse_set_button (roll (2) ? GDK_BUTTON_PRIMARY : (guint) roll (4));
  if (GTK_IS_GESTURE_DRAG (controller))
    g_signal_emit_by_name (controller, drags[roll (G_N_ELEMENTS (drags))], x, y);
  else if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
    g_signal_emit_by_name (controller, "motion", x, y);
  else if (GTK_IS_EVENT_CONTROLLER_KEY (controller) && roll (2))
    g_signal_emit_by_name (controller, "key-pressed", keys[roll (G_N_ELEMENTS (keys))], 0,
                           roll (2) ? GDK_SHIFT_MASK : 0, &(gboolean){ 0 });
}

static void
use_canvas (void)
{
  GtkWidget *canvas = pick (window, is_canvas);
  const GwViewport *viewport = gw_workspace_get_viewport (get_workspace ());
  GwPoint cell = random_cell (dice, gw_workspace_get_map (get_workspace ()));
  g_autoptr (GListModel) controllers =
      canvas != NULL ? gtk_widget_observe_controllers (canvas) : NULL;

  g_test_message ("canvas %d,%d", cell.x, cell.y);
  for (guint i = 0; controllers != NULL && i < g_list_model_get_n_items (controllers); i++)
  {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    use_controller (controller, viewport->x + (cell.x + 0.5) * viewport->cell_size,
                    viewport->y + (cell.y + 0.5) * viewport->cell_size);
  }
}

static void
change_rules (void)
{
  GwRules rules = change_random_rule (dice, gw_workspace_get_map (get_workspace ())->rules);

  gw_document_set_rules (gw_workspace_get_document (get_workspace ()), &rules);
}

/* The dialog seldom gets a list that fits the map. This is the search on show, with some slips. */
static void
check_own_steps (void)
{
  const GwLaneList *lanes = gw_playback_get_lanes (gw_workspace_get_playback (get_workspace ()));
  GwLaneView view = gw_lane_get_view (lanes->lanes, MOST_OPEN_CELLS);
  GString *list = g_string_new (NULL);

  for (guint step = 1; step <= view.step; step++)
    if (roll (40) != 0)
      g_string_append (list,
                       gw_trace_cell_text (view.trace, gw_trace_get_expanded (view.trace, step)));

  g_autoptr (GBytes) text = g_string_free_to_bytes (list);

  g_test_message ("check %u steps", view.step);
  if (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "check"))
    gw_checker_start (gw_workspace_get_checker (get_workspace ()),
                      &(GwListSource){ NULL, text, roll (5) == 0 });
}

/* A sample, or a new random map. */
static char *
choose_file (void)
{
  int number = roll (2 * G_N_ELEMENTS (samples));
  char *path = g_strdup_printf ("%s/%d", folder, number);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GwMap) map = random_editable_map (dice);

  if (number >= (int) G_N_ELEMENTS (samples))
    g_assert_true (gw_map_save (map, file, NULL, NULL));
  return path;
}

static void
open_file (void)
{
  g_autofree char *path = choose_file ();
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_test_message ("open %s", path);
  gw_window_open (GW_WINDOW (window), file);
}

static void
answer_chooser (const char *suggestion)
{
  g_autofree char *path =
      *suggestion != '\0' ? g_build_filename (folder, roll (6) ? "" : "missing", suggestion, NULL)
                          : choose_file ();

  g_test_message ("choose %s", path);
  chooser_answer (roll (6) ? path : NULL);
}

/* The newest, since it covers the others. */
static GtkWidget *
find_dialog (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
  {
    g_autoptr (GtkWindow) top = g_list_model_get_item (windows, i);

    if (gtk_widget_get_mapped (GTK_WIDGET (top)) && gtk_window_get_modal (top))
      return GTK_WIDGET (top);
  }
#if ADW_CHECK_VERSION(1, 5, 0)
  return (GtkWidget *) adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));
#else
  return NULL;
#endif
}

static void
act_at_random (void)
{
  GtkWidget *dialog = find_dialog ();
  int choice = roll (100);

  if (choice == 0)
  {
    g_test_message ("quit");
    g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
  }
  else if (chooser_get_suggestion () != NULL)
    answer_chooser (chooser_get_suggestion ());
  else if (dialog != NULL && GTK_IS_WINDOW (dialog) && choice < 6)
    gtk_window_close (GTK_WINDOW (dialog));
  else if (dialog != NULL)
    use_control (dialog);
  else if (choice < 36)
    use_action ();
  else if (choice < 56)
    use_control (window);
  else if (choice < 87)
    use_canvas ();
  else if (choice < 88)
    g_action_group_activate_action (G_ACTION_GROUP (window), "present", NULL);
  else if (choice < 90)
    check_own_steps ();
  else if (choice < 97)
    change_rules ();
  else
    open_file ();
}

static gboolean
is_status (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) && gtk_widget_has_css_class (widget, "status");
}

/* A check's lanes are recordings, which are either of the present map or shown as stale. */
static void
assert_shows_fresh_check (GwWorkspace *workspace)
{
  GwPlayback *playback = gw_workspace_get_playback (workspace);
  g_autoptr (GwGrid) grid = reference_new_passable (gw_workspace_get_map (workspace));

  g_assert_nonnull (gw_checker_get_status (gw_workspace_get_checker (workspace)));
  g_assert_false (gw_workspace_get_practising (workspace));
  g_assert_cmpuint (gw_playback_get_n_lanes (playback), ==, 2);
  for (guint lane = 0; lane < 2; lane++)
  {
    GwLaneView view = gw_playback_get_view (playback, lane);
    const GwGrid *recorded = gw_trace_get_grid (view.trace);

    g_assert_true (gw_run_is_recording (view.run));
    g_assert_true (recorded->width == grid->width && recorded->height == grid->height);
    g_assert_true (view.stale || gw_grid_equal (recorded, grid));
  }
}

static void
check_frame (gboolean *checked)
{
  GwWorkspace *workspace = get_workspace ();
  const GwMap *map = gw_workspace_get_map (workspace);
  GtkLabel *status_label = g_object_get_data (G_OBJECT (window), "status");
  g_autofree char *status = gw_describe_playback (gw_workspace_get_playback (workspace));

  *checked = TRUE;
  n_frames_presenting += gw_workspace_get_presenting (workspace);
  n_frames_checking += gw_playback_has_given_lanes (gw_workspace_get_playback (workspace));
  if (gw_playback_has_given_lanes (gw_workspace_get_playback (workspace)))
    assert_shows_fresh_check (workspace);
  else if (gw_grid_n_open (map->grid) <= MOST_OPEN_CELLS)
    assert_shows_fresh_search (gw_workspace_get_document (workspace),
                               gw_workspace_get_playback (workspace),
                               gw_workspace_get_practice (workspace));
  if (!gw_workspace_get_practising (workspace)
      && !gw_playback_is_playing (gw_workspace_get_playback (workspace)))
    g_assert_cmpstr (gtk_label_get_text (status_label), ==, status);
  for (guint lane = 0; lane < gw_playback_get_n_lanes (gw_workspace_get_playback (workspace));
       lane++)
  {
    GwScene scene = gw_workspace_build_scene (workspace, lane);

    /* Until the search has caught up, its progress is drawn only now and then. */
    g_assert_true (
        was_painted (&scene, gw_playback_get_phase (gw_workspace_get_playback (workspace))
                                 == GW_PHASE_SEARCHING));
    g_clear_pointer (&scene.path, gw_path_unref);
    g_clear_pointer (&scene.route, gw_path_unref);
  }
}

static void
check_next_frame (void)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gboolean checked = FALSE;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (check_frame), &checked);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!checked && window != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &checked);
}

static void
forget_window (void)
{
  window = NULL;
}

static void
open_window (void)
{
  window = GTK_WIDGET (gw_window_new (application));
  g_signal_connect (window, "unmap", forget_window, NULL);
  /* This gives Paste something to open. GTK 4.8 leaks when it reads a clipboard that nobody owns.
   */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window),
                          samples[roll (G_N_ELEMENTS (samples))]);
  watch_painting (gw_workspace_get_viewport (get_workspace ()));
  gtk_window_set_default_size (GTK_WINDOW (window), 900, 600);
  gtk_window_present (GTK_WINDOW (window));
  while (gtk_widget_get_width (window) == 0)
    g_main_context_iteration (NULL, TRUE);
  /* Now, since a newer libadwaita's dialog puts it out of reach. */
  g_object_set_data (G_OBJECT (window), "status", pick (window, is_status));
}

static void
test_any_order (void)
{
  for (guint n = count_actions (600); n > 0; n--)
  {
    if (window == NULL)
      open_window ();
    act_at_random ();
    /* A quick hand gets ahead of the frames, and of the worker threads. */
    if (window != NULL && roll (4) != 0)
      check_next_frame ();
  }
  g_test_message ("%d frames presented, and %d showed a check", n_frames_presenting,
                  n_frames_checking);
  chooser_answer (NULL);
  if (window != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  gw_jobs_wait_for_all (60);
}

int
main (int argc, char **argv)
{
  int status;

  folder = scratch_folder_new ();
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
  {
    g_autofree char *path = g_strdup_printf ("%s/%u", folder, i);

    g_assert_true (g_file_set_contents (path, samples[i], -1, NULL));
  }
  dice = new_random (1);
  application = GTK_APPLICATION (gw_application_new ());
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  g_test_add_func ("/window/random-actions", test_any_order);
  status = g_test_run ();
  g_assert_false (scratch_folder_free (folder));
  return status;
}
