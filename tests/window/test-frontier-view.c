/* Scrolls the inspector's list while it shrinks, with no layout between. GTK warns of a scroll to a
 * row that is gone, and a warning fails the test. It needs a display. */

#include <adwaita.h>

#include "core/trace/frontier.h"
#include "support/searches.h"
#include "ui/inspector/frontier-view.h"

#define SIDE 30
#define LONG_LIST 50

typedef struct
{
  GwRun *run;
  GtkWidget *window, *view, *scroller;
  GtkAdjustment *adjustment;
} Fixture;

/* The end is walled in, so the frontier grows, and then dwindles to nothing. */
static GwRun *
run_without_path (void)
{
  g_autoptr (GwMap) map = gw_map_new_empty (SIDE, SIDE, NULL);
  guint8 row[SIDE];
  GwRun *run;

  memset (row, GW_WALL, sizeof row);
  gw_grid_set_row (map->grid, 1, row);
  gw_map_set_markers (map, (GwPoint){ SIDE / 2, SIDE / 2 }, (GwPoint){ 0, 0 });
  run = gw_run_new (map, &map->rules, NULL, GW_RUN_TO_VERDICT, NULL);
  finish_run (run);
  return run;
}

static void
show_frontier_of (Fixture *fixture, guint length)
{
  const GwTrace *trace = gw_run_get_trace (fixture->run);

  for (guint step = gw_trace_get_steps (trace); step > 0; step--)
  {
    g_autoptr (GwFrontier) frontier = gw_frontier_new (trace, GW_FORWARD, step);

    if (gw_frontier_get_length (frontier) == length)
    {
      gw_frontier_view_show (GW_FRONTIER_VIEW (fixture->view),
                             &(GwLaneView){ .run = fixture->run, .trace = trace, .step = step });
      return;
    }
  }
  g_assert_not_reached ();
}

static void
count_frame (guint *n_frames)
{
  ++*n_frames;
}

static void
wait_for_frames (Fixture *fixture, guint wanted)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (fixture->window);
  guint n_frames = 0;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &n_frames);
  gdk_frame_clock_begin_updating (clock);
  while (n_frames < wanted)
    g_main_context_iteration (NULL, TRUE);
  gdk_frame_clock_end_updating (clock);
  g_signal_handlers_disconnect_by_data (clock, &n_frames);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwWorkspace) workspace = g_object_new (GW_TYPE_WORKSPACE, NULL);

  fixture->run = run_without_path ();
  fixture->view = GTK_WIDGET (gw_frontier_view_new (workspace, GW_FORWARD));
  fixture->scroller =
      gtk_expander_get_child (GTK_EXPANDER (gtk_widget_get_first_child (fixture->view)));
  fixture->adjustment =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (fixture->scroller));
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "child", fixture->view, "default-width", 300,
                                  "default-height", 200, NULL);
  show_frontier_of (fixture, LONG_LIST);
  gtk_window_present (GTK_WINDOW (fixture->window));
  while (gtk_widget_get_width (fixture->window) == 0)
    g_main_context_iteration (NULL, TRUE);
  /* The rows come a few at a time. */
  wait_for_frames (fixture, 8);
  g_assert_cmpfloat (gtk_adjustment_get_upper (fixture->adjustment), >, 400);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  gw_run_unref (fixture->run);
}

static void
glide_to_end (Fixture *fixture)
{
  g_signal_emit_by_name (fixture->scroller, "scroll-child", GTK_SCROLL_END, FALSE,
                         &(gboolean){ 0 });
}

static void
test_scrolled_once_empty (Fixture *fixture, gconstpointer data)
{
  show_frontier_of (fixture, 0);
  gtk_adjustment_set_value (fixture->adjustment, 100);
  g_assert_cmpfloat (gtk_adjustment_get_value (fixture->adjustment), ==, 0);

  show_frontier_of (fixture, LONG_LIST);
  wait_for_frames (fixture, 8);
  gtk_adjustment_set_value (fixture->adjustment, 100);
  wait_for_frames (fixture, 2);
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (fixture->adjustment), 100, 1.5);
}

static void
test_emptied_while_gliding (Fixture *fixture, gconstpointer data)
{
  glide_to_end (fixture);
  show_frontier_of (fixture, 0);
  wait_for_frames (fixture, 3);
  g_assert_cmpfloat (gtk_adjustment_get_value (fixture->adjustment), ==, 0);
}

/* Hiding ends a glide at its target, which a list that has since grown taller cannot reach. */
static void
test_closed_while_gliding (Fixture *fixture, gconstpointer data)
{
  glide_to_end (fixture);
  gtk_adjustment_set_page_size (fixture->adjustment,
                                gtk_adjustment_get_page_size (fixture->adjustment) + 50);
  gtk_widget_set_visible (fixture->view, FALSE);
  gw_frontier_view_show (GW_FRONTIER_VIEW (fixture->view), &(GwLaneView){ 0 });
  g_assert_cmpfloat (gtk_adjustment_get_value (fixture->adjustment), ==, 0);
}

static void
test_rows_come_gradually (Fixture *fixture, gconstpointer data)
{
  GtkWidget *list = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (fixture->scroller));
  GListModel *rows = G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list)));

  show_frontier_of (fixture, 0);
  show_frontier_of (fixture, LONG_LIST);
  g_assert_cmpuint (g_list_model_get_n_items (rows), <, LONG_LIST);
  wait_for_frames (fixture, 8);
  g_assert_cmpuint (g_list_model_get_n_items (rows), ==, LONG_LIST);
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  add_test ("/frontier-view/scrolled-once-empty", test_scrolled_once_empty);
  add_test ("/frontier-view/emptied-while-gliding", test_emptied_while_gliding);
  add_test ("/frontier-view/closed-while-gliding", test_closed_while_gliding);
  add_test ("/frontier-view/rows-come-gradually", test_rows_come_gradually);
  return g_test_run ();
}
