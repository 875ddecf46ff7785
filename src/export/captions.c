#include "config.h"

#include "export/captions.h"

#include <glib/gi18n-lib.h>

#include "base/wording.h"

/* More characters than any picture has room for. */
#define LONGEST_TITLE 300

#define SEPARATOR " · "

char *
gw_caption_title (const GwMap *map)
{
  const char *title = gw_map_get_title (map);

  return title != NULL ? gw_plain_line (title, LONGEST_TITLE) : NULL;
}

/* What a search is told apart from: the other in a comparison, or else its own defaults. */
static GwRules
get_foil (const GwMap *map, guint lane)
{
  GwRules defaults = gw_rules_default ();

  if (map->comparing)
    return *gw_map_get_rules (map, 1 - lane);
  gw_rules_set (&defaults, GW_RULE_ALGORITHM, map->rules.algorithm->id, NULL);
  return defaults;
}

char *
gw_caption_lane (const GwMap *map, guint lane)
{
  const GwRules *rules = gw_map_get_rules (map, lane);
  GwRules other = get_foil (map, lane);
  GString *name = g_string_new (_ (rules->algorithm->name));

  if (rules->bidirectional)
    g_string_append_printf (name, SEPARATOR "%s", _ ("From Both Ends"));
  for (GwRule rule = GW_RULE_DIAGONALS; rule < GW_N_RULES; rule++)
  {
    g_autofree char *own = gw_rules_get (rules, rule), *others = gw_rules_get (&other, rule);

    if (!g_str_equal (own, others) && gw_rules_explain_unused (rules, rule) == NULL
        && (gw_rules_is_chosen (rules, rule) || gw_rules_is_chosen (&other, rule)))
      g_string_append_printf (name, SEPARATOR "%s=%s", gw_rule_get_key (rule), own);
  }
  return g_string_free (name, FALSE);
}

static char *
describe_step (const GwReplay *replay, guint step)
{
  guint n_steps = gw_replay_get_steps (replay);
  char cost[GW_COST_TEXT_SIZE];

  if (!gw_replay_has_ended_by (replay, step))
    return g_strdup_printf (_ ("Step %'u"), step);
  if (replay->path == NULL)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "No path, after %'u step",
                                         "No path, after %'u steps", n_steps),
                            n_steps);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A path of cost %s, after %'u step",
                                       "A path of cost %s, after %'u steps", n_steps),
                          gw_cost_format (gw_search_get_path_cost (replay->search), 2, cost),
                          n_steps);
}

/* NULL if there are none. */
static const char *
name_numbers (GwNumbers numbers, const GwAlgorithm *algorithm)
{
  if (numbers == GW_NUMBERS_NONE)
    return NULL;
  if (numbers == GW_NUMBERS_ORDER)
    return _ ("Numbers: visiting order");
  if (numbers == GW_NUMBERS_DISTANCE || !gw_algorithm_uses_heuristic (algorithm))
    return _ ("Numbers: distance");
  return algorithm->ordering == GW_FIRST_LEAST_H ? _ ("Numbers: h") : _ ("Numbers: f = g + h");
}

char *
gw_caption_progress (const GwReplay *replay, guint step, GwNumbers numbers)
{
  const GwRules *rules = gw_trace_get_rules (gw_replay_get_trace (replay));
  g_autofree char *progress = describe_step (replay, step);

  return g_strjoin (SEPARATOR, progress, name_numbers (numbers, rules->algorithm), NULL);
}
