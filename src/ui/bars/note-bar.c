#include "ui/bars/note-bar.h"

#include "model/document/lessons.h"
#include "model/support/signals.h"
#include "ui/dialogs/note-dialog.h"

/* A longer note scrolls, so that the map keeps most of the window. */
#define MOST_LINES 9

struct _GwNoteBar
{
  GtkBox parent_instance;

  GtkWidget *frame;
  GtkScrolledWindow *scroller;
  GtkLabel *text;
  GtkWidget *next_button;

  GwDocument *document;
  GSimpleAction *show_action;
  GHashTable *shown; /* the map's table of notes, which is replaced whenever the note changes */
};

G_DEFINE_FINAL_TYPE (GwNoteBar, gw_note_bar, GTK_TYPE_BOX)

static GtkSizeRequestMode
get_request_mode (GtkWidget *frame)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window does not ask how tall its text is once wrapped, so its frame does. */
static void
measure_frame (GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  GwNoteBar *self = GW_NOTE_BAR (gtk_widget_get_ancestor (frame, GW_TYPE_NOTE_BAR));
  g_autoptr (PangoLayout) line = NULL;
  int line_height, wrapped;

  gtk_widget_measure (GTK_WIDGET (self->scroller), orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  line = gtk_widget_create_pango_layout (frame, "X");
  pango_layout_get_pixel_size (line, NULL, &line_height);
  gtk_widget_measure (GTK_WIDGET (self->text), orientation, for_size, NULL, &wrapped, NULL, NULL);
  *natural = MAX (*minimum, MIN (wrapped, MOST_LINES * line_height));
}

static void
allocate_frame (GtkWidget *frame, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (frame), width, height, -1, NULL);
}

static void
set_shown (GwNoteBar *self, gboolean shown)
{
  g_simple_action_set_state (self->show_action, g_variant_new_boolean (shown));
  gtk_widget_set_visible (GTK_WIDGET (self), shown);
}

static void
on_show_requested (GwNoteBar *self, GVariant *state)
{
  set_shown (self, g_variant_get_boolean (state));
}

static char *
shorten (const char *note)
{
  g_autofree char *head = NULL;

  if (g_utf8_strlen (note, -1) <= GW_MAX_NOTE_LENGTH)
    return g_strdup (note);
  head = g_utf8_substring (note, 0, GW_MAX_NOTE_LENGTH);
  return g_strconcat (head, "…", NULL);
}

static void
show_note (GwNoteBar *self)
{
  const GwMap *map = gw_document_get_map (self->document);
  const char *note = gw_map_get_note (map);
  g_autofree char *text = shorten (note != NULL ? note : "");
  guint lesson;
  gboolean has_next = gw_lessons_find (map, &lesson) && lesson + 1 < gw_lessons_count ();

  g_clear_pointer (&self->shown, g_hash_table_unref);
  self->shown = g_hash_table_ref (map->note);
  gtk_label_set_text (self->text, text);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_set_visible (self->next_button, has_next);
  if (has_next)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "u", lesson + 1);
  g_simple_action_set_enabled (self->show_action, *text != '\0');
  set_shown (self, *text != '\0');
}

static void
show_note_if_changed (GwNoteBar *self)
{
  if (gw_document_get_map (self->document)->note != self->shown)
    show_note (self);
}

static void
edit_note (GwNoteBar *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  gtk_window_present (gw_note_dialog_new (window, self->document));
}

void
gw_note_bar_bind (GwNoteBar *self, GwDocument *document, GActionMap *window)
{
  g_autoptr (GSimpleAction) edit_action = g_simple_action_new ("edit-note", NULL);

  self->document = g_object_ref (document);
  g_action_map_add_action (window, G_ACTION (self->show_action));
  g_action_map_add_action (window, G_ACTION (edit_action));
  gw_listen (self->show_action, "change-state", on_show_requested, self);
  gw_listen (edit_action, "activate", edit_note, self);
  gw_listen (document, "replaced", show_note, self);
  gw_listen (document, "state-changed", show_note_if_changed, self);
  show_note (self);
}

static void
gw_note_bar_finalize (GObject *object)
{
  GwNoteBar *self = GW_NOTE_BAR (object);

  g_clear_object (&self->document);
  g_clear_object (&self->show_action);
  g_clear_pointer (&self->shown, g_hash_table_unref);

  G_OBJECT_CLASS (gw_note_bar_parent_class)->finalize (object);
}

static void
gw_note_bar_class_init (GwNoteBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_note_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/note-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwNoteBar, frame);
  gtk_widget_class_bind_template_child (widget_class, GwNoteBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, GwNoteBar, text);
  gtk_widget_class_bind_template_child (widget_class, GwNoteBar, next_button);
}

static void
gw_note_bar_init (GwNoteBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      self->frame, gtk_custom_layout_new (get_request_mode, measure_frame, allocate_frame));
  self->show_action =
      g_simple_action_new_stateful ("show-note", NULL, g_variant_new_boolean (FALSE));
}
