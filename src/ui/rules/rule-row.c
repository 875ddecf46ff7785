#include "ui/rules/rule-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/grid/scale.h"
#include "core/rules/rule-values.h"
#include "core/trace/precedence.h"
#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/rules/choice-row.h"
#include "ui/rules/order-editor.h"

/* The slider's range, in cells. A robot is many of its map's cells wide. */
#define LONGEST_SLIDE 6
#define LONGEST_ROBOT_SLIDE 20
#define SLIDE_STEP 0.5

struct _GwRuleRow
{
  GtkBox parent_instance;

  GwRule rule;
  const GwRuleInfo *info;
  GtkWidget *title, *control, *note, *reset;
  GtkWidget *parts[2]; /* of a control that has two */
  GwRules rules;
  GwScale scale;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwRuleRow, gw_rule_row, GTK_TYPE_BOX)

static guint changed_signal;

static void
show_note (GwRuleRow *self, const char *text, const char *style)
{
  gtk_label_set_text (GTK_LABEL (self->note), text);
  gtk_widget_set_css_classes (self->note, (const char *[]){ "caption", style, NULL });
}

/* Dijkstra's search has no h, and the cells that tie in it have the same g. */
static gboolean
has_idle_tie_value (GwRuleRow *self)
{
  return self->rule == GW_RULE_TIES && gw_rules_get_main_reason (&self->rules) == GW_REASON_LOWER_G;
}

static void
show_length (GwRuleRow *self)
{
  GwRadius radius = self->rules.radius;
  double resolution = self->scale.resolution;

  gtk_range_set_range (GTK_RANGE (self->parts[0]), 0,
                       resolution > 0 ? LONGEST_ROBOT_SLIDE : LONGEST_SLIDE);
  gtk_range_set_value (GTK_RANGE (self->parts[0]),
                       radius.cells + (resolution > 0 ? radius.metres / resolution : 0));
}

/* Returns the choice that is pressed, if that alone says what the value is. */
static const GwRuleChoice *
show_value (GwRuleRow *self)
{
  g_autofree char *value = gw_rules_get (&self->rules, self->rule);

  switch (self->info->kind)
  {
  case GW_RULE_KIND_SWITCH:
    gtk_switch_set_active (GTK_SWITCH (self->control), g_str_equal (value, "true"));
    return NULL;
  case GW_RULE_KIND_NUMBER:
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control), g_ascii_strtod (value, NULL));
    return NULL;
  case GW_RULE_KIND_DIRECTIONS:
    gw_order_editor_set_rules (GW_ORDER_EDITOR (self->control), &self->rules);
    return NULL;
  case GW_RULE_KIND_TIES:
    gw_choice_row_press (GW_CHOICE_ROW (self->parts[0]), gw_tie_values[self->rules.ties.value].key);
    gw_choice_row_press (GW_CHOICE_ROW (self->parts[1]), gw_tie_places[self->rules.ties.place].key);
    gtk_widget_set_visible (self->parts[0], !has_idle_tie_value (self));
    return NULL;
  case GW_RULE_KIND_TEXT:
  case GW_RULE_KIND_LENGTH:
    gtk_editable_set_text (GTK_EDITABLE (self->parts[1]), value);
    gtk_widget_remove_css_class (self->parts[1], "error");
    if (self->info->kind == GW_RULE_KIND_LENGTH)
      show_length (self);
    else
      gw_choice_row_press (GW_CHOICE_ROW (self->parts[0]), value);
    return NULL;
  default:
    return gw_choice_row_press (GW_CHOICE_ROW (self->control), value);
  }
}

/* NULL if it sets nothing. */
static char *
list_what_course_sets (GwCourse course)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (gw_course_get_value (course, rule) != NULL)
    {
      g_autofree char *item = g_strdup_printf ("%s (%s)", _ (gw_rule_get_info (rule)->title),
                                               gw_course_get_value (course, rule));

      g_strv_builder_add (builder, item);
    }

  g_auto (GStrv) items = g_strv_builder_end (builder);
  g_autofree char *list = g_strjoinv (C_ ("between items in a list", ", "), items);

  /* Translators: a list of rules follows, each with its value. */
  return items[0] != NULL ? g_strdup_printf (_ ("Sets %s."), list) : NULL;
}

