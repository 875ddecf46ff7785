#include "export/captions.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/trace/precedence.h"

/* No picture has room for this many characters. */
#define LONGEST_TITLE 300

#define SEPARATOR " · "

char *
gw_caption_title (const GwMap *map)
{
  const char *title = gw_map_get_title (map);

  return title != NULL ? gw_plain_line (title, LONGEST_TITLE) : NULL;
}

/* A caption names the rules that differ from these: the other lane's, or else the defaults. */
static GwRules
get_baseline (const GwLaneList *list, guint lane)
{
  GwRules defaults = gw_rules_default ();

  if (list->count > 1)
    return list->lanes[1 - lane].rules;
  gw_rules_set (&defaults, GW_RULE_ALGORITHM, list->lanes[lane].rules.algorithm->id, NULL);
  return defaults;
}

char *
gw_caption_lane (const GwLaneList *list, guint lane)
{
  const GwRules *rules = &list->lanes[lane].rules;
  GwRules other = get_baseline (list, lane);
  GString *name = g_string_new (_ (rules->algorithm->name));

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    const GwRuleInfo *info = gw_rule_get_info (rule);
    g_autofree char *own = gw_rules_get (rules, rule), *others = gw_rules_get (&other, rule);

    /* A switch that is usually off is named whenever it is on, as in “A* · From Both Ends”. */
    if (info->kind == GW_RULE_KIND_SWITCH && g_strcmp0 (info->automatic, "false") == 0)
    {
      if (g_str_equal (own, "true"))
        g_string_append_printf (name, SEPARATOR "%s", _ (info->title));
    }
    else if (rule != GW_RULE_ALGORITHM && !g_str_equal (own, others)
             && gw_algorithm_follows (rules->algorithm, rule)
             && (gw_rules_is_chosen (rules, rule) || gw_rules_is_chosen (&other, rule)))
      g_string_append_printf (name, SEPARATOR "%s=%s", info->key, own);
  }
  return g_string_free (name, FALSE);
}

static char *
describe_step (const GwLaneView *view)
{
  if (view->result == NULL || view->result->is_cut_short)
    return g_strdup_printf (_ ("Step %'u"), view->step);
  if (view->result->path == NULL)
    return g_strdup_printf (
        ngettext ("No path, after %'u step", "No path, after %'u steps", view->step), view->step);
  return g_strdup_printf (ngettext ("A path of cost %s, after %'u step",
                                    "A path of cost %s, after %'u steps", view->step),
                          gw_cost_text (view->result->cost, view->result->unit), view->step);
}

/* NULL if there are none. */
static const char *
name_numbers (GwNumbers numbers, const GwRules *rules)
{
  if (numbers == GW_NUMBERS_NONE)
    return NULL;
  if (numbers == GW_NUMBERS_ORDER)
    return _ ("Numbers: visiting order");
  if (numbers == GW_NUMBERS_DISTANCE || !gw_rules_use_heuristic (rules))
    return _ ("Numbers: distance");
  return gw_rules_get_main_reason (rules) == GW_REASON_LOWER_H ? _ ("Numbers: h")
                                                               : _ ("Numbers: f = g + h");
}

char *
gw_caption_progress (const GwLaneView *view, GwNumbers numbers)
{
  const GwRules *rules = gw_trace_get_rules (view->trace);
  g_autofree char *progress = describe_step (view);

  return g_strjoin (SEPARATOR, progress, name_numbers (numbers, rules), NULL);
}
