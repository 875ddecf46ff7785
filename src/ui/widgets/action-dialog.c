#include "ui/widgets/action-dialog.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"

static guint accepted_signal;

void
gw_action_dialog_accept (GwActionDialog *self, gpointer result)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, accepted_signal, 0, result);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  GtkWidget *content = adw_window_get_content (ADW_WINDOW (buildable));
  AdwHeaderBar *header = ADW_HEADER_BAR (gtk_widget_get_first_child (content));
  GtkWidget *widget = GTK_WIDGET (child);

  if (type == NULL)
    gtk_box_append (GTK_BOX (content), widget);
  else if (g_str_equal (type, "title"))
    adw_header_bar_set_title_widget (header, widget);
  else
    adw_header_bar_pack_end (header, widget);

  if (g_strcmp0 (type, "confirm") == 0)
  {
    gtk_button_set_use_underline (GTK_BUTTON (widget), TRUE);
    gtk_widget_add_css_class (widget, "suggested-action");
    gtk_window_set_default_widget (GTK_WINDOW (buildable), widget);
  }
}

static void
buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (GwActionDialog, gw_action_dialog, ADW_TYPE_WINDOW,
                                  G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static void
gw_action_dialog_class_init (GwActionDialogClass *klass)
{
  accepted_signal = gw_signal_new_with (klass, "accepted", G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
gw_action_dialog_init (GwActionDialog *self)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = g_object_new (ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                    "show-end-title-buttons", FALSE, NULL);
  GtkWidget *cancel = gtk_button_new_with_mnemonic (_ ("_Cancel"));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (cancel), "window.close");
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), cancel);
  gtk_box_append (GTK_BOX (content), header);
  g_object_set (self, "content", content, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
}
