#include "config.h"

#include "ui/opener.h"

#include <glib/gi18n.h>

#include "formats/map-file.h"
#include "model/lessons.h"
#include "model/signals.h"
#include "ui/dialogs.h"
#include "ui/file-names.h"
#include "ui/new-map-dialog.h"
#include "ui/recent-files.h"

struct _GwOpener
{
  GObject parent_instance;

  /* All belong to the window, which is NULL once it has closed. */
  GtkWindow *window;
  GwWorkspace *workspace;
  GwSaver *saver;
};

/* A map on its way in. Reference counted. */
typedef struct
{
  GwOpener *opener;
  GFile *file; /* may be NULL */
  GwLoadedMap *loaded;
} Incoming;

G_DEFINE_FINAL_TYPE (GwOpener, gw_opener, G_TYPE_OBJECT)

static guint notice_signal;

static Incoming *
new_incoming (GwOpener *self, GFile *file)
{
  Incoming *incoming = g_rc_box_new0 (Incoming);

  gw_jobs_drop (self->workspace->jobs, self);
  incoming->opener = self;
  g_set_object (&incoming->file, file);
  return incoming;
}

static void
clear_incoming (gpointer data)
{
  Incoming *incoming = data;

  g_clear_object (&incoming->file);
  g_clear_pointer (&incoming->loaded, gw_loaded_map_free);
}

static void
release_incoming (gpointer incoming)
{
  g_rc_box_release_full (incoming, clear_incoming);
}

static void
take_in (gpointer data)
{
  const Incoming *incoming = data;
  const GwLoadedMap *loaded = incoming->loaded;

  gw_document_replace (incoming->opener->workspace->document, loaded->map,
                       &(GwOrigin){ incoming->file, loaded->is_native, loaded->edition });
  gw_recent_files_add (incoming->file);
  for (guint i = 0; i < loaded->notices->len; i++)
    g_signal_emit (incoming->opener, notice_signal, 0, loaded->notices->pdata[i]);
}

static gboolean
load (gpointer data, const GwJob *job, GError **error)
{
  Incoming *incoming = data;

  incoming->loaded = gw_map_load (incoming->file, job, error);
  return incoming->loaded != NULL && gw_map_place_missing_markers (incoming->loaded->map, error)
         && gw_job_report (job, 1, 1, error);
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  GwOpener *self = owner;
  Incoming *incoming = data;

  if (error == NULL)
    gw_saver_guard (self->saver, take_in, g_rc_box_acquire (incoming), release_incoming);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
  {
    g_autofree char *name = gw_file_dup_display_name (incoming->file);
    g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

    gw_show_error (self->window, heading, error->message);
  }
}

void
gw_opener_open (GwOpener *self, GFile *file)
{
  static const GwJobType type = { load, on_loaded, release_incoming };

  if (file != NULL && self->window != NULL)
    gw_jobs_start (self->workspace->jobs, &type, _ ("Opening…"), self, new_incoming (self, file));
}

/* For a map with no file of its own. */
static void
offer_map (GwOpener *self, const GwMap *map)
{
  Incoming *incoming = new_incoming (self, NULL);

  incoming->loaded = g_new0 (GwLoadedMap, 1);
  incoming->loaded->map = gw_map_copy (map);
  incoming->loaded->notices = g_ptr_array_new ();
  gw_saver_guard (self->saver, take_in, incoming, release_incoming);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwOpener *self = data;
  GtkWindow *dialog = gw_new_map_dialog_new (self->window, self->workspace->jobs);

  gw_listen (dialog, "created", offer_map, self);
  gtk_window_present (dialog);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwOpener *self = data;

  /* No filter: the content decides the format, and people's maps have all sorts of names. */
  gw_choose_file_to_open (self->window, _ ("Open Map"), NULL, (GwFileFunc) gw_opener_open, self);
}

static void
activate_open_uri (GSimpleAction *action, GVariant *uri, gpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  gw_opener_open (data, file);
}

static void
activate_open_lesson (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  guint index = g_variant_get_uint32 (parameter);

  if (index < gw_lessons_count ())
    offer_map (data, gw_lessons_get (index));
}

static void
gw_opener_dispose (GObject *object)
{
  GW_OPENER (object)->window = NULL;

  G_OBJECT_CLASS (gw_opener_parent_class)->dispose (object);
}

static void
gw_opener_class_init (GwOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_opener_dispose;

  notice_signal = gw_signal_new_with (klass, "notice", G_TYPE_STRING);
}

static void
gw_opener_init (GwOpener *self)
{
}

GwOpener *
gw_opener_new (GtkApplicationWindow *window, GwWorkspace *workspace, GwSaver *saver)
{
  static const GActionEntry entries[] = {
    { "new", activate_new },
    { "open", activate_open },
    { "open-uri", activate_open_uri, "s" },
    { "open-lesson", activate_open_lesson, "u" },
  };
  GwOpener *self = g_object_new (GW_TYPE_OPENER, NULL);

  self->window = GTK_WINDOW (window);
  self->workspace = workspace;
  self->saver = saver;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}
