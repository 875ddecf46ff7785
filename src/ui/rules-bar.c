#include "ui/rules-bar.h"

#include <glib/gi18n.h>

#include "model/signals.h"
#include "ui/accessible.h"

struct _GwRulesBar
{
  GtkBox parent_instance;

  GtkDropDown *algorithm;
  GtkDropDown *diagonals;
  GwRules rules;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwRulesBar, gw_rules_bar, GTK_TYPE_BOX)

static guint changed_signal;

const GwRules *
gw_rules_bar_get_rules (GwRulesBar *self)
{
  return &self->rules;
}

void
gw_rules_bar_set_rules (GwRulesBar *self, const GwRules *rules)
{
  self->rules = *rules;
  self->updating = TRUE;
  for (guint i = 0; i < gw_algorithm_count (); i++)
    if (gw_algorithm_get (i) == rules->algorithm)
      gtk_drop_down_set_selected (self->algorithm, i);
  gtk_drop_down_set_selected (self->diagonals, rules->diagonals);
  self->updating = FALSE;
}

static void
choose (GwRulesBar *self, GwRule rule, GtkDropDown *choices)
{
  if (self->updating)
    return;
  gw_rules_set (&self->rules, rule,
                gw_rule_get_choices (rule)[gtk_drop_down_get_selected (choices)], NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_algorithm_selected (GwRulesBar *self)
{
  choose (self, GW_RULE_ALGORITHM, self->algorithm);
}

static void
on_diagonals_selected (GwRulesBar *self)
{
  choose (self, GW_RULE_DIAGONALS, self->diagonals);
}

static void
gw_rules_bar_class_init (GwRulesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = gw_signal_new (klass, "changed");
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/rules-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwRulesBar, algorithm);
  gtk_widget_class_bind_template_child (widget_class, GwRulesBar, diagonals);
  gtk_widget_class_bind_template_callback (widget_class, on_algorithm_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_diagonals_selected);
}

static void
gw_rules_bar_init (GwRulesBar *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < gw_algorithm_count (); i++)
    gtk_string_list_append (names, _ (gw_algorithm_get (i)->name));
  gtk_drop_down_set_model (self->algorithm, G_LIST_MODEL (names));
  gw_set_accessible_name (self->algorithm, _ ("Algorithm"));
  gw_set_accessible_name (self->diagonals, _ ("Diagonals"));
}
