#include "core/check/check.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "core/check/follows.h"
#include "core/check/path-trial.h"

/* The stages are the verdict, each mistake, other searches, and what the list follows. */
#define N_STAGES (GW_N_MISTAKES + 3)

#define STEPS_BY_CHANCE 4

gboolean
gw_check_accept_map (const GwMap *map, gboolean is_path, GError **error)
{
  const GwRules *rules = &map->rules;

  if (gw_rules_flood (rules))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("A flood cannot be checked, since a check follows a search to its end. Set "
                       "flood to off."));
  if (gw_map_has_several_markers (map))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("A search with several starts or ends cannot be checked, since a check "
                       "follows a list from one start to one end. Keep one of each."));
  if (!is_path && rules->bidirectional)
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("The steps of a search from both ends cannot be checked. Turn bidirectional "
                       "off, or check the path instead."));
  if (!is_path && gw_rules_use_jumps (rules))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("The steps of jump point search cannot be checked. Choose another "
                       "algorithm, or check the path instead."));
  return TRUE;
}

static void
run_trial (const GwCheck *check, GwTrial *trial, GwTrialContext *context)
{
  (check->is_path ? gw_trial_run_path : gw_trial_run_search) (trial, context);
}

/* A dear path is sound all the way, so it outlasts any that is broken. Where two trials read
 * different lines, repeats would favour the one that reads more. */
static guint
measure_trial (const GwTrial *trial, gboolean counts_repeats)
{
  if (trial->verdict == GW_VERDICT_RIGHT)
    return G_MAXUINT;
  if (trial->cause == GW_CAUSE_NOT_LEAST)
    return G_MAXUINT - 1;
  return trial->n_right - (counts_repeats ? 0 : trial->repeats);
}

static void
keep_better (GwTrial *best, const GwTrial *trial)
{
  gboolean same_lines =
      best->reading != NULL && gw_list_readings_share_lines (best->reading, trial->reading);

  if (best->reading == NULL || measure_trial (trial, same_lines) > measure_trial (best, same_lines))
    *best = *trial;
}

static void
try_choices (const GwCheck *check, GwSearchModel model, const GwListReading *reading, GwTrial *best,
             GwTrialContext *context)
{
  gw_rules_set (&model.rules, GW_RULE_COORDINATES,
                gw_rule_get_choices (GW_RULE_COORDINATES)[reading->notation.coordinates], NULL);

  g_autoptr (GArray) choices = gw_search_model_list_choices (&model);

  for (guint i = 0; i < choices->len && best->verdict != GW_VERDICT_RIGHT; i++)
  {
    GwTrial trial = { reading, g_array_index (choices, GwSearchModel, i) };

    run_trial (check, &trial, context);
    keep_better (best, &trial);

    /* Many correct programs keep no closed set. That shows only if h overestimates. */
    if (trial.verdict != GW_VERDICT_RIGHT && gw_replay_could_have_reopened (context->replay))
    {
      trial.model.reopens = TRUE;
      run_trial (check, &trial, context);
      keep_better (best, &trial);
    }
  }
}

/* With @lines_of, only the readings of the same lines as it are tried. */
static GwTrial
find_best_trial (const GwCheck *check, const GwSearchModel *model, const GwListReading *lines_of,
                 GwTrialContext *context)
{
  GwTrial best = { 0 };

  if (lines_of != NULL)
    try_choices (check, *model, lines_of, &best, context);
  for (guint i = 0; i < check->readings->len; i++)
  {
    const GwListReading *reading = check->readings->pdata[i];

    if (lines_of == NULL
        || (reading != lines_of && gw_list_readings_share_lines (reading, lines_of)))
      try_choices (check, *model, reading, &best, context);
  }
  return best;
}

static void
find_mistakes (GwCheck *check, const GwSearchModel *model, GwTrialContext *context)
{
  for (const GwMistake *mistake = gw_mistakes; mistake < gw_mistakes + GW_N_MISTAKES; mistake++)
  {
    GwTrial trial = { 0 };

    context->stage++;
    for (guint form = 0; form < GW_MAX_MISTAKE_FORMS && trial.verdict != GW_VERDICT_RIGHT; form++)
    {
      GwSearchModel mistaken = *model;

      if ((mistake->shows_in_paths || !check->is_path)
          && gw_mistake_make (mistake, form, &mistaken, check->map->grid))
        trial = find_best_trial (check, &mistaken, check->trial.reading, context);
    }
    if (trial.verdict == GW_VERDICT_RIGHT)
      check->fits[check->n_fits++] = (GwMistakeFit){ mistake, trial };
  }
}

static void
try_other_diagonals (GwCheck *check, const GwSearchModel *model, const GwAlgorithm *algorithm,
                     GwTrialContext *context)
{
  const char *const *values = gw_rule_get_choices (GW_RULE_DIAGONALS);
  guint n_values = g_strv_length ((char **) values);

  for (guint i = 0; i < n_values && check->other.verdict != GW_VERDICT_RIGHT; i++)
  {
    GwSearchModel other = *model;

    gw_search_model_require (&other, GW_RULE_ALGORITHM, algorithm->id);
    gw_search_model_require (&other, GW_RULE_DIAGONALS,
                             values[(model->rules.diagonals + i) % n_values]);
    if (i == 0 && algorithm == model->rules.algorithm)
      continue;

    GwTrial trial = find_best_trial (check, &other, check->trial.reading, context);

    keep_better (&check->other, &trial);
  }
}

