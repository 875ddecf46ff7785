#include "ui/widgets/number-row.h"

#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/widgets/typed-number.h"

#define WIDTH_CHARS 5

struct _GwNumberRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *spin;
};

G_DEFINE_FINAL_TYPE (GwNumberRow, gw_number_row, ADW_TYPE_ACTION_ROW)

static guint changed_signal;

void
gw_number_row_set_up (GwNumberRow *self, guint least, guint most, guint value)
{
  gw_typed_number_set_up (self->spin, least, most, WIDTH_CHARS);
  gw_number_row_set_value (self, value);
}

void
gw_number_row_set_value (GwNumberRow *self, guint value)
{
  gtk_spin_button_set_value (self->spin, value);
}

guint
gw_number_row_get_value (GwNumberRow *self)
{
  return gw_typed_number_get (self->spin);
}

static void
emit_changed (GwNumberRow *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
name_spin_button (GwNumberRow *self)
{
  g_autofree char *name = NULL;

  if (pango_parse_markup (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), -1, '_', NULL,
                          &name, NULL, NULL))
    gw_set_accessible_name (self->spin, name);
}

static gboolean
gw_number_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_NUMBER_ROW (widget)->spin));
}

static void
gw_number_row_class_init (GwNumberRowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = gw_number_row_grab_focus;

  changed_signal = gw_signal_new (klass, "changed");
}

static void
gw_number_row_init (GwNumberRow *self)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, 1, 1);

  self->spin = GTK_SPIN_BUTTON (spin);
  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), spin);
  g_object_set (self, "use-underline", TRUE, "focusable", FALSE, "activatable-widget", spin, NULL);
  gw_listen (spin, "changed", emit_changed, self);
  g_signal_connect (self, "notify::title", G_CALLBACK (name_spin_button), NULL);
}
