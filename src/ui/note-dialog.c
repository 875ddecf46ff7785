#include "ui/note-dialog.h"

#include "model/signals.h"

#define MAX_TITLE_LENGTH 200

struct _GwNoteDialog
{
  AdwWindow parent_instance;

  GtkWidget *apply_button;
  GtkEntry *title;
  GtkTextBuffer *note;
  GtkWidget *too_long;
  GtkWidget *translated;

  GwDocument *document;
};

G_DEFINE_FINAL_TYPE (GwNoteDialog, gw_note_dialog, ADW_TYPE_WINDOW)

static void
apply (GwNoteDialog *self)
{
  g_autofree char *note = NULL;

  g_object_get (self->note, "text", &note, NULL);
  gw_document_set_text (self->document, gtk_editable_get_text (GTK_EDITABLE (self->title)), note);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
check_length (GwNoteDialog *self)
{
  gboolean fits = gtk_text_buffer_get_char_count (self->note) <= GW_MAX_NOTE_LENGTH;

  gtk_widget_set_sensitive (self->apply_button, fits);
  gtk_widget_set_visible (self->too_long, !fits);
}

static void
gw_note_dialog_finalize (GObject *object)
{
  g_clear_object (&GW_NOTE_DIALOG (object)->document);

  G_OBJECT_CLASS (gw_note_dialog_parent_class)->finalize (object);
}

static void
gw_note_dialog_class_init (GwNoteDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_note_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/note-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwNoteDialog, apply_button);
  gtk_widget_class_bind_template_child (widget_class, GwNoteDialog, title);
  gtk_widget_class_bind_template_child (widget_class, GwNoteDialog, note);
  gtk_widget_class_bind_template_child (widget_class, GwNoteDialog, too_long);
  gtk_widget_class_bind_template_child (widget_class, GwNoteDialog, translated);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, check_length);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_note_dialog_init (GwNoteDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
gw_note_dialog_new (GtkWindow *parent, GwDocument *document)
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
  gtk_widget_set_visible (self->translated,
                          g_hash_table_size (map->title) > 1 || g_hash_table_size (map->note) > 1);
  /* A file that was still loading must not be given another map's note. */
  gw_listen (document, "replaced", gtk_window_destroy, self);
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
  return GTK_WINDOW (self);
}
