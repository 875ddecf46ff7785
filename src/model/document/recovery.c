#include "model/document/recovery.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"

#define DELAY_MS 2000

struct _GwRecovery
{
  GObject parent_instance;

  GwDocument *document;
  GwJobs *jobs;
  GwDraft *draft; /* NULL while there is nothing to lose */
  guint timer;
  gboolean writing;
  gboolean needs_write; /* the document has changed since the last write began */
  gboolean failing;
};

typedef struct
{
  GwDraft *draft;
  GwMap *map;
  GwOrigin *origin;
} Write;

G_DEFINE_FINAL_TYPE (GwRecovery, gw_recovery, G_TYPE_OBJECT)

static guint failed_signal;

static void schedule (GwRecovery *self);

static Write *
new_write (GwDraft *draft, GwDocument *document)
{
  Write *write = g_new0 (Write, 1);

  write->draft = gw_draft_ref (draft);
  /* Taking a snapshot instead would cut a stroke into two undo steps. */
  write->map = gw_map_copy (gw_document_get_map (document));
  write->origin = gw_origin_copy (gw_document_get_origin (document));
  return write;
}

static void
free_write (gpointer data)
{
  Write *write = data;

  gw_draft_unref (write->draft);
  gw_map_free (write->map);
  gw_origin_free (write->origin);
  g_free (write);
}

static gboolean
write_draft (gpointer data, const GwJob *job, GError **error)
{
  Write *write = data;

  return gw_draft_write (write->draft, write->map, write->origin, job, error);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  GwRecovery *self = owner;

  if (error != NULL && !self->failing)
  {
    /* Translators: %s is the reason, such as “No space left on device”. */
    g_autofree char *text =
        g_strdup_printf (_ ("Unsaved changes would not survive a crash: %s"), error->message);

    g_signal_emit (self, failed_signal, 0, text);
  }
  self->failing = error != NULL;
  self->writing = FALSE;
  schedule (self);
}

static void
begin_write (gpointer data)
{
  static const GwJobType type = { write_draft, on_written, free_write };
  GwRecovery *self = data;

  if (self->draft == NULL)
    self->draft = gw_draft_new ();
  self->timer = 0;
  self->needs_write = FALSE;
  self->writing = TRUE;
  gw_jobs_start (self->jobs, &type, NULL, self, new_write (self->draft, self->document));
}

static void
schedule (GwRecovery *self)
{
  if (self->needs_write && !self->writing && self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, begin_write, self);
}

/* A write that is under way holds the draft, and removes it when it ends. */
static void
forget_draft (GwRecovery *self)
{
  if (self->writing)
    gw_jobs_drop (self->jobs, self);
  self->writing = FALSE;
  self->needs_write = FALSE;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->draft, gw_draft_unref);
}

static void
on_state_changed (GwRecovery *self)
{
  self->needs_write = TRUE;
  if (gw_document_is_modified (self->document))
    schedule (self);
  else
    forget_draft (self);
}

void
gw_recovery_restore (GwRecovery *self, GwDraft *abandoned)
{
  gw_draft_claim (abandoned, self->document);
  forget_draft (self);
  self->draft = gw_draft_ref (abandoned);
}

void
gw_recovery_leave_draft (GwRecovery *self)
{
  if (!gw_document_is_modified (self->document))
    return;

  /* A worker thread may be writing an earlier map into the present draft, so use a new one. */
  g_autoptr (GwDraft) latest = gw_draft_new ();
  Write *write = new_write (latest, self->document);

  if (write_draft (write, NULL, NULL))
    gw_draft_abandon (latest);
  else if (self->draft != NULL)
    gw_draft_abandon (self->draft);
  free_write (write);
  forget_draft (self);
}

static void
gw_recovery_finalize (GObject *object)
{
  GwRecovery *self = GW_RECOVERY (object);

  forget_draft (self);
  g_object_unref (self->document);
  g_object_unref (self->jobs);

  G_OBJECT_CLASS (gw_recovery_parent_class)->finalize (object);
}

static void
gw_recovery_class_init (GwRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_recovery_finalize;

  failed_signal = gw_signal_new_with (klass, "failed", G_TYPE_STRING);
}

static void
gw_recovery_init (GwRecovery *self)
{
}

GwRecovery *
gw_recovery_new (GwDocument *document, GwJobs *jobs)
{
  GwRecovery *self = g_object_new (GW_TYPE_RECOVERY, NULL);

  self->document = g_object_ref (document);
  self->jobs = g_object_ref (jobs);
  gw_listen (document, "state-changed", on_state_changed, self);
  return self;
}
