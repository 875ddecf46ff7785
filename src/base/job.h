/* How long work reports its progress and learns that it should stop. A job may always be NULL. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GCancellable *cancellable;
  GFileProgressCallback progress; /* called on the working thread; may be NULL */
  gpointer progress_data;
} GwJob;

static inline GCancellable *
gw_job_get_cancellable (const GwJob *job)
{
  return job != NULL ? job->cancellable : NULL;
}

/* Returns FALSE once the job has been cancelled. @total is 0 where it is not known. */
static inline gboolean
gw_job_report (const GwJob *job, goffset done, goffset total, GError **error)
{
  if (job != NULL && job->progress != NULL && total > 0)
    job->progress (MIN (done, total), total, job->progress_data);
  return !g_cancellable_set_error_if_cancelled (gw_job_get_cancellable (job), error);
}
