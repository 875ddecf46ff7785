#include "ui/new-map-dialog.h"

#include <glib/gi18n.h>

#include "core/map.h"
#include "model/signals.h"
#include "ui/dialogs.h"

struct _GwNewMapDialog
{
  AdwWindow parent_instance;

  GtkSpinButton *width;
  GtkSpinButton *height;
};

G_DEFINE_FINAL_TYPE (GwNewMapDialog, gw_new_map_dialog, ADW_TYPE_WINDOW)

static guint created_signal;

static int
read_side (GtkSpinButton *side)
{
  gtk_spin_button_update (side);
  return gtk_spin_button_get_value_as_int (side);
}

static void
create (GwNewMapDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwMap) map =
      gw_map_new_empty (read_side (self->width), read_side (self->height), &error);

  if (map == NULL)
  {
    gw_show_error (GTK_WINDOW (self), _ ("Could Not Make the Map"), error->message);
    return;
  }
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, created_signal, 0, map);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
gw_new_map_dialog_class_init (GwNewMapDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  created_signal = gw_signal_new_with (klass, "created", G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/new-map-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwNewMapDialog, width);
  gtk_widget_class_bind_template_child (widget_class, GwNewMapDialog, height);
  gtk_widget_class_bind_template_callback (widget_class, create);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_new_map_dialog_init (GwNewMapDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < 2; i++)
  {
    GtkSpinButton *side = i == 0 ? self->width : self->height;

    gtk_spin_button_set_adjustment (side,
                                    gtk_adjustment_new (GW_DEFAULT_SIDE, 1, GW_MAX_SIDE, 1, 10, 0));
    g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (side)), "activates-default", TRUE, NULL);
  }
}

GtkWindow *
gw_new_map_dialog_new (GtkWindow *parent)
{
  GwNewMapDialog *self = g_object_new (GW_TYPE_NEW_MAP_DIALOG, "transient-for", parent, NULL);

  gtk_widget_grab_focus (GTK_WIDGET (self->width));
  return GTK_WINDOW (self);
}
