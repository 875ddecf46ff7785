#include "core/check/follows.h"

#include "core/rules/rule-values.h"
#include "core/trace/precedence.h"

/* Runs @stricter, which is @trial with one more rule that binds. */
static gboolean
lasts_as_long (GwTrial *stricter, const GwTrial *trial, GwTrialContext *context)
{
  gw_trial_run_search (stricter, context);
  return stricter->n_right == trial->n_right && stricter->verdict == trial->verdict;
}

static gboolean
find_ties (GwTrial *trial, GwTrialContext *context)
{
  g_autofree char *in_force = gw_rules_get (&trial->model.rules, GW_RULE_TIES);
  const char *const values[] = { in_force,           "oldest", "newest",       "row-column",
                                 "column-row",       "low-h",  "low-h,newest", "low-h,row-column",
                                 "low-h,column-row", "low-g",  "low-g,newest", "low-g,row-column",
                                 "low-g,column-row" };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
  {
    GwTrial stricter = *trial;

    gw_search_model_require (&stricter.model, GW_RULE_TIES, values[i]);
    if (lasts_as_long (&stricter, trial, context))
    {
      trial->model = stricter.model;
      return TRUE;
    }
  }
  return FALSE;
}

/* Stays as near to @usual as it can. @earlier has, for each direction, a bit for each that must
 * come before it. Returns NULL if they go round in a circle. */
static char *
sort_directions (const guint8 usual[GW_N_DIRECTIONS], const guint earlier[GW_N_DIRECTIONS])
{
  const char *keys[GW_N_DIRECTIONS + 1] = { NULL };
  guint placed = 0;

  for (int place = 0; place < GW_N_DIRECTIONS; place++)
  {
    int i = 0;

    while (i < GW_N_DIRECTIONS
           && ((placed & 1U << usual[i]) != 0 || (earlier[usual[i]] & ~placed) != 0))
      i++;
    if (i == GW_N_DIRECTIONS)
      return NULL;
    placed |= 1U << usual[i];
    keys[place] = gw_direction_get_key (usual[i]);
  }
  return g_strjoinv (",", (char **) keys);
}

static GwDirection
find_direction (const GwVisit *visit)
{
  return gw_direction_between (visit->parent, visit->cell);
}

/* There are 40,320 orders, but each trial that fails shows two directions that must change places.
 */
static gboolean
find_order (GwTrial *trial, GwTrialContext *context)
{
  guint earlier[GW_N_DIRECTIONS] = { 0 };

  for (int attempt = 0; attempt < GW_N_DIRECTIONS * GW_N_DIRECTIONS && context->error == NULL;
       attempt++)
  {
    g_autofree char *order = sort_directions (trial->model.rules.order, earlier);
    GwTrial stricter = *trial;

    if (order == NULL)
      return FALSE;
    gw_search_model_require (&stricter.model, GW_RULE_ORDER, order);
    if (lasts_as_long (&stricter, trial, context))
    {
      trial->model = stricter.model;
      return TRUE;
    }

    GwPoint cell = stricter.verdict == GW_VERDICT_WRONG
                       ? gw_list_reading_get (trial->reading, stricter.n_right)
                       : gw_map_get_end (context->map);
    GwVisit taken = gw_replay_get_visit (context->replay, cell);
    GwVisit first = gw_replay_get_visit (context->replay, gw_replay_get_first (context->replay));

    if (gw_rules_compare_cells (&stricter.model.rules, &first, &taken).reason
        == GW_REASON_EARLIER_NEIGHBOUR)
      earlier[find_direction (&first)] |= 1U << find_direction (&taken);
    else
      earlier[find_direction (&taken)] |= 1U << find_direction (&first);
  }
  return FALSE;
}

guint
gw_trial_find_what_it_follows (GwTrial *trial, GwTrialContext *context)
{
  GwSearchModel *model = &trial->model;
  const GwRules *rules = &model->rules;
  const guint binding = model->binding;
  gboolean has_key = gw_rules_use_priority_queue (rules);
  gboolean knows_ties =
      has_key && (gw_search_model_requires (model, GW_RULE_TIES) || find_ties (trial, context));
  gboolean goes_by_age = !has_key || (knows_ties && rules->ties.place <= GW_TIES_NEWEST);
  gboolean knows_order =
      goes_by_age
      && (gw_search_model_requires (model, GW_RULE_ORDER) || find_order (trial, context));
  const gboolean is_known[GW_N_RULES] = {
    [GW_RULE_ORDER] = knows_order,
    [GW_RULE_TIES] = knows_ties,
    [GW_RULE_HEURISTIC] = TRUE,
    [GW_RULE_MOVE_COSTS] = gw_search_model_uses_diagonal_cost (model),
    [GW_RULE_COORDINATES] = TRUE,
    [GW_RULE_END_TEST] = model->may_stop_at_offer,
    [GW_RULE_DFS_PUSH] = knows_order,
    [GW_RULE_DFS_WAITING] = TRUE,
  };
  guint follows = 0;

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (is_known[rule] && gw_algorithm_follows (rules->algorithm, rule))
      follows |= GW_RULE_BIT (rule);
  if (trial->stopped_at_offer)
    gw_rules_set (&model->rules, GW_RULE_END_TEST, "offer", NULL);
  model->binding = binding;
  return follows & ~binding;
}
