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

/* A stage of @whole, which fills its progress bar from one percentage to another. */
typedef struct
{
  const GwJob *whole;
  int from_percent, to_percent;
} GwJobPart;

/* Returns FALSE once the job has been cancelled. @total is 0 where it is not known. */
static inline gboolean
gw_job_report (const GwJob *job, goffset done, goffset total, GError **error)
{
  if (job != NULL && job->progress != NULL && total > 0)
    job->progress (MIN (done, total), total, job->progress_data);
  return !g_cancellable_set_error_if_cancelled (gw_job_get_cancellable (job), error);
}

static inline void
gw_job_part_report (goffset done, goffset total, gpointer data)
{
  const GwJobPart *part = data;

  gw_job_report (part->whole, part->from_percent * (total - done) + part->to_percent * done,
                 100 * total, NULL);
}

/* The job borrows @part. */
static inline GwJob
gw_job_for_part (GwJobPart *part)
{
  return (GwJob){ gw_job_get_cancellable (part->whole), gw_job_part_report, part };
}
