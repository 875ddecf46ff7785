#include "ui/files/opener.h"

#include <glib/gi18n.h>

#include "formats/io/file-bytes.h"
#include "model/document/names.h"
#include "model/support/signals.h"
#include "ui/compat/dialogs.h"
#include "ui/dialogs/new-map-dialog.h"
#include "ui/files/recent-files.h"
#include "ui/widgets/simple-action.h"
#include "ui/workspace/settings.h"

struct _GwOpener
{
  GObject parent_instance;

  /* The window is NULL once it has closed. It owns the workspace and the saver. */
  GtkWindow *window;
  GwWorkspace *workspace;
  GwSaver *saver;
};

/* An import, from when its reading begins until the question about unsaved work is answered. */
typedef struct
{
  GwOpener *opener;
  GwImport *import;
  guint n_saves; /* how many saves the window had made when the file was last checked */
  gboolean is_out_of_date;
} Opening;

G_DEFINE_FINAL_TYPE (GwOpener, gw_opener, G_TYPE_OBJECT)

enum
{
  NEEDS_ANSWER,
  OPENED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void ask_to_replace (GwOpener *self, GwImport *import, guint n_saves);

void
gw_opener_show_notice (GwOpener *self, const char *text)
{
  if (self->window != NULL)
    gw_workspace_show_notice (self->workspace, text);
}

/* Only our own format holds the rules, and it alone has no sheet. Another may set one or two. */
static GwMap *
copy_with_present_rules (const GwLoadedMap *loaded, const GwRules *present)
{
  GwMap *map = gw_map_copy (loaded->map);

  if (loaded->sheet != NULL)
  {
    map->rules = gw_map_fit_rules (map, *present);
    gw_rules_adopt_chosen (&map->rules, &loaded->map->rules);
  }
  return map;
}

static GPtrArray *
list_sources (const GwImport *import)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  const GPtrArray *companions = import->loaded->companions;

  if (import->scenarios != NULL && import->file != NULL)
    g_ptr_array_add (files, g_object_ref (import->file));
  if (import->map_file != NULL && !import->loaded->is_native)
    g_ptr_array_add (files, g_object_ref (import->map_file));
  for (guint i = 0; i < companions->len; i++)
    g_ptr_array_add (files, g_object_ref (companions->pdata[i]));
  return files;
}

static void
replace_document (GwOpener *self, GwImport *import)
{
  const GwLoadedMap *loaded = import->loaded;
  g_autoptr (GPtrArray) sources = list_sources (import);
  g_autoptr (GwMap) map =
      copy_with_present_rules (loaded, &gw_workspace_get_map (self->workspace)->rules);

  gw_document_replace (
      gw_workspace_get_document (self->workspace), map,
      &(GwOrigin){ import->map_file, loaded->is_native, loaded->etag, .sources = sources });
  gw_recent_files_add (import->file);
  g_signal_emit (self, signals[OPENED], 0, import);
}

static Opening *
new_opening (GwOpener *self, GwImport *import)
{
  Opening *opening = g_new (Opening, 1);

  *opening = (Opening){ self, gw_import_ref (import), gw_saver_count_saves (self->saver) };
  return opening;
}

static void
free_opening (gpointer opening)
{
  gw_import_unref (((Opening *) opening)->import);
  g_free (opening);
}

static gboolean
compare_with_file (gpointer data, const GwJob *job, GError **error)
{
  Opening *opening = data;
  g_autofree char *etag = gw_file_dup_etag (opening->import->map_file, job);

  opening->is_out_of_date = g_strcmp0 (etag, opening->import->loaded->etag) != 0;
  return gw_job_report (job, 1, 1, error);
}

static void
on_compared (gpointer owner, gpointer data, const GError *error)
{
  Opening *opening = data;
  GwImport *import = opening->import;

  if (error != NULL)
    return;
  if (!opening->is_out_of_date)
    ask_to_replace (owner, import, opening->n_saves);
  else if (import->scenarios != NULL)
    gw_opener_import (owner, gw_import_new_with_map (import, import->map_file));
  else
    gw_opener_open (owner, import->file);
}

/* A file is read before the user is asked about unsaved work, so that a bad file raises no such
 * question. But the user may then have saved over that very file, under any of its names. */
