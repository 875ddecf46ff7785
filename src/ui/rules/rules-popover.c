#include "ui/rules/rules-popover.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/rules/order-editor.h"

#define MAX_CHOICES 4

/* The choices are toggles: a drop-down inside a popover leaves the popover unable to close. */
typedef struct
{
  GwRulesPopover *popover;
  GwRule rule;
  GtkWidget *title, *control, *note, *automatic;
  GtkWidget *choices[MAX_CHOICES];
} Row;

struct _GwRulesPopover
{
  GtkPopover parent_instance;

  Row rows[GW_N_RULES];
  GwRules rules;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwRulesPopover, gw_rules_popover, GTK_TYPE_POPOVER)

static guint changed_signal;

/* In the order of gw_rule_get_choices(). */
static const struct
{
  const char *name, *meaning;
} choices[GW_N_RULES][MAX_CHOICES] = {
  [GW_RULE_DIAGONALS] = {
    { N_ ("Never"), N_ ("Moves go only up, down, left and right.") },
    { N_ ("Both Open"), N_ ("A diagonal needs both cells beside it to be open.") },
    { N_ ("One Open"), N_ ("A diagonal may cut the corner of a wall.") },
    { N_ ("Always"), N_ ("A diagonal may even pass between two walls.") },
  },
  [GW_RULE_TIES] = {
    { N_ ("Nearest End"), N_ ("Of equal cells, the lowest h goes first, then the oldest.") },
    { N_ ("Oldest"), N_ ("Of equal cells, the first to arrive goes first.") },
    { N_ ("Newest"), N_ ("Of equal cells, the last to arrive goes first.") },
  },
  [GW_RULE_HEURISTIC] = {
    { N_ ("Manhattan"), N_ ("h is the distance across plus the distance down.") },
    { N_ ("Octile"), N_ ("h is the distance by straight and diagonal moves.") },
    { N_ ("Euclidean"), N_ ("h is the distance in a straight line.") },
    { N_ ("Chebyshev"), N_ ("h is the greater of the distances across and down.") },
  },
};

static int
get_choice (const GwRules *rules, GwRule rule)
{
  if (rule == GW_RULE_DIAGONALS)
    return (int) rules->diagonals;
  return rule == GW_RULE_TIES ? (int) rules->ties : (int) rules->heuristic;
}

/* Whether @rule is the one to change, if the heuristic overestimates. */
static gboolean
is_to_blame (const GwRules *rules, GwRule rule)
{
  return rules->algorithm->promise == GW_PROMISE_LEAST_COST && gw_rules_overestimate (rules)
         && rule == (rules->weight > GW_WEIGHT_ONE ? GW_RULE_HEURISTIC_WEIGHT : GW_RULE_HEURISTIC);
}

static const char *
explain (const GwRules *rules, GwRule rule)
{
  if (is_to_blame (rules, rule))
    return _ ("This overestimates, so the path may not be the cheapest.");
  if (rule == GW_RULE_BIDIRECTIONAL)
    return _ ("Searches from the start and from the end take turns.");
  if (rule == GW_RULE_ORDER)
    return _ ("Drag an arrow, or move it with Ctrl+Left and Ctrl+Right.");
  if (rule == GW_RULE_HEURISTIC_WEIGHT)
    return _ ("Cells go in order of g + weight × h.");
  return _ (choices[rule][get_choice (rules, rule)].meaning);
}

static void
refresh_control (Row *row, const GwRules *rules)
{
  if (row->rule == GW_RULE_BIDIRECTIONAL)
    gtk_switch_set_active (GTK_SWITCH (row->control), rules->bidirectional);
  else if (row->rule == GW_RULE_ORDER)
    gw_order_editor_set_rules (GW_ORDER_EDITOR (row->control), rules);
  else if (row->rule == GW_RULE_HEURISTIC_WEIGHT)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (row->control),
                               (double) rules->weight / GW_WEIGHT_ONE);

  for (int i = 0; i < MAX_CHOICES && row->choices[i] != NULL; i++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (row->choices[i]),
                                  i == get_choice (rules, row->rule));
}

static void
refresh_row (Row *row, const GwRules *rules)
{
  const char *unused = gw_rules_explain_unused (rules, row->rule);
  gboolean warns = unused == NULL && is_to_blame (rules, row->rule);

  refresh_control (row, rules);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (row->automatic),
                               !gw_rules_is_chosen (rules, row->rule));
  gtk_widget_set_sensitive (row->title, unused == NULL);
  gtk_widget_set_visible (row->control, unused == NULL);
  gtk_widget_set_visible (row->automatic, unused == NULL);
  gtk_widget_set_size_request (row->title, -1, unused == NULL ? 34 : -1);
  gtk_label_set_text (GTK_LABEL (row->note), unused != NULL ? unused : explain (rules, row->rule));
  gtk_widget_set_css_classes (row->note,
                              (const char *[]){ "caption", warns ? "warning" : "dim-label", NULL });
}

const GwRules *
gw_rules_popover_get_rules (GwRulesPopover *self)
{
  return &self->rules;
}

