#include "ui/rules/rules-popover.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/rules/rule-row.h"
#include "ui/workspace/settings.h"

struct _GwRulesPopover
{
  GtkPopover parent_instance;

  GtkGrid *search_grid, *course_grid;
  GtkCheckButton *keep;
  GPtrArray *rows; /* by topic. The algorithm has none */
  GwRules rules;
};

G_DEFINE_FINAL_TYPE (GwRulesPopover, gw_rules_popover, GTK_TYPE_POPOVER)

static guint changed_signal;

static gboolean
are_kept (GwRulesPopover *self)
{
  GwRules kept = gw_settings_get_rules ();

  return kept.chosen != 0 && gw_rules_equal (&kept, &self->rules);
}

static void
show_whether_kept (GwRulesPopover *self)
{
  gtk_check_button_set_active (self->keep, are_kept (self));
}

void
gw_rules_popover_set_rules (GwRulesPopover *self, const GwRules *rules)
{
  self->rules = *rules;
  g_ptr_array_foreach (self->rows, (GFunc) gw_rule_row_set_rules, &self->rules);
  show_whether_kept (self);
}

static void
choose_rules (GwRulesPopover *self, const GwRules *rules)
{
  gw_rules_popover_set_rules (self, rules);
  g_signal_emit (self, changed_signal, 0, rules);
}

static void
on_keep_toggled (GwRulesPopover *self)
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
on_reset_clicked (GwRulesPopover *self)
{
  GwRules rules = gw_rules_default ();

  gw_rules_set (&rules, GW_RULE_ALGORITHM, self->rules.algorithm->id, NULL);
  choose_rules (self, &rules);
}

/* GTK would carry on from wherever the focus was when the popover last closed. */
static void
on_shown (GwRulesPopover *self)
{
  show_whether_kept (self);
  for (guint i = 0; i < self->rows->len; i++)
    if (gw_rule_row_grab_focus (self->rows->pdata[i]))
      return;
}

static void
gw_rules_popover_finalize (GObject *object)
{
  g_ptr_array_unref (GW_RULES_POPOVER (object)->rows);

  G_OBJECT_CLASS (gw_rules_popover_parent_class)->finalize (object);
}

static void
gw_rules_popover_class_init (GwRulesPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_rules_popover_finalize;
  changed_signal = gw_signal_new_with (klass, "changed", G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/rules/rules-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, GwRulesPopover, search_grid);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPopover, course_grid);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPopover, keep);
  gtk_widget_class_bind_template_callback (widget_class, on_keep_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
}

static int
count_lines (GtkGrid *grid)
{
  int count = 0;

  while (gtk_grid_get_child_at (grid, 0, count) != NULL)
    count++;
  return count;
}

static void
gw_rules_popover_init (GwRulesPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_ptr_array_new_with_free_func (g_object_unref);
  for (GwRuleTopic topic = 0; topic < GW_N_TOPICS; topic++)
    for (GwRule rule = 0; rule < GW_N_RULES; rule++)
      if (rule != GW_RULE_ALGORITHM && gw_rule_get_info (rule)->topic == topic)
      {
        GtkGrid *grid = topic == GW_TOPIC_COURSE ? self->course_grid : self->search_grid;
        GwRuleRow *row = gw_rule_row_new (rule, grid, count_lines (grid));

        gw_listen (row, "changed", choose_rules, self);
        g_ptr_array_add (self->rows, row);
      }
}