static gboolean
is_right_with_any_ties (const GwCheck *check, GwSearchModel model, GwTrialContext *context)
{
  guint ties = model.binding & (GW_RULE_BIT (GW_RULE_TIES) | GW_RULE_BIT (GW_RULE_ORDER));

  model.binding &= ~ties;
  return ties != 0
         && find_best_trial (check, &model, check->trial.reading, context).verdict
                == GW_VERDICT_RIGHT;
}

/* The rules may not be those that the program was written for. */
static void
find_other_search (GwCheck *check, const GwSearchModel *model, GwTrialContext *context)
{
  try_other_diagonals (check, model, model->rules.algorithm, context);
  for (guint i = 0; i < gw_n_algorithms && !check->is_path; i++)
    if (gw_algorithms[i] != model->rules.algorithm && !gw_algorithms[i]->jumps)
      try_other_diagonals (check, model, gw_algorithms[i], context);

  /* Among so many, some search lasts a little longer by chance. */
  if (check->other.verdict != GW_VERDICT_RIGHT
      && (check->is_path || check->other.n_right < 2 * check->trial.n_right + STEPS_BY_CHANCE))
    check->other = (GwTrial){ 0 };
}

/* Goes back to where the best trial stopped, and notes what was true there. */
static void
describe_failure (GwCheck *check, GwTrialContext *context)
{
  GwTrial *trial = &check->trial;
  GwReplay *replay = context->replay;

  check->could_be_path = !check->is_path && gw_path_trial_joins_markers (trial, context);
  run_trial (check, trial, context);
  check->allowed = check->is_path ? gw_path_trial_list_allowed (trial, context)
                                  : gw_replay_list_allowed (replay);
  check->first = gw_replay_get_visit (replay, gw_replay_get_first (replay));
  check->taken =
      gw_replay_get_visit (replay, trial->verdict == GW_VERDICT_WRONG
                                       ? gw_list_reading_get (trial->reading, trial->n_right)
                                       : gw_map_get_end (check->map));
  for (GwDirection direction = GW_N_STRAIGHT_DIRECTIONS; direction < GW_N_DIRECTIONS; direction++)
    check->is_diagonally_next |=
        gw_replay_get_visit (replay, gw_point_moved (check->taken.cell, direction, 1)).state
        == GW_CELL_VISITED;
}

static guint
find_what_path_follows (const GwSearchModel *model)
{
  return (GW_RULE_BIT (GW_RULE_COORDINATES)
          | (gw_search_model_uses_diagonal_cost (model) ? GW_RULE_BIT (GW_RULE_MOVE_COSTS) : 0))
         & ~model->binding;
}

static void
run_check (GwCheck *check, GwTrialContext *context)
{
  GwSearchModel model =
      (check->is_path ? gw_path_model_new : gw_search_model_new) (&check->map->rules);

  check->trial = find_best_trial (check, &model, NULL, context);
  if (check->trial.verdict != GW_VERDICT_RIGHT)
  {
    find_mistakes (check, &model, context);
    context->stage++;
    check->only_ties_differ = is_right_with_any_ties (check, model, context);
    if (check->n_fits == 0 && !check->only_ties_differ && check->trial.verdict == GW_VERDICT_WRONG)
      find_other_search (check, &model, context);
  }

  context->stage = N_STAGES - 1;
  if (check->trial.n_right > 0)
    check->follows = check->is_path ? find_what_path_follows (&check->trial.model)
                                    : gw_trial_find_what_it_follows (&check->trial, context);
  if (check->trial.verdict != GW_VERDICT_RIGHT)
    describe_failure (check, context);
}

GwCheck *
gw_check_new (const GwMap *given, const GwCellList *list, gboolean is_path, const GwJob *job,
              GError **error)
{
  g_autoptr (GwMap) map = gw_check_accept_map (given, is_path, error)
                              ? gw_map_new_searchable (given, &given->rules, NULL, error)
                              : NULL;
  g_autoptr (GwReplay) replay = map != NULL ? gw_replay_new (map->grid, error) : NULL;
  GwTrialContext context = { map, replay, job, .n_stages = N_STAGES };
  g_autoptr (GwCheck) check = NULL;

  if (replay == NULL)
    return NULL;
  if (gw_grid_get (map->grid, gw_map_get_end (map)) == GW_WALL)
    return gw_fail_null (
        error, GW_ERROR_INVALID,
        _ ("No list can reach an end that is blocked, so there is nothing to check. "
           "Move the end to an open cell."));

  check = g_new (GwCheck, 1);
  *check = (GwCheck){ gw_map_copy (map), is_path, gw_cell_list_find_readings (list, map, is_path) };
  run_check (check, &context);
  if (context.error == NULL)
    return g_steal_pointer (&check);
  g_propagate_error (error, context.error);
  return NULL;
}

void
gw_check_free (GwCheck *check)
{
  g_clear_pointer (&check->allowed, g_array_unref);
  g_ptr_array_unref (check->readings);
  gw_map_free (check->map);
  g_free (check);
}
