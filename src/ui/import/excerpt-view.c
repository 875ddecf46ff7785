#include "ui/import/excerpt-view.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/import/preview-property.h"

#define MARGIN 9

struct _GwExcerptView
{
  AdwBin parent_instance;

  GtkTextView *view;
  GtkTextTag *number_tag, *part_tag;
  GtkTextMark *anchor;  /* the line to keep in sight */
  double anchor_height; /* from 0 at the top of the view to 1 at the bottom */

  GwPreview *preview;
  GArray *excerpt; /* the one on show */
  GwRange lines;   /* the ones marked in it */
};

G_DEFINE_FINAL_TYPE (GwExcerptView, gw_excerpt_view, ADW_TYPE_BIN)

static void
append_line (GwExcerptView *self, GtkTextIter *end, const GwExcerptLine *line, int n_digits)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  /* U+200E keeps a line that has Arabic or Hebrew in it from being aligned to the right. */
  g_autofree char *number = g_strdup_printf ("\u200e%*u  ", n_digits, line->number);

  gtk_text_buffer_insert_with_tags (buffer, end, number, -1, self->number_tag, NULL);
  gtk_text_buffer_insert (buffer, end, line->text, (int) line->mark_start);
  gtk_text_buffer_insert_with_tags (buffer, end, line->text + line->mark_start,
                                    (int) (line->mark_end - line->mark_start), self->part_tag,
                                    NULL);
  gtk_text_buffer_insert (buffer, end, line->text + line->mark_end, -1);
}

static void
fill (GwExcerptView *self, guint anchor_line)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  const GwExcerptLine *lines = (const GwExcerptLine *) self->excerpt->data;
  int n_digits = g_snprintf (NULL, 0, "%u", lines[self->excerpt->len - 1].number);
  GtkTextIter end;

  gtk_text_buffer_set_text (buffer, "", 0);
  gtk_text_buffer_get_end_iter (buffer, &end);
  for (guint i = 0; i < self->excerpt->len; i++)
  {
    if (i > 0)
      gtk_text_buffer_insert_with_tags (buffer, &end,
                                        lines[i].number > lines[i - 1].number + 1 ? "\n⋮\n" : "\n",
                                        -1, self->number_tag, NULL);
    if (lines[i].number <= anchor_line)
      gtk_text_buffer_move_mark (buffer, self->anchor, &end);
    append_line (self, &end, &lines[i], n_digits);
  }
  gtk_text_buffer_get_iter_at_mark (buffer, &end, self->anchor);
  gtk_text_buffer_place_cursor (buffer, &end);
}

static void
scroll_to_anchor (GwExcerptView *self)
{
  gtk_text_view_scroll_to_mark (self->view, self->anchor, 0, TRUE, 1, self->anchor_height);
}

static void
refresh (GwExcerptView *self)
{
  GwRange lines = gw_preview_get_part (self->preview).lines;

  if (self->excerpt == self->preview->excerpt || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  g_clear_pointer (&self->excerpt, g_array_unref);
  self->excerpt = g_array_ref (self->preview->excerpt);

  gboolean has_only_last_moved = lines.first == self->lines.first && lines.last != self->lines.last;

  fill (self, has_only_last_moved ? lines.last : lines.first);
  self->anchor_height = has_only_last_moved ? 0.7 : 0.3;
  scroll_to_anchor (self);
  self->lines = lines;
}

static void
set_preview (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwExcerptView *self = GW_EXCERPT_VIEW (object);

  self->preview = g_value_get_object (value);
  gw_listen (self->preview, "changed", refresh, self);
  g_signal_connect (self, "notify::visible", G_CALLBACK (refresh), NULL);
}

static void
gw_excerpt_view_finalize (GObject *object)
{
  g_clear_pointer (&GW_EXCERPT_VIEW (object)->excerpt, g_array_unref);

  G_OBJECT_CLASS (gw_excerpt_view_parent_class)->finalize (object);
}

static void
gw_excerpt_view_class_init (GwExcerptViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_excerpt_view_finalize;
  gw_install_preview_property (klass, set_preview);
}

static void
gw_excerpt_view_init (GwExcerptView *self)
{
  GtkTextIter start;

  self->view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE, "accepts-tab",
                    FALSE, "monospace", TRUE, "left-margin", MARGIN, "right-margin", MARGIN,
                    "top-margin", MARGIN, "bottom-margin", MARGIN, NULL);

  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);

  /* Both colours suit light and dark styles. Bold type is for those who cannot see colour. */
  self->number_tag = gtk_text_buffer_create_tag (buffer, NULL, "foreground", "#85848a", NULL);
  self->part_tag = gtk_text_buffer_create_tag (buffer, NULL, "background", "rgba(53,132,228,0.25)",
                                               "weight", PANGO_WEIGHT_BOLD, NULL);
  gtk_text_buffer_get_start_iter (buffer, &start);
  self->anchor = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "excerpt");
  gw_set_accessible_name (self->view, _ ("Text of the File"));
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL));
  /* The view measures its lines a few at a time, which moves those below them. */
  gw_listen (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "notify::upper",
             scroll_to_anchor, self);
}
