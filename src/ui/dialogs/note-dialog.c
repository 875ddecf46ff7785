#include "ui/dialogs/note-dialog.h"

#include <glib/gi18n.h>

#include "core/explain/titles.h"
#include "model/support/signals.h"
#include "ui/compat/dialogs.h"
#include "ui/workspace/logout.h"

#define MAX_TITLE_LENGTH 200

struct _GwNoteDialog
{
  GwActionDialog parent_instance;

  GtkEntry *title;
  GtkTextBuffer *note;
  GtkWidget *too_long, *translations_hint;

  GwDocument *document;
  char *original_title, *original_note; /* NULL unless the dialog is open */
  gboolean is_asking;
};

G_DEFINE_FINAL_TYPE (GwNoteDialog, gw_note_dialog, GW_TYPE_ACTION_DIALOG)

static guint answered_signal;

static gboolean
is_edited (GwNoteDialog *self)
{
  g_autofree char *note = NULL;

  if (self->original_title == NULL)
    return FALSE;
  g_object_get (self->note, "text", &note, NULL);
  return !g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->title)), self->original_title)
         || !g_str_equal (note, self->original_note);
}

static void
stop_editing (GwNoteDialog *self)
{
  g_clear_pointer (&self->original_title, g_free);
  g_clear_pointer (&self->original_note, g_free);
  gw_inhibit_logout (GTK_WINDOW (self), FALSE);
}

static void
close_without_asking (GwNoteDialog *self)
{
  g_object_ref (self);
  stop_editing (self);
  gw_destroy_dialog (GTK_WINDOW (self));
  g_signal_emit (self, answered_signal, 0, TRUE);
  g_object_unref (self);
}

void
gw_note_dialog_apply (GwNoteDialog *self)
{
  GtkTextIter start, end;
  g_autofree char *note = NULL;

  gtk_text_buffer_get_start_iter (self->note, &start);
  gtk_text_buffer_get_iter_at_offset (self->note, &end, GW_MAX_NOTE_LENGTH);
  note = gtk_text_buffer_get_text (self->note, &start, &end, TRUE);
  gw_document_set_text (self->document, gtk_editable_get_text (GTK_EDITABLE (self->title)), note);
  close_without_asking (self);
}

static void
on_discard_response (gpointer owner, const char *response)
{
  GwNoteDialog *self = owner;

  self->is_asking = FALSE;
  if (g_str_equal (response, "discard"))
    close_without_asking (self);
  else
    g_signal_emit (self, answered_signal, 0, FALSE);
}

void
gw_note_dialog_ask_to_discard (GwNoteDialog *self)
{
  const GwResponse responses[] = {
    { "keep", _ ("_Keep Editing") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
  };

  if (self->is_asking)
    return;
  self->is_asking = TRUE;
  gw_ask (GTK_WINDOW (self), _ ("Discard Changes?"),
          _ ("Your changes to the title and note have not been applied."), responses,
          G_N_ELEMENTS (responses), on_discard_response, self);
}

GwNoteDialog *
gw_note_dialog_find_edited (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (GW_IS_NOTE_DIALOG (link->data) && gtk_window_get_transient_for (link->data) == parent
        && is_edited (link->data))
      return link->data;
  return NULL;
}

static void
on_text_changed (GwNoteDialog *self)
{
  gtk_widget_set_visible (self->too_long,
                          gtk_text_buffer_get_char_count (self->note) > GW_MAX_NOTE_LENGTH);
  gw_inhibit_logout (GTK_WINDOW (self), is_edited (self));
}

static gboolean
gw_note_dialog_close_request (GtkWindow *window)
{
  if (!is_edited (GW_NOTE_DIALOG (window)))
    return GTK_WINDOW_CLASS (gw_note_dialog_parent_class)->close_request (window);
  gw_note_dialog_ask_to_discard (GW_NOTE_DIALOG (window));
  return GDK_EVENT_STOP;
}

static void
gw_note_dialog_dispose (GObject *object)
{
  stop_editing (GW_NOTE_DIALOG (object));
  g_clear_object (&GW_NOTE_DIALOG (object)->document);

  G_OBJECT_CLASS (gw_note_dialog_parent_class)->dispose (object);
}

static void
gw_note_dialog_class_init (GwNoteDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_note_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = gw_note_dialog_close_request;

  answered_signal = gw_signal_new_with (klass, "answered", G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/dialogs/note-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwNoteDialog, title);
  gtk_widget_class_bind_template_child (widget_class, GwNoteDialog, note);
  gtk_widget_class_bind_template_child (widget_class, GwNoteDialog, too_long);
  gtk_widget_class_bind_template_child (widget_class, GwNoteDialog, translations_hint);
  gtk_widget_class_bind_template_callback (widget_class, gw_note_dialog_apply);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
}

static void
gw_note_dialog_init (GwNoteDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gw_note_dialog_show (GtkWindow *parent, GwDocument *document)
{
  GwNoteDialog *self = g_object_new (GW_TYPE_NOTE_DIALOG, "transient-for", parent, NULL);
  const GwMap *map = gw_document_get_map (document);
  const char *title = gw_map_get_title (map), *note = gw_map_get_note (map);

  self->document = g_object_ref (document);
  gtk_editable_set_text (GTK_EDITABLE (self->title), title != NULL ? title : "");
  /* A longer title from a file is not cut short. */
  gtk_entry_set_max_length (self->title,
                            MAX (MAX_TITLE_LENGTH, gtk_entry_get_text_length (self->title)));
  gtk_text_buffer_set_text (self->note, note != NULL ? note : "", -1);
  self->original_title = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->title)));
  g_object_get (self->note, "text", &self->original_note, NULL);
  gtk_widget_set_visible (self->translations_hint,
                          g_hash_table_size (map->title) > 1 || g_hash_table_size (map->note) > 1);
  /* If a file finishes loading now, its map must not be given the old one's note. */
  gw_listen (document, "replaced", close_without_asking, self);
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
  gtk_window_present (GTK_WINDOW (self));
}
