#include "ui/rules/rules-popover.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/rules/order-editor.h"

#define CONTROL_HEIGHT 34

typedef struct
{
  GwRulesPopover *popover;
  GwRule rule;
  const GwRuleInfo *info;
  GtkWidget *title, *control, *note, *automatic;
  GtkWidget *pressed_choice; /* NULL unless the control is a row of choices */
} Row;

struct _GwRulesPopover
{
  GtkPopover parent_instance;

  Row rows[GW_N_RULES - 1]; /* from the top; the algorithm has none */
  GwRules rules;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwRulesPopover, gw_rules_popover, GTK_TYPE_POPOVER)

static guint changed_signal;

/* Returns the meaning of the choice that is pressed, or the rule's note if @value is no choice. */
static const char *
press_choice (Row *row, const char *value)
{
  GtkWidget *button = gtk_widget_get_first_child (row->control);
  const char *meaning = row->info->note;

  for (const GwRuleChoice *choice = row->info->choices; choice->key != NULL; choice++)
  {
    gboolean is_pressed = g_str_equal (choice->key, value);

    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), is_pressed);
    if (is_pressed)
    {
      row->pressed_choice = button;
      meaning = choice->meaning;
    }
    button = gtk_widget_get_next_sibling (button);
  }
  return meaning;
}

static void
refresh_row (Row *row, const GwRules *rules)
{
  const GwRuleInfo *info = row->info;
  g_autofree char *value = gw_rules_get (rules, row->rule);
  const char *why_unused = gw_rules_explain_unused (rules, row->rule);
  gboolean is_used = why_unused == NULL;
  const char *warning = is_used && info->warn != NULL ? info->warn (rules) : NULL;
  const char *note = info->note;

  if (info->kind == GW_RULE_KIND_SWITCH)
    gtk_switch_set_active (GTK_SWITCH (row->control), g_str_equal (value, "true"));
  else if (info->kind == GW_RULE_KIND_NUMBER)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (row->control), g_ascii_strtod (value, NULL));
  else if (info->kind == GW_RULE_KIND_DIRECTIONS)
    gw_order_editor_set_rules (GW_ORDER_EDITOR (row->control), rules);
  else
    note = press_choice (row, value);
  note = warning != NULL ? warning : _ (note);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (row->automatic),
                               !gw_rules_is_chosen (rules, row->rule));
  gtk_widget_set_sensitive (row->title, is_used);
  gtk_widget_set_visible (row->control, is_used);
  gtk_widget_set_visible (row->automatic, is_used);
  gtk_widget_set_size_request (row->title, -1, is_used ? CONTROL_HEIGHT : -1);
  gtk_label_set_text (GTK_LABEL (row->note), is_used ? note : why_unused);
  gtk_widget_set_css_classes (
      row->note, (const char *[]){ "caption", warning != NULL ? "warning" : "dim-label", NULL });
}

void
gw_rules_popover_set_rules (GwRulesPopover *self, const GwRules *rules)
{
  self->rules = *rules;
  self->updating = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (self->rows); i++)
    refresh_row (&self->rows[i], &self->rules);
  self->updating = FALSE;
}

static void
choose (Row *row, const char *value)
{
  GwRules rules = row->popover->rules;

  if (row->popover->updating)
    return;
  gw_rules_set (&rules, row->rule, value, NULL);
  gw_rules_popover_set_rules (row->popover, &rules);
  g_signal_emit (row->popover, changed_signal, 0, &rules);
}

static void
on_automatic_toggled (Row *row, GtkCheckButton *automatic)
{
  g_autofree char *value = gw_rules_get (&row->popover->rules, row->rule);

  choose (row, gtk_check_button_get_active (automatic) ? NULL : value);
}

static void
on_choice_clicked (Row *row, GObject *button)
{
  choose (row, g_object_get_data (button, "value"));
}

static void
on_switched (Row *row)
{
  choose (row, gtk_switch_get_active (GTK_SWITCH (row->control)) ? "true" : "false");
}

static void
on_number_changed (Row *row, GtkSpinButton *button)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  choose (row, g_ascii_formatd (number, sizeof number, "%.2f", gtk_spin_button_get_value (button)));
}

