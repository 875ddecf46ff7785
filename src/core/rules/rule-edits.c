#include "core/rules/rule-edits.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/rules/rule-values.h"

char *
gw_rules_switch_algorithm (GwRules *rules, const GwAlgorithm *algorithm)
{
  /* The other rules keep their values here, so that the user hears of an automatic one too. */
  GwRules unadjusted = *rules;
  char *notice = NULL;

  unadjusted.algorithm = algorithm;
  for (GwRuleTopic topic = 0; topic < GW_N_TOPICS; topic++)
    for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    {
      const GwRuleInfo *info = gw_rule_get_info (rule);
      g_autofree char *refusal = info->refuse != NULL ? info->refuse (&unadjusted) : NULL;

      if (info->topic == topic && refusal != NULL)
      {
        /* It becomes automatic, so that the change does not outlast the search that needed it. */
        gw_rules_set (rules, rule, NULL, NULL);
        gw_append_sentence (&notice, _ (info->reset_notice));
      }
    }
  gw_rules_set (rules, GW_RULE_ALGORITHM, algorithm->id, NULL);

  return notice;
}

static gboolean
is_tried (const GwRules *rules, GwDirection direction)
{
  return rules->diagonals != GW_DIAGONALS_NEVER || !gw_direction_is_diagonal (direction);
}

guint
gw_rules_list_directions (const GwRules *rules, GwDirection directions[GW_N_DIRECTIONS])
{
  guint count = 0;

  for (guint i = 0; i < GW_N_DIRECTIONS; i++)
    if (is_tried (rules, rules->order[i]))
      directions[count++] = rules->order[i];
  return count;
}

void
gw_rules_move_direction (GwRules *rules, guint from, guint to)
{
  GwDirection tried[GW_N_DIRECTIONS] = { 0 };
  guint count = gw_rules_list_directions (rules, tried);
  const char *keys[GW_N_DIRECTIONS + 1] = { NULL };
  g_autofree char *order = NULL;
  GwDirection moved;

  g_return_if_fail (from < count && to < count);

  moved = tried[from];
  for (; from < to; from++)
    tried[from] = tried[from + 1];
  for (; from > to; from--)
    tried[from] = tried[from - 1];
  tried[to] = moved;

  for (guint i = 0, next = 0; i < GW_N_DIRECTIONS; i++)
    keys[i] =
        gw_direction_get_key (is_tried (rules, rules->order[i]) ? tried[next++] : rules->order[i]);
  order = g_strjoinv (",", (char **) keys);
  gw_rules_set (rules, GW_RULE_ORDER, order, NULL);
}
