#include "core/explain/rule-words.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/explain/narration.h"
#include "core/rules/rule-edits.h"
#include "core/rules/rule-values.h"
#include "core/trace/precedence.h"

#define SEPARATOR " · "

static const char *
get_comma (void)
{
  return C_ ("between items in a list", ", ");
}

static char *
list_directions (const GwRules *rules)
{
  GwDirection directions[GW_N_DIRECTIONS];
  guint count = gw_rules_list_directions (rules, directions);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? get_comma () : "",
                            gw_narrate_direction (directions[i]));
  return g_string_free (list, FALSE);
}

/* NULL if the value is none of the rule's choices. */
static const GwRuleChoice *
find_choice (const GwRules *rules, GwRule rule)
{
  g_autofree char *value = gw_rules_get (rules, rule);

  for (const GwRuleChoice *choice = gw_rule_get_info (rule)->choices;
       choice != NULL && choice->key != NULL; choice++)
    if (g_str_equal (choice->key, value))
      return choice;
  return NULL;
}

static GwReason
get_tie_value (const GwRules *rules)
{
  return rules->ties.value == GW_TIES_LOW_G ? GW_REASON_LOWER_G : GW_REASON_LOWER_H;
}

/* As the rule's control shows it. */
static char *
name_value (const GwRules *rules, GwRule rule)
{
  const GwRuleChoice *choice = find_choice (rules, rule);
  const char *place = _ (gw_tie_places[rules->ties.place].label);

  switch (gw_rule_get_info (rule)->kind)
  {
  case GW_RULE_KIND_SWITCH:
    return g_strdup (g_str_equal (choice->key, "true") ? C_ ("rule", "On") : C_ ("rule", "Off"));
  case GW_RULE_KIND_DIRECTIONS:
    return list_directions (rules);
  case GW_RULE_KIND_TIES:
    return gw_rules_break_ties_by (rules, get_tie_value (rules))
               ? g_strjoin (get_comma (), _ (gw_tie_values[rules->ties.value].label), place, NULL)
               : g_strdup (place);
  default:
    return choice != NULL ? g_strdup (_ (choice->label)) : gw_rules_get (rules, rule);
  }
}

/* A value that only follows from the algorithm or the course is left to those to explain. */
static gboolean
sets_apart (const GwRules *rules, const GwRules *other, GwRule rule)
{
  g_autofree char *own = gw_rules_get (rules, rule), *others = gw_rules_get (other, rule);

  return !g_str_equal (own, others) && gw_rules_explain_unused (rules, rule) == NULL
         && (gw_rules_is_chosen (rules, rule) || gw_rules_is_chosen (other, rule));
}

char *
gw_rules_name_search (const GwRules *rules, const GwRules *other)
{
  GString *name = g_string_new (_ (rules->algorithm->name));
  GwRules automatic = gw_rules_default ();

  gw_rules_set (&automatic, GW_RULE_ALGORITHM, rules->algorithm->id, NULL);
  if (rules->bidirectional)
    g_string_append_printf (name, SEPARATOR "%s",
                            _ (gw_rule_get_info (GW_RULE_BIDIRECTIONAL)->title));
  else if (other != NULL && other->bidirectional && other->algorithm == rules->algorithm)
    g_string_append_printf (name, SEPARATOR "%s", _ ("From the Start"));

  for (GwRule rule = GW_RULE_BIDIRECTIONAL + 1; rule < GW_N_RULES; rule++)
    if (sets_apart (rules, other != NULL ? other : &automatic, rule))
    {
      g_autofree char *value = name_value (rules, rule);

      g_string_append (name, SEPARATOR);
      /* Translators: a rule and its value, as in “Diagonals: Never”. */
      g_string_append_printf (name, C_ ("rule", "%s: %s"), _ (gw_rule_get_info (rule)->title),
                              value);
    }
  return g_string_free (name, FALSE);
}