void
gw_rules_popover_set_rules (GwRulesPopover *self, const GwRules *rules)
{
  self->rules = *rules;
  self->updating = TRUE;
  for (GwRule rule = GW_RULE_ALGORITHM + 1; rule < GW_N_RULES; rule++)
    refresh_row (&self->rows[rule], &self->rules);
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
  g_signal_emit (row->popover, changed_signal, 0);
}

static void
choose_as_in (Row *row, const GwRules *rules)
{
  g_autofree char *value = gw_rules_get (rules, row->rule);

  choose (row, value);
}

static void
on_automatic_toggled (Row *row)
{
  if (gtk_check_button_get_active (GTK_CHECK_BUTTON (row->automatic)))
    choose (row, NULL);
  else
    choose_as_in (row, &row->popover->rules);
}

static void
on_choice_clicked (Row *row, GtkWidget *button)
{
  for (int i = 0; i < MAX_CHOICES; i++)
    if (row->choices[i] == button)
      choose (row, gw_rule_get_choices (row->rule)[i]);
}

static void
on_switched (Row *row)
{
  choose (row, gw_rule_get_choices (row->rule)[gtk_switch_get_active (GTK_SWITCH (row->control))]);
}

static void
on_reordered (Row *row)
{
  choose_as_in (row, gw_order_editor_get_rules (GW_ORDER_EDITOR (row->control)));
}

static void
on_weight_changed (Row *row)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  choose (row, g_ascii_formatd (number, sizeof number, "%.2f",
                                gtk_spin_button_get_value (GTK_SPIN_BUTTON (row->control))));
}

static GtkWidget *
new_choices (Row *row)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (box, "linked");
  for (int i = 0; i < MAX_CHOICES && choices[row->rule][i].name != NULL; i++)
  {
    row->choices[i] = gtk_toggle_button_new_with_label (_ (choices[row->rule][i].name));
    gtk_widget_set_tooltip_text (row->choices[i], _ (choices[row->rule][i].meaning));
    gw_set_accessible_name (row->choices[i], _ (choices[row->rule][i].name));
    g_signal_connect_swapped (row->choices[i], "clicked", G_CALLBACK (on_choice_clicked), row);
    gtk_box_append (GTK_BOX (box), row->choices[i]);
  }
  return box;
}

static GtkWidget *
new_control (Row *row)
{
  GtkWidget *control;

  switch (row->rule)
  {
  case GW_RULE_BIDIRECTIONAL:
    control = g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "margin-top", 4,
                            "margin-bottom", 4, NULL);
    g_signal_connect_swapped (control, "notify::active", G_CALLBACK (on_switched), row);
    return control;
  case GW_RULE_ORDER:
    control =
        g_object_new (GW_TYPE_ORDER_EDITOR, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    g_signal_connect_swapped (control, "changed", G_CALLBACK (on_reordered), row);
    return control;
  case GW_RULE_HEURISTIC_WEIGHT:
    control = gtk_spin_button_new_with_range (0, (double) GW_WEIGHT_MAX / GW_WEIGHT_ONE, 0.1);
    g_object_set (control, "digits", 2, "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped (control, "value-changed", G_CALLBACK (on_weight_changed), row);
    return control;
  default:
    return new_choices (row);
  }
}

static void
add_row (GwRulesPopover *self, GtkGrid *grid, int line, GwRule rule, const char *title)
{
  Row *row = &self->rows[rule];
  GtkWidget *middle = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 3, "valign", GTK_ALIGN_CENTER, NULL);
  /* Translators: the name of a rule's check box, as in “Diagonals: automatic”. */
  g_autofree char *automatic_name = g_strdup_printf (_ ("%s: automatic"), title);

  *row = (Row){ .popover = self, .rule = rule };
  row->title =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "valign", GTK_ALIGN_START, NULL);
  row->control = new_control (row);
  row->note =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL);
  row->automatic =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Auto"), "valign", GTK_ALIGN_START,
                    "height-request", 34, "tooltip-text", _ ("Follow the other rules"), NULL);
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
  Row *diagonals = &self->rows[GW_RULE_DIAGONALS];

  if (gtk_widget_get_visible (diagonals->control))
    gtk_widget_grab_focus (diagonals->choices[self->rules.diagonals]);
  else
    gtk_widget_child_focus (self->rows[GW_RULE_ORDER].control, GTK_DIR_TAB_FORWARD);
}

static void
gw_rules_popover_class_init (GwRulesPopoverClass *klass)
{
  changed_signal = gw_signal_new (klass, "changed");
}

static void
gw_rules_popover_init (GwRulesPopover *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 12, "column-spacing", 12, NULL);
  int line = 0;

  add_row (self, grid, line++, GW_RULE_DIAGONALS, _ ("Diagonals"));
  add_row (self, grid, line++, GW_RULE_ORDER, _ ("Neighbour Order"));
  add_row (self, grid, line++, GW_RULE_BIDIRECTIONAL, _ ("From Both Ends"));
  add_row (self, grid, line++, GW_RULE_TIES, _ ("Ties"));
  add_row (self, grid, line++, GW_RULE_HEURISTIC, _ ("Heuristic"));
  add_row (self, grid, line, GW_RULE_HEURISTIC_WEIGHT, _ ("Weight"));

  g_signal_connect_after (self, "show", G_CALLBACK (focus_first_rule), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "rules");
  gtk_popover_set_child (GTK_POPOVER (self),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL));
}
