#include "ui/bars/note-bar.h"

#include <glib/gi18n.h>

#include "core/explain/titles.h"
#include "model/document/lessons.h"
#include "ui/widgets/text-frame.h"

struct _GwNoteBar
{
  GwView parent_instance;

  GtkWidget *frame;
  GtkScrolledWindow *scroller;
  GtkLabel *text;
  GtkLabel *place;

  GHashTable *shown; /* the map's table of notes, which is replaced whenever the note changes */
};

G_DEFINE_FINAL_TYPE (GwNoteBar, gw_note_bar, GW_TYPE_VIEW)

static void
show_note (GwNoteBar *self)
{
  const GwMap *map = gw_document_get_map (gw_view_get_document (self));
  g_autofree char *text = gw_map_dup_plain_note (map);
  guint lesson;
  gboolean is_lesson = gw_lessons_find (map, &lesson);
  /* Translators: which lesson this is, as in “3 of 10”. */
  g_autofree char *place = g_strdup_printf (_ ("%u of %u"), lesson + 1, gw_lessons_count ());

  g_clear_pointer (&self->shown, g_hash_table_unref);
  self->shown = g_hash_table_ref (map->note);
  gtk_label_set_text (self->text, text != NULL ? text : "");
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_label_set_text (self->place, place);
  gtk_widget_set_visible (GTK_WIDGET (self->place), is_lesson);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL && *text != '\0');
}

static void
show_note_if_changed (GwNoteBar *self)
{
  if (gw_document_get_map (gw_view_get_document (self))->note != self->shown)
    show_note (self);
}

static void
gw_note_bar_workspace_set (GwView *view, GwWorkspace *workspace)
{
  gw_listen (gw_view_get_document (view), "replaced", show_note, view);
  gw_listen (gw_view_get_document (view), "state-changed", show_note_if_changed, view);
  show_note (GW_NOTE_BAR (view));
}

static void
gw_note_bar_finalize (GObject *object)
{
  g_hash_table_unref (GW_NOTE_BAR (object)->shown);

  G_OBJECT_CLASS (gw_note_bar_parent_class)->finalize (object);
}

static void
gw_note_bar_class_init (GwNoteBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_note_bar_finalize;
  GW_VIEW_CLASS (klass)->workspace_set = gw_note_bar_workspace_set;

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/note-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwNoteBar, frame);
  gtk_widget_class_bind_template_child (widget_class, GwNoteBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, GwNoteBar, text);
  gtk_widget_class_bind_template_child (widget_class, GwNoteBar, place);
}

static void
gw_note_bar_init (GwNoteBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_text_frame_set_up (self->frame);
}
