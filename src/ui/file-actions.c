#include "config.h"

#include "ui/file-actions.h"

#include <glib/gi18n.h>

#include "model/lessons.h"
#include "model/signals.h"
#include "model/storage.h"
#include "ui/dialogs.h"
#include "ui/new-map-dialog.h"

struct _GwFileActions
{
  GObject parent_instance;

  GtkWindow *window; /* NULL once it has closed */
  GwDocument *document;
  GCancellable *loading;
  GFile *loading_file;
  gboolean saving;

  /* What waits for unsaved work to be saved or given up. */
  gboolean closing;
  GwLoadedMap *incoming;
  GFile *incoming_file;
};

G_DEFINE_FINAL_TYPE (GwFileActions, gw_file_actions, G_TYPE_OBJECT)

static guint notice_signal;

static void save (GwFileActions *self);

static void
forget_pending (GwFileActions *self)
{
  self->closing = FALSE;
  g_clear_pointer (&self->incoming, gw_loaded_map_free);
  g_clear_object (&self->incoming_file);
}

static void
carry_out_pending (GwFileActions *self)
{
  const GwLoadedMap *incoming = self->incoming;

  if (self->closing)
  {
    gtk_window_destroy (self->window);
    return;
  }

  if (incoming != NULL)
  {
    gw_document_replace (self->document, incoming->map, self->incoming_file, incoming->is_native);
    for (guint i = 0; incoming->notices != NULL && i < incoming->notices->len; i++)
      g_signal_emit (self, notice_signal, 0, incoming->notices->pdata[i]);
  }
  forget_pending (self);
}

static void
on_unsaved_response (gpointer owner, const char *response)
{
  if (g_str_equal (response, "save"))
    save (owner);
  else if (g_str_equal (response, "discard"))
    carry_out_pending (owner);
  else
    forget_pending (owner);
}

static void
confirm_pending (GwFileActions *self)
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
  if (self->saving || (!self->closing && self->incoming == NULL))
    return;

  if (gw_document_is_modified (self->document))
    gw_ask (self->window, _ ("Save Changes?"), body, responses, G_N_ELEMENTS (responses),
            on_unsaved_response, self);
  else
    carry_out_pending (self);
}

static void
offer (GwFileActions *self, GwLoadedMap *incoming, GFile *file)
{
  gboolean asking = self->closing || self->incoming != NULL;

  forget_pending (self);
  self->incoming = incoming;
  g_set_object (&self->incoming_file, file);
  if (!asking)
    confirm_pending (self);
}

static gboolean
on_close_request (GwFileActions *self)
{
  gboolean asking = self->closing || self->incoming != NULL;

  if (!self->saving && !gw_document_is_modified (self->document))
    return GDK_EVENT_PROPAGATE;

  self->closing = TRUE;
  if (!asking)
    confirm_pending (self);
  return GDK_EVENT_STOP;
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwFileActions) self = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = gw_save_finish (result, &error);

  self->saving = FALSE;
  if (self->window == NULL)
    return;

  if (saved)
  {
    confirm_pending (self);
    return;
  }
  forget_pending (self);
  gw_show_error (self->window, _ ("Could Not Save the Map"), error->message);
}

static void
save_to (gpointer owner, GFile *file)
{
  GwFileActions *self = owner;

  if (file == NULL)
  {
    forget_pending (self);
    return;
  }
  self->saving = TRUE;
  gw_save_async (self->document, file, on_saved, g_object_ref (self));
}

static void
save_as (GwFileActions *self)
{
  GFile *file = gw_document_get_file (self->document);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *path = file != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *stem =
      path != NULL ? g_filename_display_name (path) : gw_document_dup_name (self->document);
  char *extension = path != NULL ? strrchr (stem, '.') : NULL;
  g_autofree char *name = NULL;

  if (self->saving)
    return;
  if (extension != NULL && extension != stem)
    *extension = '\0';
  name = g_strconcat (g_strdelimit (stem, G_DIR_SEPARATOR_S, '-'), ".gridwave", NULL);
  gw_choose_file_to_save (self->window, _ ("Save Map"), folder, name, save_to, self);
}

static void
save (GwFileActions *self)
{
  if (!gw_document_can_save_in_place (self->document))
    save_as (self);
  else if (!self->saving)
    save_to (self, gw_document_get_file (self->document));
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwFileActions) self = data;
  g_autoptr (GError) error = NULL;
  GwLoadedMap *loaded = gw_load_finish (result, &error);

  if (loaded != NULL)
    offer (self, loaded, self->loading_file);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
  {
    g_autofree char *path = g_file_get_basename (self->loading_file);
    g_autofree char *name = g_filename_display_name (path);
    g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

    gw_show_error (self->window, heading, error->message);
  }
}

static void
cancel_loading (GwFileActions *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->loading_file);
}

void
gw_file_actions_open (GwFileActions *self, GFile *file)
{
  if (file == NULL || self->window == NULL)
    return;

  cancel_loading (self);
  self->loading = g_cancellable_new ();
  self->loading_file = g_object_ref (file);
  gw_load_async (file, self->loading, on_loaded, g_object_ref (self));
}

/* For a map with no file of its own. */
static void
offer_map (GwFileActions *self, const GwMap *map)
{
  GwLoadedMap *incoming = g_new0 (GwLoadedMap, 1);

  incoming->map = gw_map_copy (map);
  incoming->notices = g_ptr_array_new ();
  cancel_loading (self);
  offer (self, incoming, NULL);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwFileActions *self = data;
  GtkWindow *dialog = gw_new_map_dialog_new (self->window);

  gw_listen (dialog, "created", offer_map, self);
  gtk_window_present (dialog);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwFileActions *self = data;

  /* No filter: the content decides the format, and people's maps have all sorts of names. */
  gw_choose_file_to_open (self->window, _ ("Open Map"), NULL, (GwFileFunc) gw_file_actions_open,
                          self);
}

static void
activate_open_lesson (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  guint index = g_variant_get_uint32 (parameter);

  if (index < gw_lessons_count ())
    offer_map (data, gw_lessons_get (index));
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save (data);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save_as (data);
}

static void
gw_file_actions_dispose (GObject *object)
{
  GwFileActions *self = GW_FILE_ACTIONS (object);

  cancel_loading (self);
  forget_pending (self);
  self->window = NULL;
  g_clear_object (&self->document);

  G_OBJECT_CLASS (gw_file_actions_parent_class)->dispose (object);
}

static void
gw_file_actions_class_init (GwFileActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_file_actions_dispose;

  notice_signal = gw_signal_new_with (klass, "notice", G_TYPE_STRING);
}

static void
gw_file_actions_init (GwFileActions *self)
{
}

GwFileActions *
gw_file_actions_new (GtkApplicationWindow *window, GwDocument *document)
{
  static const GActionEntry entries[] = {
    { "new", activate_new },
    { "open", activate_open },
    { "open-lesson", activate_open_lesson, "u" },
    { "save", activate_save },
    { "save-as", activate_save_as },
  };
  GwFileActions *self = g_object_new (GW_TYPE_FILE_ACTIONS, NULL);

  self->window = GTK_WINDOW (window);
  self->document = g_object_ref (document);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  gw_listen (window, "close-request", on_close_request, self);
  return self;
}