void
gw_rule_row_set_rules (GwRuleRow *self, const GwRules *rules, double resolution)
{
  const char *why_unused = gw_rules_explain_unused (rules, self->rule);
  const char *warning = self->info->warn != NULL ? self->info->warn (rules) : NULL;
  g_autofree char *course =
      self->rule == GW_RULE_COURSE ? list_what_course_sets (rules->course) : NULL;
  gboolean is_used = why_unused == NULL;
  const GwRuleChoice *choice;

  self->rules = *rules;
  self->scale.resolution = resolution;
  self->updating = TRUE;
  choice = show_value (self);
  self->updating = FALSE;

  gtk_widget_set_sensitive (self->title, is_used);
  gtk_widget_set_visible (self->control, is_used);
  gtk_widget_set_visible (self->reset, gw_rules_is_chosen (rules, self->rule));
  if (!is_used)
    show_note (self, why_unused, "dim-label");
  else if (warning != NULL)
    show_note (self, warning, "warning");
  else if (course != NULL)
    show_note (self, course, "dim-label");
  else if (has_idle_tie_value (self))
    show_note (self, _ ("Of cells with the same g, this one goes first."), "dim-label");
  else
    show_note (self, _ (choice != NULL ? choice->meaning : self->info->note), "dim-label");
}

static void
choose (GwRuleRow *self, const char *value)
{
  GwRules rules = self->rules;
  g_autoptr (GError) error = NULL;

  if (self->updating)
    return;
  if (gw_rules_set (&rules, self->rule, value, &error)
      && (self->rule != GW_RULE_RADIUS || rules.radius.metres == 0
          || gw_scale_check_lengths (&self->scale, &error)))
  {
    g_signal_emit (self, changed_signal, 0, &rules);
    return;
  }

  /* Only a typed value can be bad. */
  gtk_widget_add_css_class (self->parts[1], "error");
  show_note (self, error->message, "error");
  gw_announce (self->note, error->message);
}

static void
on_reset (GwRuleRow *self)
{
  /* The arrow is about to be hidden. */
  gw_rule_row_grab_focus (self);
  choose (self, NULL);
}

static void
on_switched (GwRuleRow *self)
{
  choose (self, gtk_switch_get_active (GTK_SWITCH (self->control)) ? "true" : "false");
}

static void
on_number_changed (GwRuleRow *self, GtkSpinButton *button)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  choose (self,
          g_ascii_formatd (number, sizeof number, "%.2f", gtk_spin_button_get_value (button)));
}

static void
on_tie_chosen (GwRuleRow *self, const char *key, GtkWidget *part)
{
  GwTies ties = self->rules.ties;
  g_autofree char *value = part == self->parts[0]
                               ? g_strjoin (",", key, gw_tie_places[ties.place].key, NULL)
                               : g_strjoin (",", gw_tie_values[ties.value].key, key, NULL);

  choose (self, value);
}

static void
on_typed (GwRuleRow *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->parts[1]));
  g_autofree char *value = gw_rules_get (&self->rules, self->rule);

  /* Passing through with Tab must leave an automatic rule automatic. */
  if (!g_str_equal (text, value))
    choose (self, *text != '\0' ? text : NULL);
}

static gboolean
on_slid (GwRuleRow *self, GtkScrollType scroll, double cells)
{
  double resolution = self->scale.resolution;

  cells = MIN (round (cells / SLIDE_STEP) * SLIDE_STEP,
               resolution > 0 ? LONGEST_ROBOT_SLIDE : LONGEST_SLIDE);

  g_autofree char *value =
      g_strconcat (gw_measure_for_setting (resolution > 0 ? cells * resolution : cells),
                   resolution > 0 ? "m" : "", NULL);

  choose (self, cells > 0 ? value : NULL);
  return GDK_EVENT_STOP;
}

static GtkWidget *
new_slider (GwRuleRow *self)
{
  GtkWidget *slider =
      gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, LONGEST_SLIDE, SLIDE_STEP);

  gtk_widget_set_hexpand (slider, TRUE);
  gw_set_accessible_name (slider, _ (self->info->title));
  gw_listen (slider, "change-value", on_slid, self);
  return slider;
}

static GtkWidget *
new_choices (GwRuleRow *self, const GwRuleChoice *choices, GCallback callback)
{
  GtkWidget *row = gw_choice_row_new (choices);

  gw_listen (row, "changed", callback, self);
  return row;
}

