#include "ui/bars/job-bar.h"

#include "ui/compat/accessible.h"

/* Work that ends sooner than this is never shown. */
#define INTERVAL_MS 250

struct _GwJobBar
{
  GwView parent_instance;

  GtkLabel *label;
  GtkProgressBar *progress;

  GwJobs *jobs; /* the workspace's */
  guint source;
};

G_DEFINE_FINAL_TYPE (GwJobBar, gw_job_bar, GW_TYPE_VIEW)

static gboolean
update (gpointer data)
{
  GwJobBar *self = data;
  double progress = gw_jobs_get_progress (self->jobs);

  gtk_label_set_text (self->label, gw_jobs_get_label (self->jobs));
  gw_set_accessible_name (self->progress, gw_jobs_get_label (self->jobs));
  if (progress < 0)
    gtk_progress_bar_pulse (self->progress);
  else
    gtk_progress_bar_set_fraction (self->progress, progress);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return G_SOURCE_CONTINUE;
}

static void
on_jobs_changed (GwJobBar *self)
{
  if (gw_jobs_get_label (self->jobs) == NULL)
  {
    g_clear_handle_id (&self->source, g_source_remove);
    /* This ends the pulse, which would go on asking for frames. */
    gtk_progress_bar_set_fraction (self->progress, 0);
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  }
  else if (self->source == 0)
    self->source = g_timeout_add (INTERVAL_MS, update, self);
}

static void
cancel (GwJobBar *self)
{
  gw_jobs_cancel (self->jobs);
}

static void
gw_job_bar_workspace_set (GwView *view, GwWorkspace *workspace)
{
  GW_JOB_BAR (view)->jobs = gw_workspace_get_jobs (workspace);
  gw_listen (gw_workspace_get_jobs (workspace), "changed", on_jobs_changed, view);
}

static void
gw_job_bar_dispose (GObject *object)
{
  g_clear_handle_id (&GW_JOB_BAR (object)->source, g_source_remove);

  G_OBJECT_CLASS (gw_job_bar_parent_class)->dispose (object);
}

static void
gw_job_bar_class_init (GwJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_job_bar_dispose;
  GW_VIEW_CLASS (klass)->workspace_set = gw_job_bar_workspace_set;

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwJobBar, label);
  gtk_widget_class_bind_template_child (widget_class, GwJobBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
}

static void
gw_job_bar_init (GwJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
