#include "core/rules/rules.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "core/rules/rule-values.h"

G_STATIC_ASSERT (GW_N_RULES <= 8 * G_SIZEOF_MEMBER (GwRules, chosen));

gboolean
gw_rules_is_chosen (const GwRules *rules, GwRule rule)
{
  return (rules->chosen & GW_RULE_BIT (rule)) != 0;
}

static gboolean
parse_value (GwRules *rules, GwRule rule, const char *value, GError **error)
{
  const GwRuleInfo *info = gw_rule_get_info (rule);
  const char *const *choices = gw_rule_get_choices (rule);

  if (info->parse != NULL)
    return info->parse (rules, value, error);

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (choices[i], value) == 0)
    {
      if (rule == GW_RULE_ALGORITHM)
        rules->algorithm = gw_algorithms[i];
      else
        G_STRUCT_MEMBER (guint, rules, info->offset) = i;
      return TRUE;
    }

  g_autofree char *quoted = gw_quote_rule_value (value);
  g_autofree char *list = g_strjoinv (", ", (char **) choices);

  /* Translators: as in: “dijsktra” is not a value of algorithm. Choose from: bfs, dfs. */
  return gw_fail (error, GW_ERROR_INVALID, _ ("“%s” is not a value of %s. Choose from: %s."),
                  quoted, info->key, list);
}

static void
update_automatic_rules (GwRules *rules)
{
  GwCourse course = gw_rules_is_chosen (rules, GW_RULE_COURSE) ? rules->course : GW_COURSE_NONE;

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    const GwRuleInfo *info = gw_rule_get_info (rule);
    const char *value = gw_course_get_value (course, rule);

    if (value == NULL)
      value = info->automatic != NULL ? info->automatic : info->get_automatic (rules);
    if (!gw_rules_is_chosen (rules, rule))
      parse_value (rules, rule, value, NULL);
  }
}

GwRules
gw_rules_default (void)
{
  GwRules rules = { 0 };

  update_automatic_rules (&rules);
  return rules;
}

gboolean
gw_rules_set (GwRules *rules, GwRule rule, const char *value, GError **error)
{
  g_autofree char *text = value != NULL ? g_strstrip (g_utf8_make_valid (value, -1)) : NULL;
  GwRules changed = *rules;

  g_return_val_if_fail (rule < GW_N_RULES, FALSE);

  if (text == NULL)
    changed.chosen &= ~GW_RULE_BIT (rule);
  else if (parse_value (&changed, rule, text, error))
    changed.chosen |= GW_RULE_BIT (rule);
  else
    return FALSE;

  update_automatic_rules (&changed);
  *rules = changed;
  return TRUE;
}

char *
gw_rules_get (const GwRules *rules, GwRule rule)
{
  const GwRuleInfo *info = gw_rule_get_info (rule);

  if (rule == GW_RULE_ALGORITHM)
    return g_strdup (rules->algorithm->id);
  if (info->format != NULL)
    return info->format (rules);
  return g_strdup (info->choices[G_STRUCT_MEMBER (const guint, rules, info->offset)].key);
}

void
gw_rules_adopt_chosen (GwRules *rules, const GwRules *other)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (gw_rules_is_chosen (other, rule))
    {
      g_autofree char *value = gw_rules_get (other, rule);

      gw_rules_set (rules, rule, value, NULL);
    }
}

/* The fields are compared one by one, since there may be padding between them. */
gboolean
gw_rules_equal (const GwRules *a, const GwRules *b)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    const GwRuleInfo *info = gw_rule_get_info (rule);

    if (memcmp ((const char *) a + info->offset, (const char *) b + info->offset, info->size) != 0)
      return FALSE;
  }
  return a->chosen == b->chosen;
}

gboolean
gw_rules_check (const GwRules *rules, const GwGrid *grid, GError **error)
{
  g_autofree char *refusal = NULL;

  for (GwRule rule = 0; rule < GW_N_RULES && refusal == NULL; rule++)
    if (gw_rule_get_info (rule)->refuse != NULL)
      refusal = gw_rule_get_info (rule)->refuse (rules);
  if (refusal == NULL && rules->algorithm->jumps && grid != NULL && grid->n_terrain > 0)
    refusal = g_strdup (_ ("Jump point search needs every open cell to cost the same. Remove the "
                           "terrain, or choose A* (astar)."));

  if (refusal != NULL)
    gw_fail (error, GW_ERROR_INVALID, "%s", refusal);
  return refusal == NULL;
}

gboolean
gw_rules_promise_least_cost (const GwRules *rules)
{
  return rules->algorithm->promise == GW_PROMISE_LEAST_COST && !gw_rules_overestimate (rules)
         && (rules->end_test == GW_END_TEST_VISIT || gw_rules_flood (rules));
}

gboolean
gw_rules_count_moves (const GwRules *rules)
{
  return rules->algorithm->promise == GW_PROMISE_FEWEST_MOVES;
}

gboolean
gw_rules_use_jumps (const GwRules *rules)
{
  return rules->algorithm->jumps;
}

GwCost
gw_rules_get_max_g (const GwRules *rules)
{
  long double limit = (long double) rules->within * (long double) rules->costs.unit + 0.5L;

  return gw_rules_flood (rules) && rules->within >= 0 && limit < (long double) G_MAXINT64
             ? (GwCost) limit
             : G_MAXUINT64;
}