/* These are toggles, because a drop-down inside a popover leaves the popover unable to close. */
static GtkWidget *
new_choices (Row *row)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (box, "linked");
  for (const GwRuleChoice *choice = row->info->choices; choice->key != NULL; choice++)
  {
    GtkWidget *button = gtk_toggle_button_new_with_label (_ (choice->label));

    gtk_widget_set_tooltip_text (button, _ (choice->meaning));
    gw_set_accessible_name (button, _ (choice->label));
    g_object_set_data (G_OBJECT (button), "value", (gpointer) choice->key);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_choice_clicked), row);
    gtk_box_append (GTK_BOX (box), button);
  }
  return box;
}

static GtkWidget *
new_control (Row *row)
{
  GtkWidget *control;

  switch (row->info->kind)
  {
  case GW_RULE_KIND_SWITCH:
    control = g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "margin-top", 4,
                            "margin-bottom", 4, NULL);
    g_signal_connect_swapped (control, "notify::active", G_CALLBACK (on_switched), row);
    return control;
  case GW_RULE_KIND_NUMBER:
    control = gtk_spin_button_new_with_range (0, row->info->maximum, 0.1);
    g_object_set (control, "digits", 2, "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped (control, "value-changed", G_CALLBACK (on_number_changed), row);
    return control;
  case GW_RULE_KIND_DIRECTIONS:
    control =
        g_object_new (GW_TYPE_ORDER_EDITOR, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    g_signal_connect_swapped (control, "changed", G_CALLBACK (choose), row);
    return control;
  default:
    return new_choices (row);
  }
}

static void
add_row (GwRulesPopover *self, GtkGrid *grid, int line, GwRule rule)
{
  Row *row = &self->rows[line];
  const char *title = _ (gw_rule_get_info (rule)->title);
  GtkWidget *middle = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 3, "valign", GTK_ALIGN_CENTER, NULL);
  /* Translators: the name of a rule's check box, as in “Diagonals: automatic”. */
  g_autofree char *automatic_name = g_strdup_printf (_ ("%s: automatic"), title);

  *row = (Row){ .popover = self, .rule = rule, .info = gw_rule_get_info (rule) };
  row->title =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "valign", GTK_ALIGN_START, NULL);
  row->control = new_control (row);
  row->note =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL);
  row->automatic = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Auto"), "valign",
                                 GTK_ALIGN_START, "height-request", CONTROL_HEIGHT, "tooltip-text",
                                 _ ("Follow the other rules"), NULL);
  gw_set_accessible_name (row->control, title);
  gw_set_accessible_name (row->automatic, automatic_name);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row->control),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, row->note, NULL, -1);
  g_signal_connect_swapped (row->automatic, "toggled", G_CALLBACK (on_automatic_toggled), row);

  gtk_box_append (GTK_BOX (middle), row->control);
  gtk_box_append (GTK_BOX (middle), row->note);
  gtk_grid_attach (grid, row->title, 0, line, 1, 1);
  gtk_grid_attach (grid, middle, 1, line, 1, 1);
  gtk_grid_attach (grid, row->automatic, 2, line, 1, 1);
}

/* GTK would carry on from wherever the focus was when the popover last closed. */
static void
focus_first_rule (GwRulesPopover *self)
{
  Row *row = self->rows;

  while (!gw_algorithm_follows (self->rules.algorithm, row->rule))
    row++;
  if (row->pressed_choice != NULL)
    gtk_widget_grab_focus (row->pressed_choice);
  else
    gtk_widget_child_focus (row->control, GTK_DIR_TAB_FORWARD);
}

static void
gw_rules_popover_class_init (GwRulesPopoverClass *klass)
{
  changed_signal = gw_signal_new_with (klass, "changed", G_TYPE_POINTER);
}

static void
gw_rules_popover_init (GwRulesPopover *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 12, "column-spacing", 12, NULL);
  int line = 0;

  for (GwRuleTopic topic = 0; topic < GW_N_TOPICS; topic++)
    for (GwRule rule = 0; rule < GW_N_RULES; rule++)
      if (rule != GW_RULE_ALGORITHM && gw_rule_get_info (rule)->topic == topic)
        add_row (self, grid, line++, rule);

  g_signal_connect_after (self, "show", G_CALLBACK (focus_first_rule), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "rules");
  gtk_popover_set_child (GTK_POPOVER (self),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL));
}
