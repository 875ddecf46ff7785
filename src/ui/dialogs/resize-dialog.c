#include "ui/dialogs/resize-dialog.h"

#include "model/support/signals.h"
#include "ui/widgets/number-row.h"

struct _GwResizeDialog
{
  GwActionDialog parent_instance;

  GwNumberRow *width, *height;

  GwDocument *document;
};

G_DEFINE_FINAL_TYPE (GwResizeDialog, gw_resize_dialog, GW_TYPE_ACTION_DIALOG)

static void
resize (GwResizeDialog *self)
{
  gw_document_resize (self->document, (int) gw_number_row_get_value (self->width),
                      (int) gw_number_row_get_value (self->height));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
gw_resize_dialog_finalize (GObject *object)
{
  g_clear_object (&GW_RESIZE_DIALOG (object)->document);

  G_OBJECT_CLASS (gw_resize_dialog_parent_class)->finalize (object);
}

static void
gw_resize_dialog_class_init (GwResizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_resize_dialog_finalize;

  g_type_ensure (GW_TYPE_NUMBER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/dialogs/resize-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwResizeDialog, width);
  gtk_widget_class_bind_template_child (widget_class, GwResizeDialog, height);
  gtk_widget_class_bind_template_callback (widget_class, resize);
}

static void
gw_resize_dialog_init (GwResizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gw_resize_dialog_show (GtkWindow *parent, GwDocument *document)
{
  GwResizeDialog *self = g_object_new (GW_TYPE_RESIZE_DIALOG, "transient-for", parent, NULL);
  const GwGrid *grid = gw_document_get_map (document)->grid;

  self->document = g_object_ref (document);
  gw_number_row_set_up (self->width, 1, GW_MAX_SIDE, (guint) grid->width);
  gw_number_row_set_up (self->height, 1, GW_MAX_SIDE, (guint) grid->height);
  /* If a file finishes loading now, its map must not be given a size meant for the old one. */
  gw_listen (document, "replaced", gtk_window_destroy, self);
  gtk_widget_grab_focus (GTK_WIDGET (self->width));
  gtk_window_present (GTK_WINDOW (self));
}