static void
replace_unless_saved_over (gpointer data)
{
  static const GwJobType type = { compare_with_file, on_compared, free_opening };
  Opening *opening = data;
  GwOpener *self = opening->opener;

  if (opening->import->map_file == NULL || opening->n_saves == gw_saver_count_saves (self->saver))
    replace_document (self, opening->import);
  else
    gw_jobs_start (gw_workspace_get_jobs (self->workspace), &type, _ ("Opening…"), self,
                   new_opening (self, opening->import));
}

static void
ask_to_replace (GwOpener *self, GwImport *import, guint n_saves)
{
  Opening *opening = new_opening (self, import);

  opening->n_saves = n_saves;
  gw_saver_confirm_unsaved_work (self->saver, replace_unless_saved_over, opening, free_opening);
}

static gboolean
read_import (gpointer opening, const GwJob *job, GError **error)
{
  return gw_import_read (((Opening *) opening)->import, job, error);
}

static void
report_failure (GwOpener *self, GFile *file, const GError *error)
{
  g_autofree char *name = file != NULL ? gw_file_dup_display_name (file) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Read That as a Map"));

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_show_error (self->window, heading, error->message);
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  Opening *opening = data;
  GwImport *import = opening->import;

  if (error != NULL)
    report_failure (owner, import->file, error);
  else if (import->state == GW_IMPORT_READY)
    ask_to_replace (owner, import, opening->n_saves);
  else
    g_signal_emit (owner, signals[NEEDS_ANSWER], 0, import);
}

void
gw_opener_import (GwOpener *self, GwImport *import)
{
  static const GwJobType type = { read_import, on_read, free_opening };

  if (self->window != NULL)
  {
    gw_jobs_drop (gw_workspace_get_jobs (self->workspace), self);
    gw_jobs_start (gw_workspace_get_jobs (self->workspace), &type, _ ("Opening…"), self,
                   new_opening (self, import));
  }
  gw_import_unref (import);
}

void
gw_opener_open (GwOpener *self, GFile *file)
{
  if (file != NULL)
    gw_opener_import (self, gw_import_new_for_file (file));
}

void
gw_opener_open_map (GwOpener *self, const GwMap *map)
{
  g_autoptr (GwImport) import = gw_import_new_for_map (map);

  gw_jobs_drop (gw_workspace_get_jobs (self->workspace), self);
  ask_to_replace (self, import, gw_saver_count_saves (self->saver));
}

static void
open_new_map (GwOpener *self, const GwMap *blank)
{
  g_autoptr (GwMap) map = gw_map_copy (blank);

  map->rules = gw_map_fit_rules (map, gw_settings_get_rules ());
  gw_opener_open_map (self, map);
}

static void
activate_new (GwOpener *self)
{
  GtkWindow *dialog = gw_new_map_dialog_new (self->window, gw_workspace_get_jobs (self->workspace));

  gw_listen (dialog, "accepted", open_new_map, self);
  gtk_window_present (dialog);
}

static void
activate_open (GwOpener *self)
{
  /* No filter: the content decides the format, and people's maps have all sorts of names. */
  gw_choose_file_to_open (self->window, _ ("Open Map"), (GwFileFunc) gw_opener_open, self);
}

static void
activate_open_uri (GwOpener *self, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  gw_opener_open (self, file);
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

  signals[NEEDS_ANSWER] = gw_signal_new_with (klass, "needs-answer", G_TYPE_POINTER);
  signals[OPENED] = gw_signal_new_with (klass, "opened", G_TYPE_POINTER);
}

static void
gw_opener_init (GwOpener *self)
{
}

GwOpener *
gw_opener_new (GtkApplicationWindow *window, GwWorkspace *workspace, GwSaver *saver)
{
  GwOpener *self = g_object_new (GW_TYPE_OPENER, NULL);

  self->window = GTK_WINDOW (window);
  self->workspace = workspace;
  self->saver = saver;
  gw_add_action (window, "new", activate_new, self);
  gw_add_action (window, "open", activate_open, self);
  gw_add_action_with (window, "open-uri", G_VARIANT_TYPE_STRING, activate_open_uri, self);
  return self;
}
