#include "model/editing/filler.h"

#include <glib/gi18n.h>

#include "core/draw/fill.h"
#include "model/support/signals.h"

/* A fill of this many cells takes a few milliseconds at worst. */
#define SMALL_MAP_CELLS (512 * 512)

typedef struct
{
  GwGrid *before, *after;
  GwPoint seed;
  guint8 value;
} Work;

struct _GwFiller
{
  GObject parent_instance;

  GwDocument *document;
  GwJobs *jobs;
  GwPoint seed;
  guint8 value;
  gboolean is_working;
};

G_DEFINE_FINAL_TYPE (GwFiller, gw_filler, G_TYPE_OBJECT)

static guint finished_signal;

static Work *
new_work (GwFiller *self)
{
  Work *work = g_new (Work, 1);

  *work = (Work){ gw_grid_ref (gw_document_get_committed_grid (self->document)), NULL, self->seed,
                  self->value };
  return work;
}

static void
free_work (gpointer data)
{
  Work *work = data;

  gw_grid_unref (work->before);
  g_clear_pointer (&work->after, gw_grid_unref);
  g_free (work);
}

static gboolean
do_work (gpointer data, const GwJob *job, GError **error)
{
  Work *work = data;

  work->after = gw_grid_new_filled (work->before, work->seed, work->value, job, error);
  return work->after != NULL;
}

static void
show_work (GwFiller *self, const Work *work, const GError *error)
{
  self->is_working = FALSE;
  if (error == NULL)
    gw_document_set_grid (self->document, work->after);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit_by_name (self->document, "failed", error->message);
}

static void
on_work_done (gpointer owner, gpointer data, const GError *error)
{
  show_work (owner, data, error);
  g_signal_emit (owner, finished_signal, 0);
}

static void
fill_at_once (GwFiller *self)
{
  g_autoptr (GError) error = NULL;
  Work *work = new_work (self);

  do_work (work, NULL, &error);
  show_work (self, work, error);
  free_work (work);
}

void
gw_filler_start (GwFiller *self, GwPoint seed, guint8 value)
{
  static const GwJobType type = { do_work, on_work_done, free_work };

  gw_filler_stop (self);
  self->seed = seed;
  self->value = value;
  self->is_working =
      gw_grid_n_indices (gw_document_get_map (self->document)->grid) > SMALL_MAP_CELLS;
  if (self->is_working)
    gw_jobs_start (self->jobs, &type, _ ("Filling…"), self, new_work (self));
  else
    fill_at_once (self);
}

gboolean
gw_filler_is_working (GwFiller *self)
{
  return self->is_working;
}

void
gw_filler_stop (GwFiller *self)
{
  if (self->is_working)
    gw_jobs_drop (self->jobs, self);
  self->is_working = FALSE;
}

void
gw_filler_finish (GwFiller *self)
{
  if (!self->is_working)
    return;
  gw_filler_stop (self);
  fill_at_once (self);
}

static void
gw_filler_finalize (GObject *object)
{
  g_object_unref (GW_FILLER (object)->document);
  g_object_unref (GW_FILLER (object)->jobs);
  G_OBJECT_CLASS (gw_filler_parent_class)->finalize (object);
}

static void
gw_filler_class_init (GwFillerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_filler_finalize;
  finished_signal = gw_signal_new (klass, "finished");
}

static void
gw_filler_init (GwFiller *self)
{
}

GwFiller *
gw_filler_new (GwDocument *document, GwJobs *jobs)
{
  GwFiller *self = g_object_new (GW_TYPE_FILLER, NULL);

  self->document = g_object_ref (document);
  self->jobs = g_object_ref (jobs);
  return self;
}
