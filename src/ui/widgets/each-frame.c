#include "ui/widgets/each-frame.h"

typedef struct
{
  GtkWidget *widget;
  GwRefreshFunc refresh;
  gboolean is_queued;
} Listener;

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Listener *listener = data;

  listener->is_queued = FALSE;
  listener->refresh (widget);
  return G_SOURCE_REMOVE;
}

static void
queue_refresh (Listener *listener)
{
  if (!listener->is_queued)
    gtk_widget_add_tick_callback (listener->widget, on_frame, g_rc_box_acquire (listener),
                                  g_rc_box_release);
  listener->is_queued = TRUE;
}

static void
release_listener (gpointer listener, GClosure *closure)
{
  g_rc_box_release (listener);
}

void
gw_listen_each_frame (gpointer emitter, const char *signal, GwRefreshFunc refresh,
                      GtkWidget *widget)
{
  Listener *listener = g_rc_box_new (Listener);
  GClosure *closure = g_cclosure_new_swap (G_CALLBACK (queue_refresh), listener, release_listener);

  *listener = (Listener){ widget, refresh };
  g_object_watch_closure (G_OBJECT (widget), closure);
  g_signal_connect_closure (emitter, signal, closure, FALSE);
}
