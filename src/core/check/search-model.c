#include "core/check/search-model.h"

#include "core/trace/precedence.h"

static void
allow_stopping_at_offer (GwSearchModel *model)
{
  const GwRules *rules = &model->rules;

  model->may_stop_at_offer = gw_search_model_requires (model, GW_RULE_END_TEST)
                                 ? rules->end_test == GW_END_TEST_OFFER
                                 : rules->algorithm->promise != GW_PROMISE_LEAST_COST;
}

GwSearchModel
gw_search_model_new (const GwRules *rules)
{
  GwSearchModel model = { *rules, rules->chosen };

  allow_stopping_at_offer (&model);
  return model;
}

void
gw_search_model_require (GwSearchModel *model, GwRule rule, const char *value)
{
  gw_rules_set (&model->rules, rule, value, NULL);
  model->binding |= GW_RULE_BIT (rule);
  allow_stopping_at_offer (model);
}

gboolean
gw_search_model_uses_diagonal_cost (const GwSearchModel *model)
{
  const GwRules *rules = &model->rules;

  return (rules->algorithm->promise == GW_PROMISE_LEAST_COST
          && rules->diagonals != GW_DIAGONALS_NEVER)
         || (gw_rules_use_heuristic (rules) && rules->heuristic == GW_HEURISTIC_OCTILE);
}

/* Adds a copy of each model for each other value of @rule. */
static void
vary_rule (GArray *models, GwRule rule)
{
  for (guint i = 0, count = models->len; i < count; i++)
  {
    GwSearchModel model = g_array_index (models, GwSearchModel, i);
    g_autofree char *present = gw_rules_get (&model.rules, rule);

    if (gw_search_model_requires (&model, rule)
        || !gw_algorithm_follows (model.rules.algorithm, rule))
      continue;
    for (const char *const *value = gw_rule_get_choices (rule); *value != NULL; value++)
    {
      gw_rules_set (&model.rules, rule, *value, NULL);
      /* An overestimate is a mistake only in a search that promises the least cost. */
      if (!g_str_equal (*value, present)
          && (rule != GW_RULE_HEURISTIC || model.rules.heuristic != GW_HEURISTIC_MANHATTAN
              || model.rules.diagonals == GW_DIAGONALS_NEVER
              || model.rules.algorithm->promise != GW_PROMISE_LEAST_COST))
        g_array_append_val (models, model);
    }
  }
}

/* People type √2 to as many places as they remember, and each can change which cell is first. */
static void
vary_diagonal_cost (GArray *models)
{
  static const guint ten_thousandths[] = { 14000, 14100, 14140, 14142 };
  guint count = models->len;

  for (gsize cost = 0; cost < G_N_ELEMENTS (ten_thousandths); cost++)
    for (guint i = 0; i < count; i++)
    {
      GwSearchModel model = g_array_index (models, GwSearchModel, i);

      if (gw_search_model_requires (&model, GW_RULE_MOVE_COSTS)
          || !gw_search_model_uses_diagonal_cost (&model))
        continue;
      /* The rule itself takes only two decimal places. */
      model.rules.costs = gw_move_costs_from_fractions (10000, ten_thousandths[cost], 10000);
      model.rules.chosen |= GW_RULE_BIT (GW_RULE_MOVE_COSTS);
      g_array_append_val (models, model);
    }
}

GArray *
gw_search_model_list_choices (const GwSearchModel *model)
{
  GArray *models = g_array_new (FALSE, FALSE, sizeof (GwSearchModel));

  g_array_append_vals (models, model, 1);
  vary_rule (models, GW_RULE_DFS_WAITING);
  /* Where any order will do, so will either way of pushing. */
  if (gw_search_model_requires (model, GW_RULE_ORDER))
    vary_rule (models, GW_RULE_DFS_PUSH);
  vary_rule (models, GW_RULE_HEURISTIC);
  vary_diagonal_cost (models);
  return models;
}

/* The program had floating point, so keys within 10⁻⁹ are equal. Our own rounding of the Euclidean
 * h adds a little. */
static GwCost
get_tolerance (const GwRules *rules)
{
  return rules->costs.unit / 1000000000 + 1 + rules->weight / GW_WEIGHT_ONE;
}

/* The rules that bind are a prefix of those that order the queue. So if any cell comes strictly
 * before @visit, the first one does. */
GwCause
gw_search_model_judge (const GwSearchModel *model, const GwVisit *first, const GwVisit *visit)
{
  const GwRules *rules = &model->rules;
  GwPrecedence precedence = gw_rules_compare_cells (rules, first, visit);
  gboolean has_key = gw_rules_use_priority_queue (rules);

  if (!precedence.a_goes_first)
    return GW_CAUSE_NONE;
  if (!precedence.was_tie)
    return has_key
                   && gw_visit_get_key (visit, rules) - gw_visit_get_key (first, rules)
                          <= get_tolerance (rules)
               ? GW_CAUSE_NONE
               : GW_CAUSE_NOT_FIRST;
  if (has_key && !gw_search_model_requires (model, GW_RULE_TIES))
    return GW_CAUSE_NONE;
  return gw_search_model_requires (model, gw_reason_get_tie_rule (precedence.reason))
             ? GW_CAUSE_OTHER_TIE
             : GW_CAUSE_NONE;
}
