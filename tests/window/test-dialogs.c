/* Asks a question of a window that has yet to be laid out, as happens at startup. It needs a
 * display. */

#include "ui/compat/dialogs.h"

#if ADW_CHECK_VERSION(1, 5, 0)

int
main (void)
{
  g_print ("1..0 # SKIP this libadwaita lays a dialog out with its window\n");
  return 0;
}

#else

static GtkWindow *
present_window (void)
{
  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 800, "default-height", 600, NULL);

  gtk_window_present (window);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), ==, 0);
  return window;
}

/* Returns the dialog, whose text is long enough to fill either shape. */
static GtkWidget *
ask (GtkWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWidget) newest = NULL;

  gw_show_error (window, "Heading", "These words are far too many for one line of a narrow dialog");
  newest = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  g_assert_true (ADW_IS_MESSAGE_DIALOG (newest));
  return newest;
}

static int
measure_first_frame (GtkWidget *dialog)
{
  while (gtk_widget_get_width (dialog) == 0)
    g_main_context_iteration (NULL, TRUE);
  return gtk_widget_get_width (dialog);
}

static void
test_opens_in_its_final_shape (void)
{
  GtkWindow *window = present_window ();
  int early = measure_first_frame (ask (window));

  measure_first_frame (GTK_WIDGET (window));
  g_assert_cmpint (early, ==, measure_first_frame (ask (window)));
  gtk_window_destroy (window);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
}

static void
test_goes_with_a_window_never_drawn (void)
{
  GtkWindow *window = present_window ();

  ask (window);
  gtk_window_destroy (window);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/dialogs/opens-in-its-final-shape", test_opens_in_its_final_shape);
  g_test_add_func ("/dialogs/goes-with-a-window-never-drawn", test_goes_with_a_window_never_drawn);
  return g_test_run ();
}

#endif
