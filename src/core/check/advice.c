#include "core/check/advice.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/trace/precedence.h"

static char *
describe_fit (const GwCheck *check, const GwMistakeFit *fit)
{
  static const char *const missing[GW_N_DIRECTIONS] = {
    N_ ("It never moves right."),
    N_ ("It never moves left."),
    N_ ("It never moves down."),
    N_ ("It never moves up."),
    N_ ("It never moves down and to the right."),
    N_ ("It never moves down and to the left."),
    N_ ("It never moves up and to the right."),
    N_ ("It never moves up and to the left."),
  };
  int direction = g_bit_nth_lsf (fit->trial.model.missing_directions, -1);
  gboolean is_only_one = check->n_fits == 1;
  /* Translators: a whole sentence follows, such as “It ignores terrain.” */
  char *text = g_strdup_printf (is_only_one ? _ ("Likely cause: %s") : _ ("Possible cause: %s"),
                                _ (direction >= 0 ? missing[direction] : fit->mistake->symptom));

  if (fit->trial.reading->notation.coordinates != check->trial.reading->notation.coordinates)
  {
    g_autofree char *value = gw_rules_get (&fit->trial.model.rules, GW_RULE_COORDINATES);
    g_autofree char *rule = g_strconcat (gw_rule_get_key (GW_RULE_COORDINATES), "=", value, NULL);

    gw_append_printf (&text, _ ("This assumes %s."), rule);
  }
  gw_append_sentence (&text, _ (fit->mistake->advice));
  return text;
}

/* Where every move costs the same, Dijkstra's search is breadth-first in any order within a level.
 */
static gboolean
goes_level_by_level (const GwCheck *check)
{
  const GwRules *asked = &check->map->rules, *other = &check->other.model.rules;

  return check->other.verdict == GW_VERDICT_RIGHT && gw_rules_count_moves (asked)
         && gw_rules_get_main_reason (other) == GW_REASON_LOWER_G
         && check->map->grid->n_terrain == 0 && asked->diagonals == GW_DIAGONALS_NEVER
         && other->diagonals == GW_DIAGONALS_NEVER;
}

static char *
suggest_other_rules (const GwCheck *check)
{
  const GwRules *rules = &check->other.model.rules;
  g_autofree char *diagonals = gw_rules_get (rules, GW_RULE_DIAGONALS);

  if (goes_level_by_level (check))
    return g_strdup (_ ("It does finish each distance before the next, so its path is the "
                        "shortest, but its order is not that of a queue. If it is meant to keep "
                        "each level in a set, check it as Dijkstra, which allows that."));
  if (check->other.verdict != GW_VERDICT_RIGHT)
    return g_strdup_printf (_ ("As %s search with diagonals=%s, it would be right up to step %u. "
                               "If that is what you wrote, choose those and check again."),
                            _ (rules->algorithm->name), diagonals, check->other.n_right);
  if (rules->algorithm == check->trial.model.rules.algorithm)
    return g_strdup_printf (_ ("It would be right with diagonals=%s. If your program is meant to "
                               "move that way, set that rule and check again."),
                            diagonals);
  return g_strdup_printf (_ ("It would be a correct %s search, with diagonals=%s. If that is what "
                             "you wrote, choose those and check again."),
                          _ (rules->algorithm->name), diagonals);
}

/* With no mistake that fits, this says only where to look. */
static const char *
advise_by_cause (const GwCheck *check)
{
  static const char *const by_cause[] = {
    [GW_CAUSE_NONE] =
        N_ ("Look at when your loop stops, and check that all of the output is here."),
    [GW_CAUSE_OFF_MAP] = N_ ("Look at the test that keeps a neighbour on the map. It needs a lower "
                             "and an upper limit, for both the row and the column."),
    [GW_CAUSE_WALL] =
        N_ ("Look at the test for a wall, and check that it does not swap the row and the column."),
    [GW_CAUSE_NOT_REACHED] = N_ ("Look at how your program lists a cell’s neighbours."),
    [GW_CAUSE_NOT_FIRST] =
        N_ ("Check that your program prints a cell when it takes it, and not when it adds it. Then "
            "print what is waiting just before this step."),
    [GW_CAUSE_OTHER_TIE] =
        N_ ("If your course allows ties to go either way, leave that rule automatic."),
    [GW_CAUSE_NOT_A_MOVE] = N_ ("Look at how your program follows the parents back. It must give "
                                "each cell of the path once, and no others. If the list is the "
                                "cells that were expanded, check it as those."),
    [GW_CAUSE_NOT_LEAST] = N_ ("Check the cells that your program expands, to find the step at "
                               "which its search goes wrong."),
  };

  if (check->trial.cause == GW_CAUSE_NOT_FIRST && gw_rules_use_priority_queue (&check->map->rules))
    return _ (
        "Print the values of these two cells in your program, and compare. Check that it does not "
        "round them, and that it prints a cell when it takes it, not when it adds it.");
  if (check->trial.n_right == 0)
    return _ ("Check that your program prints the start too, and that the map, its start and the "
              "coordinates here are the same as in your program.");
  return _ (by_cause[check->trial.cause]);
}

static char *
name_causes (const GwCheck *check)
{
  g_auto (GStrv) lines = g_new0 (char *, GW_N_MISTAKES + 1);

  for (guint i = 0; i < check->n_fits; i++)
    lines[i] = describe_fit (check, &check->fits[i]);
  return g_strjoinv ("\n", lines);
}

static char *
advise_on_code (const GwCheck *check)
{
  if (check->only_ties_differ)
    return g_strdup (
        _ ("It would be right if ties and order were automatic. Leave them so unless your course "
           "fixes them. With diagonals, rounding in floating point can break a tie either way."));
  if (check->n_fits > 0)
    return name_causes (check);
  if (check->other.reading != NULL)
    return suggest_other_rules (check);
  if (check->trial.cause == GW_CAUSE_NOT_FIRST && check->map->rules.diagonals == GW_DIAGONALS_NEVER)
    return gw_join_sentences (
        _ ("If your program moves diagonally, set the rule for diagonals and check again."),
        advise_by_cause (check));
  return g_strdup (advise_by_cause (check));
}

char *
gw_check_advise (const GwCheck *check)
{
  if (check->trial.verdict == GW_VERDICT_RIGHT)
    return NULL;

  g_autofree char *advice = advise_on_code (check);

  return g_strjoin (
      "\n", advice,
      check->could_be_path
          ? _ ("If this list is the path that your program found, check it as a path instead.")
          : NULL,
      NULL);
}
