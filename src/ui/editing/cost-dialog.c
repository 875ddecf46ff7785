#include "ui/editing/cost-dialog.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/accessible.h"

struct _GwCostDialog
{
  GwActionDialog parent_instance;
  GtkEditable *cost;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE (GwCostDialog, gw_cost_dialog, GW_TYPE_ACTION_DIALOG)

/* A spin button would turn 100 into 99 without a word. */
static void
confirm (GwCostDialog *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->cost)));
  guint64 cost;

  if (g_ascii_string_to_unsigned (text, 10, GW_OPEN, GW_MAX_TERRAIN, &cost, NULL))
  {
    gw_action_dialog_accept (GW_ACTION_DIALOG (self), GUINT_TO_POINTER (cost));
    return;
  }

  g_autofree char *problem =
      g_strdup_printf (_ ("“%s” is not a cost from 1 to %d."), text, GW_MAX_TERRAIN);

  gtk_label_set_text (self->hint, problem);
  gtk_widget_set_css_classes (GTK_WIDGET (self->hint), (const char *[]){ "error", NULL });
  gtk_widget_grab_focus (GTK_WIDGET (self->cost));
  gw_announce (self->hint, problem);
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

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/editing/cost-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwCostDialog, cost);
  gtk_widget_class_bind_template_child (widget_class, GwCostDialog, hint);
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
  g_autofree char *cost = g_strdup_printf ("%d", gw_editor_get_pen (editor).cost);

  gtk_editable_set_text (self->cost, cost);
  gw_listen (self, "accepted", set_cost, editor);
  gtk_widget_grab_focus (GTK_WIDGET (self->cost));
  gtk_window_present (GTK_WINDOW (self));
}
