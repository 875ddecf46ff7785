#include "ui/files/saver.h"

#include <glib/gi18n.h>

#include "model/document/names.h"
#include "model/document/saving.h"
#include "model/support/signals.h"
#include "ui/compat/dialogs.h"
#include "ui/dialogs/note-dialog.h"
#include "ui/files/file-names.h"
#include "ui/files/recent-files.h"
#include "ui/widgets/simple-action.h"
#include "ui/workspace/logout.h"

/* Something, such as closing the window, that waits for unsaved work to be saved or given up. */
typedef struct
{
  GwProceedFunc proceed;
  gpointer data;
  GDestroyNotify free_data;
} PendingAction;

struct _GwSaver
{
  GObject parent_instance;

  GtkWindow *window; /* NULL once it has closed */
  GwDocument *document;
  GwJobs *jobs;
  gboolean is_saving; /* also while a dialog about the outcome is open */
  guint n_saves;
  PendingAction pending;
};

G_DEFINE_FINAL_TYPE (GwSaver, gw_saver, G_TYPE_OBJECT)

static void ask_about_unsaved_work (GwSaver *self);
static void save (GwSaver *self);
static void save_as (GwSaver *self);
static void save_to (GwSaver *self, GFile *file, GwSaveMode mode);

static void
finish_pending (GwSaver *self, gboolean go_ahead)
{
  PendingAction pending = self->pending;

  self->pending = (PendingAction){ 0 };
  if (go_ahead && pending.proceed != NULL)
    pending.proceed (pending.data);
  if (pending.free_data != NULL)
    pending.free_data (pending.data);
}

static void
on_unsaved_response (gpointer owner, const char *response)
{
  if (g_str_equal (response, "save"))
    save (owner);
  else
    finish_pending (owner, g_str_equal (response, "discard"));
}

static void
on_note_answered (GwSaver *self, gboolean is_closed, GwNoteDialog *note)
{
  g_signal_handlers_disconnect_by_data (note, self);
  if (is_closed)
    ask_about_unsaved_work (self);
  else
    finish_pending (self, FALSE);
}

static void
ask_about_unsaved_work (GwSaver *self)
{
  const GwResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
  };
  g_autofree char *name = gw_document_dup_name (self->document);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);

  /* A save that is under way comes back here when it ends. */
  if (self->is_saving || self->pending.proceed == NULL)
    return;

  GwNoteDialog *note = gw_note_dialog_find_edited (self->window);

  if (note != NULL)
  {
    gw_listen (note, "answered", on_note_answered, self);
    gw_note_dialog_ask_to_discard (note);
  }
  else if (gw_document_is_modified (self->document))
    gw_ask (self->window, _ ("Save Changes?"), body, responses, G_N_ELEMENTS (responses),
            on_unsaved_response, self);
  else
    finish_pending (self, TRUE);
}

void
gw_saver_confirm_unsaved_work (GwSaver *self, GwProceedFunc proceed, gpointer data,
                               GDestroyNotify free_data)
{
  gboolean is_asking = self->pending.proceed != NULL;

  finish_pending (self, FALSE);
  self->pending = (PendingAction){ proceed, data, free_data };
  if (!is_asking)
    ask_about_unsaved_work (self);
}

void
gw_saver_close_window (GwSaver *self)
{
  gw_saver_confirm_unsaved_work (self, (GwProceedFunc) gtk_window_destroy, self->window, NULL);
}

gboolean
gw_saver_has_unsaved_work (GwSaver *self)
{
  return self->is_saving || gw_document_is_modified (self->document)
         || gw_note_dialog_find_edited (self->window) != NULL;
}

guint
gw_saver_count_saves (GwSaver *self)
{
  return self->n_saves;
}

static gboolean
on_close_request (GwSaver *self)
{
  if (!gw_saver_has_unsaved_work (self))
    return GDK_EVENT_PROPAGATE;
  gw_saver_close_window (self);
  return GDK_EVENT_STOP;
}

static void
update_inhibitor (GwSaver *self)
{
  if (self->window != NULL)
    gw_inhibit_logout (self->window, gw_document_is_modified (self->document));
}

