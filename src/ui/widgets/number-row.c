#include "ui/widgets/number-row.h"

#include "model/support/signals.h"
#include "ui/compat/accessible.h"

#define WIDTH_CHARS 5

struct _GwNumberRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *spin;
};

G_DEFINE_FINAL_TYPE (GwNumberRow, gw_number_row, ADW_TYPE_ACTION_ROW)

static guint changed_signal;

void
gw_number_row_set_range (GwNumberRow *self, guint least, guint most)
{
  gtk_spin_button_set_range (self->spin, least, most);
}

void
gw_number_row_set_value (GwNumberRow *self, guint value)
{
  gtk_spin_button_set_value (self->spin, value);
}

guint
gw_number_row_get_value (GwNumberRow *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spin));
  double least, most;

  /* The spin button's own value changes only once the focus has left it. */
  double value =
      *text != '\0' ? g_ascii_strtod (text, NULL) : gtk_spin_button_get_value (self->spin);

  gtk_spin_button_get_range (self->spin, &least, &most);
  return (guint) CLAMP (value, least, most);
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
  g_object_set (spin, "valign", GTK_ALIGN_CENTER, "width-chars", WIDTH_CHARS, "max-width-chars",
                WIDTH_CHARS, NULL);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activates-default", TRUE, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), spin);
  g_object_set (self, "use-underline", TRUE, "focusable", FALSE, "activatable-widget", spin, NULL);
  gw_listen (spin, "changed", emit_changed, self);
  g_signal_connect (self, "notify::title", G_CALLBACK (name_spin_button), NULL);
}
