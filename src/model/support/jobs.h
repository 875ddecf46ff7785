/* The long work of one window, each piece on a worker thread.
 *
 * Signal: changed, when a job starts, ends or is cancelled. */
#pragma once

#include "base/job.h"

typedef struct
{
  /* On the worker thread, where it may touch only @data. */
  gboolean (*work) (gpointer data, const GwJob *job, GError **error);
  /* On the main thread, unless @owner has gone or has dropped the job. @error is NULL after
   * success, and G_IO_ERROR_CANCELLED if the user stopped the work. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  /* On the main thread, always. */
  GDestroyNotify free_data;
} GwJobType;

#define GW_TYPE_JOBS (gw_jobs_get_type ())
G_DECLARE_FINAL_TYPE (GwJobs, gw_jobs, GW, JOBS, GObject)

GwJobs *gw_jobs_new (void);

/* @label, such as “Opening…”, is NULL for work that the user need not see. @owner is a GObject. */
void gw_jobs_start (GwJobs *self, const GwJobType *type, const char *label, gpointer owner,
                    gpointer data);

/* Cancels @owner's jobs, or all if it is NULL. Their owners hear no more of them. */
void gw_jobs_drop (GwJobs *self, gpointer owner);

/* These are about the oldest job with a label that has not been cancelled. The label is NULL if
 * there is none, and the progress, from 0 to 1, is negative where it is not known. */
const char *gw_jobs_get_label (GwJobs *self);
double gw_jobs_get_progress (GwJobs *self);
void gw_jobs_cancel (GwJobs *self);

/* Runs the main loop until every window's jobs have ended, so that none leaves a partial file.
 * Gives up after @seconds, since a read from a dead server never ends. */
void gw_jobs_wait_for_all (guint seconds);