static void
on_conflict_response (gpointer owner, const char *response)
{
  GwSaver *self = owner;

  self->is_saving = FALSE;
  if (g_str_equal (response, "overwrite"))
    save_to (self, gw_document_get_file (self->document), GW_SAVE_CHOSEN);
  else if (g_str_equal (response, "save-as"))
    save_as (self);
  else
    finish_pending (self, FALSE);
}

static void
ask_about_conflict (GwSaver *self, const char *body)
{
  const GwResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
  };

  gw_ask (self->window, _ ("File Changed on Disk"), body, responses, G_N_ELEMENTS (responses),
          on_conflict_response, self);
}

static void
finish_save (gpointer owner, const char *response)
{
  GwSaver *self = owner;

  self->is_saving = FALSE;
  ask_about_unsaved_work (self);
}

/* This is a dialog and not a toast, since the window may be about to close. */
static void
warn_after_save (GwSaver *self, const char *warning)
{
  g_autofree char *name = gw_file_dup_display_name (gw_document_get_file (self->document));
  g_autofree char *heading = g_strdup_printf (_ ("Saved “%s”"), name);

  gw_ask (self->window, heading, warning, &(GwResponse){ "close", _ ("_Close") }, 1, finish_save,
          self);
}

static void
on_saved (gpointer owner, const GError *error, const char *warning)
{
  GwSaver *self = owner;

  if (error == NULL)
  {
    self->n_saves++;
    gw_recent_files_add (gw_document_get_file (self->document));
    if (warning != NULL)
      warn_after_save (self, warning);
    else
      finish_save (self, NULL);
    return;
  }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
  {
    ask_about_conflict (self, error->message);
    return;
  }

  self->is_saving = FALSE;
  finish_pending (self, FALSE);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_show_error (self->window, _ ("Could Not Save the Map"), error->message);
}

static void
save_to (GwSaver *self, GFile *file, GwSaveMode mode)
{
  if (file == NULL || self->window == NULL || self->is_saving)
  {
    finish_pending (self, FALSE);
    return;
  }
  self->is_saving = TRUE;
  gw_save (self->jobs, self->document, file, mode, on_saved, self);
}

static void
on_file_chosen (gpointer owner, GFile *file)
{
  save_to (owner, file, GW_SAVE_CHOSEN);
}

static void
save_as (GwSaver *self)
{
  if (!self->is_saving && self->window != NULL)
    gw_choose_file_for_document (self->window, _ ("Save Map"), self->document, ".gridwave",
                                 gw_document_get_origin (self->document)->sources, on_file_chosen,
                                 self);
}

static void
save (GwSaver *self)
{
  if (!gw_document_get_origin (self->document)->is_native)
    save_as (self);
  else if (!self->is_saving)
    save_to (self, gw_document_get_file (self->document), GW_SAVE_IN_PLACE);
}

static void
gw_saver_dispose (GObject *object)
{
  GwSaver *self = GW_SAVER (object);

  finish_pending (self, FALSE);
  if (self->window != NULL)
    gw_inhibit_logout (self->window, FALSE);
  self->window = NULL;

  G_OBJECT_CLASS (gw_saver_parent_class)->dispose (object);
}

static void
gw_saver_finalize (GObject *object)
{
  g_object_unref (GW_SAVER (object)->document);
  g_object_unref (GW_SAVER (object)->jobs);

  G_OBJECT_CLASS (gw_saver_parent_class)->finalize (object);
}

static void
gw_saver_class_init (GwSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_saver_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_saver_finalize;
}

static void
gw_saver_init (GwSaver *self)
{
}

GwSaver *
gw_saver_new (GtkApplicationWindow *window, GwWorkspace *workspace)
{
  GwSaver *self = g_object_new (GW_TYPE_SAVER, NULL);

  self->window = GTK_WINDOW (window);
  self->document = g_object_ref (gw_workspace_get_document (workspace));
  self->jobs = g_object_ref (gw_workspace_get_jobs (workspace));
  gw_add_action (window, "save", save, self);
  gw_add_action (window, "save-as", save_as, self);
  gw_listen (window, "close-request", on_close_request, self);
  gw_listen (self->document, "state-changed", update_inhibitor, self);
  return self;
}