char *
gw_rules_state_choice (const GwRules *rules)
{
  switch (gw_rules_get_main_reason (rules))
  {
  case GW_REASON_OLDER:
    return g_strdup (_ ("The cell that has waited longest goes next, as in a queue."));
  case GW_REASON_NEWER:
    return g_strdup (_ ("The newest cell goes next, as from the top of a stack."));
  case GW_REASON_LOWER_G:
    return g_strdup (rules->flood == GW_FLOOD_FROM_END
                         ? _ ("The cell with the lowest g, its cost to the end, goes next.")
                         : _ ("The cell with the lowest g, its cost from the start, goes next."));
  case GW_REASON_LOWER_H:
    return g_strdup (_ ("The cell with the lowest h, its estimate to the end, goes next."));
  default:
    if (rules->weight == GW_WEIGHT_ONE)
      return g_strdup (_ ("The cell with the lowest f = g + h goes next: g is its cost from the "
                          "start, and h its estimate to the end."));
    return g_strdup_printf (_ ("The cell with the lowest f = g + %s × h goes next: g is its cost "
                               "from the start, and h its estimate to the end."),
                            gw_cost_text (rules->weight, GW_WEIGHT_ONE));
  }
}

static char *
state_ties (const GwRules *rules)
{
  static const char *const places[] = {
    [GW_TIES_OLDEST] = N_ ("the oldest"),
    [GW_TIES_NEWEST] = N_ ("the newest"),
    [GW_TIES_ROW_COLUMN] = N_ ("the leftmost in the top row"),
    [GW_TIES_COLUMN_ROW] = N_ ("the topmost in the left column"),
  };
  GwReason value = get_tie_value (rules);
  const char *place = _ (places[rules->ties.place]);

  if (gw_rules_break_ties_by (rules, value))
    /* Translators: as in “In a tie, the lower h goes first, then the oldest.” */
    return g_strdup_printf (_ ("In a tie, the lower %s goes first, then %s."),
                            gw_reason_get_letter (value), place);
  /* Translators: as in “In a tie, the oldest goes first.” */
  return g_strdup_printf (_ ("In a tie, %s goes first."), place);
}

static char *
state_order (const GwRules *rules)
{
  g_autofree char *list = list_directions (rules);

  return g_strdup_printf (_ ("Neighbours are tried in this order: %s."), list);
}

static char *
state_heuristic (const GwRules *rules)
{
  char *text = g_strdup (_ (find_choice (rules, GW_RULE_HEURISTIC)->meaning));

  gw_append_sentence (&text, _ ("It ignores walls and terrain."));
  if (rules->costs.straight != rules->costs.unit)
    gw_append_printf (&text, _ ("A straight move counts %s in it."),
                      gw_cost_text (rules->costs.straight, rules->costs.unit));
  return text;
}

static char *
state_costs (const GwRules *rules, const GwGrid *grid)
{
  const GwMoveCosts *costs = &rules->costs;
  const char *straight = gw_cost_text (costs->straight, costs->unit);
  const char *diagonal = gw_cost_text (costs->diagonal, costs->unit);
  char *text;

  if (!gw_rules_use_priority_queue (rules))
    return NULL;
  if (rules->diagonals == GW_DIAGONALS_NEVER)
    text = g_strdup_printf (_ ("A move costs %s."), straight);
  else
    text = g_strdup_printf (_ ("A straight move costs %s, and a diagonal %s."), straight,
                            gw_move_costs_are_usual (costs) ? "√2" : diagonal);
  if (grid->n_terrain > 0)
    gw_append_sentence (
        &text,
        rules->flood == GW_FLOOD_FROM_END
            ? _ ("That is multiplied by the number in the corner of the cell that is nearer the "
                 "end.")
            : _ ("That is multiplied by the number in the corner of the cell that it enters."));
  return text;
}

static char *
state_second_side (const GwRules *rules, const GwGrid *grid)
{
  char *text = g_strdup (_ ("A second search runs from the end towards the start, with its own "
                            "frontier, and takes the even steps."));

  if (grid->n_terrain > 0 && !gw_rules_count_moves (rules))
    gw_append_sentence (
        &text, _ ("On terrain it pays for the cell that it leaves, not the one that it enters."));
  return text;
}

