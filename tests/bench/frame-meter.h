/* Times a window's frames and the main loop's stalls. There is one meter in a program. */
#pragma once

#include <gtk/gtk.h>

/* Called at the start of each frame, so that its work counts as part of the frame. */
typedef void (*FrameAction) (int frame, gpointer data);

/* With @cpu_time, what other programs take of a busy machine is left out. */
void meter_install (gboolean cpu_time);

/* The 95th percentile in milliseconds. @action may be NULL. */
double meter_time_frames (GtkWidget *window, int n_frames, FrameAction action, gpointer data);

/* The longest that the main loop has gone without polling since the last call, in milliseconds. */
double meter_take_longest_stall (void);

/* Runs the main loop for so long, and returns how often it woke before the end. */
guint meter_idle (guint milliseconds);

void meter_wait_for_frame (GtkWidget *window);
