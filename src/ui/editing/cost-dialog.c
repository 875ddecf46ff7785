#include "ui/editing/cost-dialog.h"

#include "model/support/signals.h"
#include "ui/widgets/number-row.h"

struct _GwCostDialog
{
  GwActionDialog parent_instance;
  GwNumberRow *cost;
};

G_DEFINE_FINAL_TYPE (GwCostDialog, gw_cost_dialog, GW_TYPE_ACTION_DIALOG)

static void
confirm (GwCostDialog *self)
{
  gw_action_dialog_accept (GW_ACTION_DIALOG (self),
                           GUINT_TO_POINTER (gw_number_row_get_value (self->cost)));
}

static void
set_cost (GwEditor *editor, gpointer cost)
{
  g_object_set (editor, "terrain-cost", GPOINTER_TO_INT (cost), NULL);
}

static void
gw_cost_dialog_class_init (GwCostDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GW_TYPE_NUMBER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/editing/cost-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwCostDialog, cost);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
}

static void
gw_cost_dialog_init (GwCostDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gw_cost_dialog_show (GtkWindow *parent, GwEditor *editor)
{
  GwCostDialog *self = g_object_new (GW_TYPE_COST_DIALOG, "transient-for", parent, NULL);

  gw_number_row_set_up (self->cost, GW_OPEN, GW_MAX_TERRAIN, gw_editor_get_pen (editor).cost);
  gw_listen (self, "accepted", set_cost, editor);
  gtk_widget_grab_focus (GTK_WIDGET (self->cost));
  gtk_window_present (GTK_WINDOW (self));
}
