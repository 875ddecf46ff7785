/* How the rules bear on each other. */

#include "config.h"

#include "core/rules/rules.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"

gboolean
gw_rules_overestimate (const GwRules *rules)
{
  return gw_algorithm_uses_heuristic (rules->algorithm)
         && (rules->weight > GW_WEIGHT_ONE
             || (rules->heuristic == GW_HEURISTIC_MANHATTAN
                 && rules->diagonals != GW_DIAGONALS_NEVER));
}

const char *
gw_rules_explain_unused (const GwRules *rules, GwRule rule)
{
  const GwAlgorithm *algorithm = rules->algorithm;

  if (rule == GW_RULE_BIDIRECTIONAL && !algorithm->can_be_two_sided)
    return _ ("This search runs only from the start.");
  if (rule == GW_RULE_DIAGONALS && algorithm->jumps)
    return _ ("Jumps need both cells beside a diagonal to be open.");
  if (rule == GW_RULE_TIES && !gw_algorithm_uses_ties (algorithm))
    return _ ("This search goes by age alone, so nothing ties.");
  if ((rule == GW_RULE_HEURISTIC || rule == GW_RULE_HEURISTIC_WEIGHT)
      && !gw_algorithm_uses_heuristic (algorithm))
    return _ ("This search makes no estimates.");
  if (rule == GW_RULE_HEURISTIC_WEIGHT && algorithm->ordering == GW_FIRST_LEAST_H)
    return _ ("A weight cannot change the order of h alone.");
  return NULL;
}

static char *
list_two_sided (void)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < gw_algorithm_count (); i++)
    if (gw_algorithm_get (i)->can_be_two_sided)
      g_string_append_printf (list, list->len > 0 ? ", %s" : "%s", gw_algorithm_get (i)->id);
  return g_string_free (list, FALSE);
}

gboolean
gw_rules_check (const GwRules *rules, const GwGrid *grid, GError **error)
{
  const GwAlgorithm *algorithm = rules->algorithm;

  if (rules->bidirectional && !algorithm->can_be_two_sided)
  {
    g_autofree char *others = list_two_sided ();

    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("%s runs only from the start. Turn bidirectional off, or choose one of: %s."),
                 algorithm->id, others);
  }
  else if (algorithm->jumps && rules->diagonals != GW_DIAGONALS_BOTH_OPEN)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("Jump point search is built on one rule for diagonals. Set diagonals "
                            "to both-open, or choose A* (astar)."));
  else if (algorithm->jumps && grid != NULL && grid->n_terrain > 0)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("Jump point search needs every open cell to cost the same. Remove the "
                            "terrain, or choose A* (astar)."));
  else
    return TRUE;
  return FALSE;
}
