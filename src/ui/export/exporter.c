#include "ui/export/exporter.h"

#include <glib/gi18n.h>

#include "core/generate/generator.h"
#include "model/document/names.h"
#include "model/document/saving.h"
#include "model/support/signals.h"
#include "ui/export/export-dialog.h"
#include "ui/export/printer.h"
#include "ui/files/file-names.h"
#include "ui/widgets/simple-action.h"

struct _GwExporter
{
  GObject parent_instance;

  GtkWindow *window;
  GwWorkspace *workspace;
  GwExportChoice last_choice;
  GwExportRequest *waiting; /* for its file to be chosen */
  guint n_copies;
};

/* One export, to a file or to the clipboard. */
typedef struct
{
  GwExportRequest *request;
  GFile *file;
  const char *warning; /* about the file */
  GBytes *png;         /* for the clipboard */
  guint copy_number;
} Export;

G_DEFINE_FINAL_TYPE (GwExporter, gw_exporter, G_TYPE_OBJECT)

static gboolean
write_export (gpointer data, const GwJob *job, GError **error)
{
  Export *export = data;
  g_autofree char *name = g_file_get_basename (export->file);

  export->warning = gw_warn_of_hard_links (export->file, job);
  return gw_check_not_source (export->file, export->request->protected_files, job, error)
         && gw_export_request_match_file_name (export->request, name, error)
         && gw_write_file (export->file, gw_export_request_write, export->request, job, error);
}

static void
on_exported (gpointer owner, gpointer data, const GError *error)
{
  GwExporter *self = owner;
  Export *export = data;
  g_autofree char *name = gw_file_dup_display_name (export->file);
  g_autofree char *text = error == NULL ? g_strdup_printf (_ ("Exported “%s”"), name)
                                        : g_strdup_printf (_ ("Could Not Export “%s”"), name);

  if (error == NULL && export->warning != NULL)
    gw_show_error (self->window, text, export->warning);
  else if (error == NULL)
    gw_workspace_show_notice (self->workspace, text);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_show_error (self->window, text, error->message);
}

static void
free_export (gpointer data)
{
  Export *export = data;

  gw_export_request_free (export->request);
  g_clear_object (&export->file);
  g_clear_pointer (&export->png, g_bytes_unref);
  g_free (export);
}

static void
on_file_chosen (gpointer owner, GFile *file)
{
  static const GwJobType type = { write_export, on_exported, free_export };
  GwExporter *self = owner;
  Export *export;

  if (file == NULL || self->waiting == NULL)
  {
    g_clear_pointer (&self->waiting, gw_export_request_free);
    return;
  }
  export = g_new (Export, 1);
  *export = (Export){ g_steal_pointer (&self->waiting), g_object_ref (file) };
  gw_jobs_start (gw_workspace_get_jobs (self->workspace), &type, _ ("Exporting…"), self, export);
}

static void
on_accepted (GwExporter *self, GwExportRequest *request)
{
  self->last_choice = request->choice;
  if (request->is_for_printing)
  {
    gw_print (self->window, gw_workspace_get_jobs (self->workspace), request);
    return;
  }
  g_clear_pointer (&self->waiting, gw_export_request_free);
  self->waiting = request;
  gw_choose_file_for_document (
      self->window, _ ("Export"), gw_workspace_get_document (self->workspace),
      gw_export_request_get_suffix (request), request->protected_files, on_file_chosen, self);
}

static void
ask_what (GwExporter *self, GVariant *parameter, GAction *action)
{
  GwExportRequest *request;
  GtkWindow *dialog;

  /* Pausing keeps the step behind the dialog the same as the one that is exported. */
  if (gw_playback_is_playing (gw_workspace_get_playback (self->workspace)))
    gw_playback_pause (gw_workspace_get_playback (self->workspace));
  request = gw_export_request_new (self->workspace, &self->last_choice);
  request->is_for_printing = g_str_equal (g_action_get_name (action), "print");
  dialog = gw_export_dialog_new (self->window, request);
  gw_listen (dialog, "accepted", on_accepted, self);
  gtk_window_present (dialog);
}

static gboolean
draw_copy (gpointer data, const GwJob *job, GError **error)
{
  Export *copy = data;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  if (!gw_export_request_write (stream, copy->request, job, error)
      || !g_output_stream_close (stream, NULL, error))
    return FALSE;
  copy->png = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  return TRUE;
}

static void
on_copy_drawn (gpointer owner, gpointer data, const GError *error)
{
  GwExporter *self = owner;
  Export *copy = data;
  g_autoptr (GdkContentProvider) content = NULL;

  /* A slow copy must not replace a later one. */
  if (copy->copy_number != self->n_copies
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL)
  {
    gw_show_error (self->window, _ ("Could Not Copy the Picture"), error->message);
    return;
  }
  content = gdk_content_provider_new_for_bytes ("image/png", copy->png);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), content);
  gw_workspace_show_notice (self->workspace, _ ("Picture copied"));
}

static void
activate_copy (GwExporter *self)
{
  static const GwJobType type = { draw_copy, on_copy_drawn, free_export };
  Export *copy = g_new0 (Export, 1);

  copy->request = gw_export_request_new (
      self->workspace,
      &(GwExportChoice){ GW_EXPORT_STEP, &gw_png_picture,
                         .is_slide = gw_workspace_get_presenting (self->workspace) });
  copy->copy_number = ++self->n_copies;
  gw_jobs_start (gw_workspace_get_jobs (self->workspace), &type, _ ("Copying…"), self, copy);
}

static void
gw_exporter_dispose (GObject *object)
{
  g_clear_pointer (&GW_EXPORTER (object)->waiting, gw_export_request_free);

  G_OBJECT_CLASS (gw_exporter_parent_class)->dispose (object);
}

static void
gw_exporter_class_init (GwExporterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_exporter_dispose;
}

static void
gw_exporter_init (GwExporter *self)
{
  self->last_choice.still_format = &gw_png_picture;
  self->last_choice.variants = (GwVariants){ 0, 7, 5, GW_DEFAULT_SEED };
}

GwExporter *
gw_exporter_new (GtkApplicationWindow *window, GwWorkspace *workspace)
{
  GwExporter *self = g_object_new (GW_TYPE_EXPORTER, NULL);

  self->window = GTK_WINDOW (window);
  self->workspace = workspace;
  gw_add_action (window, "export", ask_what, self);
  gw_add_action (window, "print", ask_what, self);
  gw_add_action (window, "copy-picture", activate_copy, self);
  return self;
}
