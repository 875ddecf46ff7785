#include "frame-meter.h"

#include <time.h>

typedef struct
{
  FrameAction action;
  gpointer data;
  GArray *times;
  double began;
} Frames;

static clockid_t clock_in_use;
static double last_poll;
static double longest_stall;
static guint n_sleeps;

static double
now (void)
{
  struct timespec time;

  clock_gettime (clock_in_use, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  int ready;

  longest_stall = MAX (longest_stall, now () - last_poll);
  n_sleeps += timeout != 0;
  ready = g_poll (fds, n_fds, timeout);
  last_poll = now ();
  return ready;
}

void
meter_install (gboolean cpu_time)
{
  clock_in_use = cpu_time ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
  last_poll = now ();
  g_main_context_set_poll_func (NULL, timed_poll);
}

double
meter_take_longest_stall (void)
{
  double stall = MAX (longest_stall, now () - last_poll);

  longest_stall = 0;
  last_poll = now ();
  return stall;
}

static void
begin_frame (Frames *frames)
{
  frames->began = now ();
  if (frames->action != NULL)
    frames->action ((int) frames->times->len, frames->data);
}

static void
end_frame (Frames *frames)
{
  g_array_append_vals (frames->times, &(double){ now () - frames->began }, 1);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
meter_time_frames (GtkWidget *window, int n_frames, FrameAction action, gpointer data)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  Frames frames = { action, data, times, now () };

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (begin_frame), &frames);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (end_frame), &frames);
  gdk_frame_clock_begin_updating (clock);
  while ((int) times->len < n_frames)
    g_main_context_iteration (NULL, TRUE);
  gdk_frame_clock_end_updating (clock);
  g_signal_handlers_disconnect_by_data (clock, &frames);

  g_array_sort (times, compare_times);
  return g_array_index (times, double, (times->len * 95 + 99) / 100 - 1);
}

void
meter_wait_for_frame (GtkWidget *window)
{
  meter_time_frames (window, 1, NULL, NULL);
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

guint
meter_idle (guint milliseconds)
{
  gboolean over = FALSE;

  n_sleeps = 0;
  g_timeout_add (milliseconds, set_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
  return MAX (n_sleeps, 1) - 1;
}
