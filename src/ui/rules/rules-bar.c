#include "ui/rules/rules-bar.h"

#include <glib/gi18n.h>

#include "core/rules/rule-edits.h"
#include "ui/compat/accessible.h"

struct _GwRulesBar
{
  GwView parent_instance;

  GtkDropDown *algorithm;
  GtkToggleButton *button;
  guint lane;
  GwRules rules; /* the ones on show */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwRulesBar, gw_rules_bar, GW_TYPE_VIEW)

static void
show_rules (GwRulesBar *self)
{
  const GwMap *map = gw_document_get_map (gw_view_get_document (self));
  const GwRules *rules = self->lane == 0 ? &map->rules : &map->second_rules;

  if (gw_rules_equal (&self->rules, rules))
    return;

  self->rules = *rules;
  self->updating = TRUE;
  for (guint i = 0; i < gw_n_algorithms; i++)
    if (gw_algorithms[i] == self->rules.algorithm)
      gtk_drop_down_set_selected (self->algorithm, i);
  self->updating = FALSE;
}

static void
on_algorithm_selected (GwRulesBar *self)
{
  GwRules rules = self->rules;

  if (self->updating)
    return;

  g_autofree char *notice = gw_rules_switch_algorithm (
      &rules, gw_algorithms[gtk_drop_down_get_selected (self->algorithm)]);

  (self->lane == 0 ? gw_document_set_rules
                   : gw_document_set_comparison) (gw_view_get_document (self), &rules);
  if (notice != NULL)
    gw_workspace_show_notice (gw_view_get_workspace (self), notice);
}

static gboolean
is_open (GwRulesBar *self)
{
  return gw_workspace_get_rules_lane (gw_view_get_workspace (self)) == (int) self->lane;
}

static void
show_whether_open (GwRulesBar *self)
{
  gtk_toggle_button_set_active (self->button, is_open (self));
}

static void
open_or_close (GwRulesBar *self)
{
  if (gtk_toggle_button_get_active (self->button) != is_open (self))
    g_object_set (gw_view_get_workspace (self), "rules-lane",
                  is_open (self) ? -1 : (int) self->lane, NULL);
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
  const GwAlgorithm *algorithm = gw_algorithms[gtk_list_item_get_position (item)];
  GtkWidget *row = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (row)), _ (algorithm->name));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), _ (algorithm->summary));
}

static void
gw_rules_bar_workspace_set (GwView *view, GwWorkspace *workspace)
{
  gw_listen (gw_view_get_document (view), "changed", show_rules, view);
  show_rules (GW_RULES_BAR (view));
  gw_listen (workspace, "notify::rules-lane", show_whether_open, view);
}

static void
gw_rules_bar_class_init (GwRulesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GW_VIEW_CLASS (klass)->workspace_set = gw_rules_bar_workspace_set;
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/rules/rules-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwRulesBar, algorithm);
  gtk_widget_class_bind_template_child (widget_class, GwRulesBar, button);
  gtk_widget_class_bind_template_callback (widget_class, on_algorithm_selected);
  gtk_widget_class_bind_template_callback (widget_class, open_or_close);
}

static void
gw_rules_bar_init (GwRulesBar *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) rows = gtk_signal_list_item_factory_new ();

  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < gw_n_algorithms; i++)
    gtk_string_list_append (names, _ (gw_algorithms[i]->name));
  g_signal_connect (rows, "setup", G_CALLBACK (set_up_algorithm_row), NULL);
  g_signal_connect (rows, "bind", G_CALLBACK (bind_algorithm_row), NULL);
  gtk_drop_down_set_list_factory (self->algorithm, rows);
  gtk_drop_down_set_model (self->algorithm, G_LIST_MODEL (names));
  gw_set_accessible_name (self->algorithm, _ ("Algorithm"));
  gw_set_accessible_name (self->button, _ ("Rules"));
}

GtkWidget *
gw_rules_bar_new (GwWorkspace *workspace, guint lane)
{
  GwRulesBar *self = g_object_new (GW_TYPE_RULES_BAR, "workspace", workspace, NULL);

  self->lane = lane;
  show_rules (self);
  show_whether_open (self);
  return GTK_WIDGET (self);
}