static GtkWidget *
new_entry (GwRuleRow *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 7, "max-width-chars", 7,
                                   "hexpand", self->info->kind == GW_RULE_KIND_TEXT, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gw_set_accessible_name (entry, _ (self->info->title));
  gw_listen (entry, "activate", on_typed, self);
  gw_listen (focus, "leave", on_typed, self);
  gtk_widget_add_controller (entry, focus);
  return entry;
}

static GtkWidget *
join_parts (GwRuleRow *self, GtkOrientation orientation, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", 6,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_box_append (GTK_BOX (box), self->parts[0] = first);
  gtk_box_append (GTK_BOX (box), self->parts[1] = second);
  return box;
}

static GtkWidget *
new_control (GwRuleRow *self)
{
  GtkWidget *control;

  switch (self->info->kind)
  {
  case GW_RULE_KIND_SWITCH:
    control = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    gw_listen (control, "notify::active", on_switched, self);
    return control;
  case GW_RULE_KIND_NUMBER:
    control = gtk_spin_button_new_with_range (0, self->info->maximum, 0.1);
    g_object_set (control, "digits", 2, NULL);
    gw_listen (control, "value-changed", on_number_changed, self);
    return control;
  case GW_RULE_KIND_DIRECTIONS:
    control =
        g_object_new (GW_TYPE_ORDER_EDITOR, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gw_listen (control, "changed", choose, self);
    return control;
  case GW_RULE_KIND_TIES:
    return join_parts (self, GTK_ORIENTATION_VERTICAL,
                       new_choices (self, gw_tie_values, G_CALLBACK (on_tie_chosen)),
                       new_choices (self, gw_tie_places, G_CALLBACK (on_tie_chosen)));
  case GW_RULE_KIND_TEXT:
    return join_parts (self, GTK_ORIENTATION_HORIZONTAL,
                       new_choices (self, self->info->choices, G_CALLBACK (choose)),
                       new_entry (self));
  case GW_RULE_KIND_LENGTH:
    return join_parts (self, GTK_ORIENTATION_HORIZONTAL, new_slider (self), new_entry (self));
  default:
    return new_choices (self, self->info->choices, G_CALLBACK (choose));
  }
}

void
gw_rule_row_grab_focus (GwRuleRow *self)
{
  if (gtk_widget_get_visible (self->control) && !gtk_widget_grab_focus (self->control))
    gtk_widget_child_focus (self->control, GTK_DIR_TAB_FORWARD);
}

static void
gw_rule_row_class_init (GwRuleRowClass *klass)
{
  changed_signal = gw_signal_new_with (klass, "changed", G_TYPE_POINTER);
}

static void
gw_rule_row_init (GwRuleRow *self)
{
}

GwRuleRow *
gw_rule_row_new (GwRule rule)
{
  GwRuleRow *self =
      g_object_new (GW_TYPE_RULE_ROW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                    "css-classes", (const char *[]){ "rule", NULL }, NULL);
  const GwRuleInfo *info = gw_rule_get_info (rule);
  gboolean is_narrow = info->kind == GW_RULE_KIND_SWITCH || info->kind == GW_RULE_KIND_NUMBER;
  GtkBox *top = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  /* Translators: the name of the button that makes a rule automatic, as in “Reset Diagonals”. */
  g_autofree char *reset_name = g_strdup_printf (_ ("Reset %s"), _ (info->title));

  self->rule = rule;
  self->info = info;
  self->title =
      g_object_new (GTK_TYPE_LABEL, "label", _ (info->title), "xalign", 0.0, "hexpand", TRUE, NULL);
  self->control = new_control (self);
  self->note = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                             PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
  self->reset = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "valign",
                              GTK_ALIGN_CENTER, "tooltip-text", reset_name, "css-classes",
                              (const char *[]){ "flat", "circular", "reset", NULL }, NULL);
  gw_set_accessible_name (self->control, _ (info->title));
  gw_set_accessible_name (self->reset, reset_name);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->control),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->note, NULL, -1);
  gw_listen (self->reset, "clicked", on_reset, self);

  gtk_box_append (top, self->title);
  gtk_box_append (top, self->reset);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (top));
  gtk_box_append (is_narrow ? top : GTK_BOX (self), self->control);
  gtk_box_append (GTK_BOX (self), self->note);
  return self;
}