static char *
state_meeting (const GwRules *rules)
{
  if (gw_rules_count_moves (rules))
    return g_strdup (_ ("A cell that both sides have reached joins them into a route. Add up how "
                        "many moves each side took to the cell that it visited last. Stop once "
                        "some route is at most one move longer than that."));
  /* Translators: %s is about two cells, as in “the sum of their g”. */
  return g_strdup_printf (_ ("A cell that both sides have reached joins them into a route. Take "
                             "the cell that each side visited last, and stop once some route costs "
                             "at most %s."),
                          gw_rules_use_heuristic (rules) ? _ ("the greater of their f")
                                                         : _ ("the sum of their g"));
}

static void
add_jump_rules (GStrvBuilder *items)
{
  g_strv_builder_add (items,
                      _ ("A straight move has an opening where a wall lies beside the cell "
                         "that it leaves, and the cell on that side of where it arrives is open."));
  g_strv_builder_add (
      items, _ ("The start jumps in all eight directions. A cell that was reached diagonally "
                "jumps on, and along the two straight parts of that diagonal. One that was "
                "reached straight jumps on and, for each opening, sideways into it and "
                "diagonally forwards on that side."));
  g_strv_builder_add (
      items,
      _ ("A jump repeats its move, and finds nothing if it is blocked. Its jump point "
         "is the first cell that is the end, or that a straight jump enters with an opening, "
         "or from which a straight part of a diagonal jump would find one."));
}

/* What no rule can change. */
static char *
state_step (const GwRules *rules)
{
  GwReason reason = gw_rules_get_main_reason (rules);
  char *text = g_strdup (
      gw_rules_use_jumps (rules)
          ? _ (
              "At first only the start, S, is in the frontier. Each step visits one cell, and adds "
              "the unvisited jump points that it finds.")
          : _ (
              "At first only the start, S, is in the frontier. Each step visits one cell, and adds "
              "its open, unvisited neighbours."));

  if (reason == GW_REASON_OLDER || reason == GW_REASON_LOWER_H)
    gw_append_sentence (&text, _ ("A waiting cell keeps its place and its parent."));
  else if (reason != GW_REASON_NEWER)
    gw_append_sentence (
        &text, _ ("A waiting cell is replaced only by a cheaper route, and then counts as new."));
  return text;
}

char *
gw_rules_state (const GwRules *rules, GwRule rule, const GwGrid *grid)
{
  if (gw_rules_explain_unused (rules, rule) != NULL && rule != GW_RULE_DIAGONALS)
    return NULL;
  switch (rule)
  {
  case GW_RULE_ALGORITHM:
    return gw_rules_state_choice (rules);
  case GW_RULE_BIDIRECTIONAL:
    return rules->bidirectional ? state_second_side (rules, grid) : NULL;
  case GW_RULE_END_TEST:
    return rules->bidirectional ? state_meeting (rules)
                                : g_strdup (_ (find_choice (rules, rule)->meaning));
  case GW_RULE_ORDER:
    return state_order (rules);
  case GW_RULE_TIES:
    return state_ties (rules);
  case GW_RULE_HEURISTIC:
    return state_heuristic (rules);
  case GW_RULE_MOVE_COSTS:
    return state_costs (rules, grid);
  case GW_RULE_COORDINATES:
    return g_strdup_printf (C_ ("rule", "%s: %s"), _ (gw_rule_get_info (rule)->title),
                            _ (find_choice (rules, rule)->meaning));
  /* The weight is part of the choice, a worksheet has no flood and no radius, and the others change
   * no step themselves. */
  case GW_RULE_HEURISTIC_WEIGHT:
  case GW_RULE_COURSE:
  case GW_RULE_COUNT_END:
  case GW_RULE_FLOOD:
  case GW_RULE_WITHIN:
  case GW_RULE_NEAREST:
  case GW_RULE_RADIUS:
    return NULL;
  default:
    return g_strdup (_ (find_choice (rules, rule)->meaning));
  }
}

GStrv
gw_rules_state_all (const GwRules *rules, const GwGrid *grid)
{
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();
  g_autofree char *step = state_step (rules);

  g_strv_builder_add (items, step);
  if (gw_rules_use_jumps (rules))
    add_jump_rules (items);
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    g_autofree char *item = gw_rules_state (rules, rule, grid);

    if (item != NULL)
      g_strv_builder_add (items, item);
  }
  return g_strv_builder_end (items);
}
