#include "model/support/jobs.h"

#include "model/support/signals.h"

#define PROGRESS_STEPS 1000

struct _GwJobs
{
  GObject parent_instance;

  GQueue running;
};

typedef struct
{
  const GwJobType *type;
  char *label;
  GObject *owner; /* weak */
  gpointer data;
  GwJob job;
  int progress; /* atomic; negative until the first report */
} Running;

G_DEFINE_FINAL_TYPE (GwJobs, gw_jobs, G_TYPE_OBJECT)

static guint changed_signal;
static guint n_running_anywhere;

static void
note_progress (goffset done, goffset total, gpointer data)
{
  g_atomic_int_set (&((Running *) data)->progress,
                    (int) ((double) done / (double) total * PROGRESS_STEPS));
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Running *running = data;
  GError *error = NULL;

  if (running->type->work (running->data, &running->job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwJobs) self = data;
  Running *running = g_task_get_task_data (G_TASK (result));
  g_autoptr (GObject) owner = running->owner != NULL ? g_object_ref (running->owner) : NULL;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  g_queue_remove (&self->running, running);
  g_clear_weak_pointer (&running->owner);
  g_signal_emit (self, changed_signal, 0);
  if (owner != NULL)
    running->type->done (owner, running->data, error);

  running->type->free_data (running->data);
  g_object_unref (running->job.cancellable);
  g_free (running->label);
  g_free (running);
  n_running_anywhere--;
}

void
gw_jobs_start (GwJobs *self, const GwJobType *type, const char *label, gpointer owner,
               gpointer data)
{
  /* The task has no cancellable: work that was finished before the cancel must count as done. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_ended, g_object_ref (self));
  Running *running = g_new (Running, 1);

  *running = (Running){ .type = type,
                        .label = g_strdup (label),
                        .data = data,
                        .job = { g_cancellable_new (), note_progress, running },
                        .progress = -1 };
  g_set_weak_pointer (&running->owner, owner);
  g_queue_push_tail (&self->running, running);
  n_running_anywhere++;
  g_task_set_task_data (task, running, NULL);
  g_task_run_in_thread (task, work_in_thread);
  g_signal_emit (self, changed_signal, 0);
}

void
gw_jobs_drop (GwJobs *self, gpointer owner)
{
  for (GList *link = self->running.head; link != NULL; link = link->next)
  {
    Running *running = link->data;

    if (owner != NULL && running->owner != owner)
      continue;
    g_clear_weak_pointer (&running->owner);
    g_cancellable_cancel (running->job.cancellable);
  }
  g_signal_emit (self, changed_signal, 0);
}

static Running *
find_shown (GwJobs *self)
{
  for (GList *link = self->running.head; link != NULL; link = link->next)
  {
    Running *running = link->data;

    if (running->label != NULL && !g_cancellable_is_cancelled (running->job.cancellable))
      return running;
  }
  return NULL;
}

const char *
gw_jobs_get_label (GwJobs *self)
{
  Running *shown = find_shown (self);

  return shown != NULL ? shown->label : NULL;
}

double
gw_jobs_get_progress (GwJobs *self)
{
  Running *shown = find_shown (self);

  return shown != NULL ? (double) g_atomic_int_get (&shown->progress) / PROGRESS_STEPS : -1;
}

void
gw_jobs_cancel (GwJobs *self)
{
  Running *shown = find_shown (self);

  if (shown != NULL)
    g_cancellable_cancel (shown->job.cancellable);
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_source (gpointer id)
{
  *(guint *) id = 0;
}

void
gw_jobs_wait_for_all (guint seconds)
{
  guint timeout = 0;

  timeout = g_timeout_add_once (seconds * 1000, forget_source, &timeout);
  while (n_running_anywhere > 0 && timeout != 0)
    g_main_context_iteration (NULL, TRUE);
  g_clear_handle_id (&timeout, g_source_remove);
}

static void
gw_jobs_class_init (GwJobsClass *klass)
{
  changed_signal = gw_signal_new (klass, "changed");
}

static void
gw_jobs_init (GwJobs *self)
{
}

GwJobs *
gw_jobs_new (void)
{
  return g_object_new (GW_TYPE_JOBS, NULL);
}
