#include "ui/rules/rules-panel.h"

#include <glib/gi18n.h>

#include "ui/rules/rule-row.h"
#include "ui/workspace/settings.h"

struct _GwRulesPanel
{
  GwView parent_instance;

  GtkLabel *heading;
  GtkWidget *reset;
  GtkBox *groups;
  GtkCheckButton *keep;
  GPtrArray *rows; /* from the top. The algorithm has none */
  GwRules rules;
  double resolution; /* of the map */
};

G_DEFINE_FINAL_TYPE (GwRulesPanel, gw_rules_panel, GW_TYPE_VIEW)

static gboolean
are_kept (GwRulesPanel *self)
{
  GwRules kept = gw_settings_get_rules ();

  return kept.chosen != 0 && gw_rules_equal (&kept, &self->rules);
}

static void
show_whether_kept (GwRulesPanel *self)
{
  gtk_check_button_set_active (self->keep, are_kept (self));
}

static guint
get_lane (GwRulesPanel *self)
{
  return gw_workspace_get_rules_lane (gw_view_get_workspace (self)) > 0;
}

static void
show_rows (GwRulesPanel *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    gw_rule_row_set_rules (self->rows->pdata[i], &self->rules, self->resolution);
}

static void
show_rules (GwRulesPanel *self)
{
  const GwMap *map = gw_document_get_map (gw_view_get_document (self));
  const GwRules *rules = get_lane (self) == 0 ? &map->rules : &map->second_rules;
  const char *side = get_lane (self) == 0 ? _ ("Left Search’s Rules") : _ ("Right Search’s Rules");

  gtk_label_set_text (self->heading, map->comparing ? side : _ ("Rules"));
  gtk_widget_set_sensitive (self->reset, (rules->chosen & ~GW_RULE_BIT (GW_RULE_ALGORITHM)) != 0);
  if (gw_rules_equal (&self->rules, rules) && self->resolution == map->scale.resolution)
    return;
  self->rules = *rules;
  self->resolution = map->scale.resolution;
  show_rows (self);
  show_whether_kept (self);
}

/* The rows are shown again even if nothing changes, since a click on a pressed button releases it.
 */
static void
choose_rules (GwRulesPanel *self, const GwRules *rules)
{
  (get_lane (self) == 0 ? gw_document_set_rules
                        : gw_document_set_comparison) (gw_view_get_document (self), rules);
  show_rows (self);
}

static void
on_keep_toggled (GwRulesPanel *self)
{
  gboolean keeps = gtk_check_button_get_active (self->keep);
  GwRules rules = keeps ? self->rules : gw_rules_default ();

  if (keeps == are_kept (self))
    return;
  /* Naming the algorithm tells rules that were kept from none. */
  if (keeps)
  {
    gw_rules_set (&rules, GW_RULE_ALGORITHM, rules.algorithm->id, NULL);
    choose_rules (self, &rules);
  }
  gw_settings_set_rules (&rules);
  show_whether_kept (self);
}

static void
on_reset_clicked (GwRulesPanel *self)
{
  GwRules rules = gw_rules_default ();

  /* The button is about to be disabled. */
  gw_rule_row_grab_focus (self->rows->pdata[0]);
  gw_rules_set (&rules, GW_RULE_ALGORITHM, self->rules.algorithm->id, NULL);
  choose_rules (self, &rules);
}

void
gw_rules_panel_focus_first_rule (GwRulesPanel *self)
{
  show_whether_kept (self);
  gw_rule_row_grab_focus (self->rows->pdata[0]);
}

static void
gw_rules_panel_workspace_set (GwView *view, GwWorkspace *workspace)
{
  gw_listen (gw_view_get_document (view), "changed", show_rules, view);
  gw_listen (workspace, "notify::rules-lane", show_rules, view);
  show_rules (GW_RULES_PANEL (view));
}

static void
gw_rules_panel_finalize (GObject *object)
{
  g_ptr_array_unref (GW_RULES_PANEL (object)->rows);

  G_OBJECT_CLASS (gw_rules_panel_parent_class)->finalize (object);
}

static void
gw_rules_panel_class_init (GwRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_rules_panel_finalize;
  GW_VIEW_CLASS (klass)->workspace_set = gw_rules_panel_workspace_set;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/rules/rules-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, reset);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, groups);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, keep);
  gtk_widget_class_bind_template_callback (widget_class, on_keep_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
}

static void
add_group (GwRulesPanel *self, GwRuleTopic topic)
{
  static const char *const titles[GW_N_TOPICS] = {
    [GW_TOPIC_QUESTION] = N_ ("What to Find"),
    [GW_TOPIC_MOVES] = N_ ("Moving"),
    [GW_TOPIC_SEARCH] = N_ ("Searching"),
    [GW_TOPIC_CONVENTIONS] = N_ ("Conventions"),
  };
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *last = gtk_widget_get_prev_sibling (GTK_WIDGET (self->keep));

  gtk_widget_add_css_class (card, "card");
  gtk_box_insert_child_after (self->groups, card, last);
  if (titles[topic] != NULL)
    gtk_box_insert_child_after (self->groups,
                                g_object_new (GTK_TYPE_LABEL, "label", _ (titles[topic]), "xalign",
                                              0.0, "margin-top", 9, "css-classes",
                                              (const char *[]){ "heading", NULL }, NULL),
                                last);
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (rule != GW_RULE_ALGORITHM && gw_rule_get_info (rule)->topic == topic)
    {
      GwRuleRow *row = gw_rule_row_new (rule);

      gw_listen (row, "changed", choose_rules, self);
      gtk_box_append (GTK_BOX (card), GTK_WIDGET (row));
      g_ptr_array_add (self->rows, row);
    }
}

static void
gw_rules_panel_init (GwRulesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_ptr_array_new ();
  for (GwRuleTopic topic = 0; topic < GW_N_TOPICS; topic++)
    add_group (self, topic);
}
