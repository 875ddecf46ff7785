#include "ui/rules/rules-bar.h"

#include <glib/gi18n.h>

#include "core/rules/rule-edits.h"
#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/rules/rules-popover.h"

struct _GwRulesBar
{
  GtkBox parent_instance;

  GtkDropDown *algorithm;
  GtkMenuButton *button;
  GwRulesPopover *popover; /* NULL until it is first opened */
  GwRules rules;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwRulesBar, gw_rules_bar, GTK_TYPE_BOX)

static guint changed_signal, notice_signal;

const GwRules *
gw_rules_bar_get_rules (GwRulesBar *self)
{
  return &self->rules;
}

static void
update_popover (GwRulesBar *self)
{
  if (self->popover != NULL)
    gw_rules_popover_set_rules (self->popover, &self->rules);
}

void
gw_rules_bar_set_rules (GwRulesBar *self, const GwRules *rules)
{
  /* This is called for every cell of a stroke. */
  if (gw_rules_equal (&self->rules, rules))
    return;

  self->rules = *rules;
  self->updating = TRUE;
  for (guint i = 0; i < gw_algorithm_count (); i++)
    if (gw_algorithm_get (i) == rules->algorithm)
      gtk_drop_down_set_selected (self->algorithm, i);
  update_popover (self);
  self->updating = FALSE;
}

static void
on_algorithm_selected (GwRulesBar *self)
{
  g_autofree char *notice = NULL;

  if (self->updating)
    return;
  notice = gw_rules_switch_algorithm (
      &self->rules, gw_algorithm_get (gtk_drop_down_get_selected (self->algorithm)));
  update_popover (self);
  g_signal_emit (self, changed_signal, 0);
  if (notice != NULL)
    g_signal_emit (self, notice_signal, 0, notice);
}

static void
on_rule_chosen (GwRulesBar *self)
{
  self->rules = *gw_rules_popover_get_rules (self->popover);
  g_signal_emit (self, changed_signal, 0);
}

static void
build_popover (GtkMenuButton *button, gpointer data)
{
  GwRulesBar *self = data;

  if (self->popover != NULL)
    return;
  self->popover = g_object_new (GW_TYPE_RULES_POPOVER, "halign", GTK_ALIGN_END, NULL);
  update_popover (self);
  gw_listen (self->popover, "changed", on_rule_chosen, self);
  gtk_menu_button_set_popover (button, GTK_WIDGET (self->popover));
}

static void
set_up_algorithm_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *summary = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  gtk_widget_set_css_classes (summary, (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (row), summary);
  gtk_list_item_set_child (item, row);
}

/* A row is bound again as the pointer enters it, so its widgets must stay. */
static void
bind_algorithm_row (GtkListItemFactory *factory, GtkListItem *item)
{
  const GwAlgorithm *algorithm = gw_algorithm_get (gtk_list_item_get_position (item));
  GtkWidget *row = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (row)), _ (algorithm->name));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), _ (algorithm->summary));
}

static void
gw_rules_bar_class_init (GwRulesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = gw_signal_new (klass, "changed");
  notice_signal = gw_signal_new_with (klass, "notice", G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/rules/rules-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwRulesBar, algorithm);
  gtk_widget_class_bind_template_child (widget_class, GwRulesBar, button);
  gtk_widget_class_bind_template_callback (widget_class, on_algorithm_selected);
}

static void
gw_rules_bar_init (GwRulesBar *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) rows = gtk_signal_list_item_factory_new ();
  GwRules rules = gw_rules_default ();

  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < gw_algorithm_count (); i++)
    gtk_string_list_append (names, _ (gw_algorithm_get (i)->name));
  g_signal_connect (rows, "setup", G_CALLBACK (set_up_algorithm_row), NULL);
  g_signal_connect (rows, "bind", G_CALLBACK (bind_algorithm_row), NULL);
  gtk_drop_down_set_list_factory (self->algorithm, rows);
  gtk_drop_down_set_model (self->algorithm, G_LIST_MODEL (names));
  gw_set_accessible_name (self->algorithm, _ ("Algorithm"));
  gw_set_accessible_name (self->button, _ ("Rules"));
  gw_rules_bar_set_rules (self, &rules);
  gtk_menu_button_set_create_popup_func (self->button, build_popover, self, NULL);
}
