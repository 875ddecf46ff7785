#include "ui/check/check-dialog.h"

#include <glib/gi18n.h>

#include "ui/compat/dialogs.h"
#include "ui/rules/rules-bar.h"

/* Laying out more text than this would stall the window, so a longer paste is checked at once. */
#define MAX_SHOWN_BYTES 50000

struct _GwCheckDialog
{
  GwActionDialog parent_instance;

  GtkBox *choices;
  GtkToggleButton *path_toggle;
  GtkWidget *confirm, *list_view, *example;
  GtkTextBuffer *list;

  GBytes *long_paste;
  guint long_paste_source;
};

G_DEFINE_FINAL_TYPE (GwCheckDialog, gw_check_dialog, GW_TYPE_ACTION_DIALOG)

static void
accept (GwCheckDialog *self, GFile *file, GBytes *text)
{
  gw_action_dialog_accept (
      GW_ACTION_DIALOG (self),
      &(GwListSource){ file, text, gtk_toggle_button_get_active (self->path_toggle) });
}

static void
on_confirmed (GwCheckDialog *self)
{
  char *text = NULL;

  g_object_get (self->list, "text", &text, NULL);

  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  accept (self, NULL, bytes);
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  GtkWindow *parent = gtk_window_get_transient_for (self);

  if (file == NULL)
    return;
  accept (self, file, NULL);
  /* The chooser hands the keyboard to this dialog just as it closes, which would leave no window
   * with it. */
  gtk_window_present (parent);
}

static void
on_open_clicked (GwCheckDialog *self)
{
  gw_choose_file_to_open (GTK_WINDOW (self), _ ("Open Your Program’s Output"), on_file_chosen,
                          self);
}

static gboolean
accept_long_paste (gpointer data)
{
  GwCheckDialog *self = data;
  g_autoptr (GBytes) text = g_steal_pointer (&self->long_paste);

  self->long_paste_source = 0;
  accept (self, NULL, text);
  return G_SOURCE_REMOVE;
}

/* The dialog cannot close while its buffer is in the middle of a paste. */
static void
on_inserting (GwCheckDialog *self, GtkTextIter *place, const char *text, int length)
{
  if (length <= MAX_SHOWN_BYTES)
    return;
  g_signal_stop_emission_by_name (self->list, "insert-text");
  if (self->long_paste != NULL)
    return;
  self->long_paste = g_bytes_new (text, (gsize) length);
  self->long_paste_source = g_idle_add (accept_long_paste, self);
}

static void
on_list_changed (GwCheckDialog *self)
{
  gboolean is_empty = gtk_text_buffer_get_char_count (self->list) == 0;

  gtk_widget_set_visible (self->example, is_empty);
  gtk_widget_set_sensitive (self->confirm, !is_empty);
}

/* It is selected, so that a paste replaces it. */
static void
show_last_list (GwCheckDialog *self, GBytes *text)
{
  GtkTextIter start, end;

  if (text == NULL || g_bytes_get_size (text) > MAX_SHOWN_BYTES)
    return;
  gtk_text_buffer_set_text (self->list, g_bytes_get_data (text, NULL),
                            (int) g_bytes_get_size (text));
  gtk_text_buffer_get_bounds (self->list, &start, &end);
  gtk_text_buffer_select_range (self->list, &start, &end);
}

static void
gw_check_dialog_dispose (GObject *object)
{
  GwCheckDialog *self = GW_CHECK_DIALOG (object);

  g_clear_handle_id (&self->long_paste_source, g_source_remove);
  g_clear_pointer (&self->long_paste, g_bytes_unref);

  G_OBJECT_CLASS (gw_check_dialog_parent_class)->dispose (object);
}

static void
gw_check_dialog_class_init (GwCheckDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_check_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/check/check-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwCheckDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, GwCheckDialog, path_toggle);
  gtk_widget_class_bind_template_child (widget_class, GwCheckDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, GwCheckDialog, list_view);
  gtk_widget_class_bind_template_child (widget_class, GwCheckDialog, example);
  gtk_widget_class_bind_template_child (widget_class, GwCheckDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_inserting);
  gtk_widget_class_bind_template_callback (widget_class, on_list_changed);
}

static void
gw_check_dialog_init (GwCheckDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gw_check_dialog_show (GtkWindow *parent, GwWorkspace *workspace)
{
  GwCheckDialog *self = g_object_new (GW_TYPE_CHECK_DIALOG, "transient-for", parent, NULL);
  GwChecker *checker = gw_workspace_get_checker (workspace);

  gtk_box_prepend (self->choices, gw_rules_bar_new (workspace, 0));
  if (gw_checker_get_source (checker)->is_path)
    gtk_toggle_button_set_active (self->path_toggle, TRUE);
  show_last_list (self, gw_checker_get_source (checker)->text);
  gw_listen (self, "accepted", gw_checker_start, checker);
  gtk_widget_grab_focus (self->list_view);
  gtk_window_present (GTK_WINDOW (self));
}
