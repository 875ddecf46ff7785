#include "cli/progress.h"

#include <unistd.h>

#define FIRST_DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

#define WIPE_LINE "\r\033[K"

GwProgress
gw_progress_begin (const char *label)
{
  return (GwProgress){ label, isatty (STDERR_FILENO) ? g_get_monotonic_time () + FIRST_DELAY
                                                     : G_MAXINT64 };
}

void
gw_progress_update (goffset done, goffset total, gpointer data)
{
  GwProgress *progress = data;
  gint64 now = g_get_monotonic_time ();

  if (now < progress->next_time)
    return;
  g_printerr (WIPE_LINE "%s %d%%", progress->label, (int) (100 * done / total));
  progress->next_time = now + INTERVAL;
  progress->is_shown = TRUE;
}

void
gw_progress_end (GwProgress *progress)
{
  if (progress->is_shown)
    g_printerr (WIPE_LINE);
}
