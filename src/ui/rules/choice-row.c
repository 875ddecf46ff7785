#include "ui/rules/choice-row.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/accessible.h"

struct _GwChoiceRow
{
  GtkBox parent_instance;

  const GwRuleChoice *choices;
  GtkWidget *pressed; /* or NULL */
};

G_DEFINE_FINAL_TYPE (GwChoiceRow, gw_choice_row, GTK_TYPE_BOX)

static guint changed_signal;

const GwRuleChoice *
gw_choice_row_press (GwChoiceRow *self, const char *key)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self));
  const GwRuleChoice *found = NULL;

  self->pressed = NULL;
  for (const GwRuleChoice *choice = self->choices; choice->key != NULL; choice++)
  {
    if (g_str_equal (choice->key, key))
    {
      found = choice;
      self->pressed = button;
    }
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), button == self->pressed);
    button = gtk_widget_get_next_sibling (button);
  }
  return found;
}

static void
on_clicked (GwChoiceRow *self, GObject *button)
{
  g_signal_emit (self, changed_signal, 0, g_object_get_data (button, "key"));
}

static gboolean
gw_choice_row_grab_focus (GtkWidget *widget)
{
  GtkWidget *pressed = GW_CHOICE_ROW (widget)->pressed;

  return gtk_widget_grab_focus (pressed != NULL ? pressed : gtk_widget_get_first_child (widget));
}

static void
gw_choice_row_class_init (GwChoiceRowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = gw_choice_row_grab_focus;
  changed_signal = gw_signal_new_with (klass, "changed", G_TYPE_STRING);
}

static void
gw_choice_row_init (GwChoiceRow *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
}

GtkWidget *
gw_choice_row_new (const GwRuleChoice *choices)
{
  GwChoiceRow *self =
      g_object_new (GW_TYPE_CHOICE_ROW, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  self->choices = choices;
  for (const GwRuleChoice *choice = choices; choice->key != NULL; choice++)
  {
    GtkWidget *button = gtk_toggle_button_new_with_label (_ (choice->label));

    gtk_widget_set_hexpand (button, TRUE);
    gtk_widget_set_tooltip_text (button, _ (choice->meaning));
    gw_set_accessible_name (button, _ (choice->label));
    g_object_set_data (G_OBJECT (button), "key", (gpointer) choice->key);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
    gtk_box_append (GTK_BOX (self), button);
  }
  return GTK_WIDGET (self);
}
