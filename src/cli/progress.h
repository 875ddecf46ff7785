/* A line on standard error that follows long work. It shows only on a terminal, and only once the
 * work has proved slow. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *label;
  gint64 next_time;
  gboolean is_shown;
} GwProgress;

GwProgress gw_progress_begin (const char *label);

/* A GFileProgressCallback, whose data is a GwProgress. */
void gw_progress_update (goffset done, goffset total, gpointer data);

/* Wipes the line. */
void gw_progress_end (GwProgress *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwProgress, gw_progress_end)
