#include "core/check/report.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/trace/precedence.h"

#define MAX_CELLS_NAMED 4

#define CELL(cell) gw_cell_text (check->trial.reading->notation, cell)
#define COST(cost) gw_cost_text (cost, check->trial.model.rules.costs.unit)

static char *
write_heading (const GwCheck *check)
{
  const GwTrial *trial = &check->trial;
  const char *name = _ (check->map->rules.algorithm->name);

  if (trial->cause == GW_CAUSE_NOT_LEAST)
    return g_strdup (gw_rules_count_moves (&trial->model.rules)
                         ? _ ("Your path is not the shortest.")
                         : _ ("Your path is not the cheapest."));
  if (check->is_path && trial->verdict == GW_VERDICT_WRONG)
    return g_strdup_printf (_ ("Step %u of your path is wrong."), trial->n_right + 1);
  if (check->is_path)
    return g_strdup (trial->verdict == GW_VERDICT_RIGHT ? _ ("Your path is right.")
                                                        : _ ("Your path stops too soon."));

  if (trial->verdict == GW_VERDICT_WRONG)
    /* Translators: in these three, %s is an algorithm such as A* or Breadth-First. */
    return g_strdup_printf (_ ("Step %u of your %s search is wrong."), trial->n_right + 1, name);
  return g_strdup_printf (trial->verdict == GW_VERDICT_RIGHT ? _ ("Your %s search is right.")
                                                             : _ ("Your %s search stops too soon."),
                          name);
}

static void
add_what_it_follows (char **text, const GwCheck *check)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if ((check->follows & GW_RULE_BIT (rule)) != 0)
    {
      g_autofree char *value = gw_rules_get (&check->trial.model.rules, rule);

      g_string_append_printf (list, "%s%s=%s", list->len > 0 ? "; " : "", gw_rule_get_key (rule),
                              value);
    }
  if (list->len > 0)
    gw_append_printf (text, _ ("It fits these rules: %s."), list->str);
}

static char *
praise_path (const GwCheck *check)
{
  guint moves = check->trial.n_right - 1;
  char *text =
      g_strdup_printf (ngettext ("It joins the start and the end in %u legal move.",
                                 "It joins the start and the end in %u legal moves.", moves),
                       moves);

  if (gw_rules_count_moves (&check->trial.model.rules))
    gw_append_sentence (&text, _ ("No path has fewer."));
  else if (check->trial.model.rules.algorithm->promise == GW_PROMISE_LEAST_COST)
    gw_append_printf (&text, _ ("It costs %s, the least possible."), COST (check->trial.cost));
  else
    gw_append_sentence (&text, _ ("This search promises only some path."));
  return text;
}

static char *
praise_search (const GwCheck *check)
{
  const GwTrial *trial = &check->trial;
  guint count = trial->n_right - trial->repeats,
        after = trial->reading->cells->len - trial->n_right;
  char *text =
      g_strdup_printf (ngettext ("It took %u cell, in an order that the rules allow.",
                                 "It took %u cells, in an order that the rules allow.", count),
                       count);

  if (trial->repeats > 0)
    gw_append_printf (&text,
                      ngettext ("%u repeat of a visited cell was skipped.",
                                "%u repeats of visited cells were skipped.", trial->repeats),
                      trial->repeats);
  if (after > 0)
    gw_append_printf (&text,
                      ngettext ("%u cell after the end was ignored.",
                                "%u cells after the end were ignored.", after),
                      after);
  add_what_it_follows (&text, check);
  return text;
}

static char *
explain_wrong_beginning (const GwCheck *check)
{
  const char *cell = CELL (check->taken.cell), *start = CELL (check->map->start);

  if (check->is_path)
    return g_strdup_printf (
        _ ("It begins with %s, but a path begins at the start, %s, or at the end, %s."), cell,
        start, CELL (check->map->end));
  return g_strdup_printf (_ ("It begins with %s, but a search begins at the start, %s."), cell,
                          start);
}

static char *
explain_not_reached (const GwCheck *check)
{
  const char *cell = CELL (check->taken.cell);

  if (!check->is_diagonally_next)
    return g_strdup_printf (
        _ ("Your program took %s, which is not next to any cell that it had visited."), cell);
  if (check->map->rules.diagonals == GW_DIAGONALS_NEVER)
    return g_strdup_printf (_ ("Your program took %s, which only a diagonal move could have "
                               "reached, and these rules have none."),
                            cell);
  return g_strdup_printf (
      _ ("Your program took %s, which it could have reached only past the corner of a wall."),
      cell);
}

static char *
explain_not_first (const GwCheck *check)
{
  const GwRules *rules = &check->trial.model.rules;
  const GwVisit *taken = &check->taken, *first = &check->first;
  GwReason reason = gw_rules_get_main_reason (rules);
  g_autofree char *values = NULL;
  char *text;

  if (reason == GW_REASON_OLDER)
    return g_strdup_printf (_ ("Your program took %s, but %s had waited longer, and a queue gives "
                               "up its oldest cell first."),
                            CELL (taken->cell), CELL (first->cell));
  if (reason == GW_REASON_NEWER)
    return g_strdup_printf (_ ("Your program took %s, but %s had gone on the stack since, and a "
                               "stack gives up its newest cell first."),
                            CELL (taken->cell), CELL (first->cell));

  values = gw_contrast_values (rules, reason, first, taken);
  /* Translators: the last is as in “f = 6 against 8”. */
  text = g_strdup_printf (_ ("Your program took %s, but %s was waiting with a lower value: %s."),
                          CELL (taken->cell), CELL (first->cell), values);
  if (first->queued_step > first->reached_step)
    gw_append_printf (&text, _ ("Its g should have fallen to %s, by a cheaper route through %s."),
                      COST (first->g), CELL (first->parent));
  return text;
}

static char *
explain_other_tie (const GwCheck *check)
{
  const GwRules *rules = &check->trial.model.rules;
  GwRule rule =
      gw_reason_get_tie_rule (gw_rules_compare_cells (rules, &check->first, &check->taken).reason);
  g_autofree char *value = gw_rules_get (rules, rule);

  /* Translators: the last two are a rule and its value, as in ties=oldest. */
  return g_strdup_printf (
      _ ("Your program took %s. That ties with %s, which the rule %s=%s puts first."),
      CELL (check->taken.cell), CELL (check->first.cell), gw_rule_get_key (rule), value);
}

static char *
explain_wrong_entry (const GwCheck *check)
{
  const char *cell = CELL (check->taken.cell);

  switch (check->trial.cause)
  {
  case GW_CAUSE_OFF_MAP:
    return g_strdup_printf (_ ("Your program took %s, which is off the map."), cell);
  case GW_CAUSE_WALL:
    return g_strdup_printf (_ ("Your program took %s, which is a wall."), cell);
  case GW_CAUSE_NOT_REACHED:
    return explain_not_reached (check);
  case GW_CAUSE_NOT_FIRST:
    return explain_not_first (check);
  default:
    return explain_other_tie (check);
  }
}

static char *
explain_wrong_move (const GwCheck *check)
{
  const GwTrial *trial = &check->trial;
  const char *from = CELL (gw_list_reading_get (trial->reading, trial->n_right - 1));
  const char *to = CELL (check->taken.cell);
  GwCost unit = trial->model.rules.costs.unit;
  int decimals = gw_cost_decimals_to_differ (trial->cost, trial->least_cost, unit);

  if (trial->cause == GW_CAUSE_OFF_MAP)
    return g_strdup_printf (_ ("It goes from %s to %s, which is off the map."), from, to);
  if (trial->cause == GW_CAUSE_WALL)
    return g_strdup_printf (_ ("It goes from %s to %s, which is a wall."), from, to);
  if (trial->cause == GW_CAUSE_NOT_A_MOVE)
    return g_strdup_printf (_ ("It goes from %s to %s, which is not a move that the rules allow."),
                            from, to);
  return g_strdup_printf (gw_rules_count_moves (&trial->model.rules)
                              ? _ ("It has %s moves, and the shortest has %s. It first goes astray "
                                   "at step %u, from %s to %s.")
                              : _ ("It costs %s, and the cheapest costs %s. It first goes astray "
                                   "at step %u, from %s to %s."),
                          gw_cost_rounded (trial->cost, unit, decimals),
                          gw_cost_rounded (trial->least_cost, unit, decimals), trial->n_right + 1,
                          from, to);
}

static char *
explain_unfinished (const GwCheck *check)
{
  const GwTrial *trial = &check->trial;
  const char *last = CELL (gw_list_reading_get (trial->reading, trial->n_right - 1));

  if (check->is_path)
    return g_strdup_printf (
        _ ("Every move is legal, but it stops at %s, before it has joined the start and the end."),
        last);
  if (check->taken.state == GW_CELL_WAITING)
    return g_strdup_printf (_ ("Every step is right, up to %s. The end was waiting by then, but "
                               "its turn had not come."),
                            last);
  return g_strdup_printf (_ ("Every step is right, up to %s. But it had not reached the end, and "
                             "cells were still waiting."),
                          last);
}

static void
add_what_was_allowed (char **text, const GwCheck *check)
{
  const GArray *allowed = check->allowed;
  g_autoptr (GString) cells = g_string_new (NULL);

  for (guint i = 0; i < MIN (allowed->len, MAX_CELLS_NAMED); i++)
    g_string_append_printf (cells, "%s%s", i > 0 ? C_ ("between items in a list", ", ") : "",
                            CELL (g_array_index (allowed, GwPoint, i)));

  if (allowed->len == 0)
    gw_append_sentence (text, _ ("No cell could have come next: there is no path."));
  else if (allowed->len == 1)
    gw_append_printf (text, _ ("%s should have come next."), cells->str);
  else if (allowed->len <= MAX_CELLS_NAMED)
    gw_append_printf (text, _ ("Any of these could have come next: %s."), cells->str);
  else
    gw_append_printf (text, _ ("Any of %u cells could have come next, such as %s."), allowed->len,
                      cells->str);
}

static char *
explain_failure (const GwCheck *check)
{
  const GwTrial *trial = &check->trial;
  const guint *lines = (const guint *) trial->reading->lines->data;
  char *text;

  if (trial->n_right == 0)
    return explain_wrong_beginning (check);
  if (trial->verdict == GW_VERDICT_UNFINISHED)
    text = explain_unfinished (check);
  else
    text = check->is_path ? explain_wrong_move (check) : explain_wrong_entry (check);
  add_what_was_allowed (&text, check);

  if (trial->verdict == GW_VERDICT_WRONG && lines[trial->n_right] != trial->n_right + 1
      && lines[trial->n_right] != lines[0])
    gw_append_printf (&text, _ ("That step is on line %u of the list."), lines[trial->n_right]);
  return text;
}

static char *
write_account (const GwCheck *check)
{
  const GwListReading *reading = check->trial.reading;
  char *text;

  if (check->trial.verdict != GW_VERDICT_RIGHT)
    text = explain_failure (check);
  else
    text = check->is_path ? praise_path (check) : praise_search (check);
  if (reading->wording != GW_EVERY_WORDING)
    gw_append_printf (&text, _ ("Only the lines that are worded like line %u were read."),
                      g_array_index (reading->lines, guint, 0));
  return text;
}

static char *
describe_fit (const GwMistakeFit *fit, gboolean is_only_one)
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
  /* Translators: a whole sentence follows, such as “It ignores terrain.” */
  char *text = g_strdup_printf (is_only_one ? _ ("Likely cause: %s") : _ ("Possible cause: %s"),
                                _ (direction >= 0 ? missing[direction] : fit->mistake->symptom));

  gw_append_sentence (&text, _ (fit->mistake->advice));
  return text;
}

static char *
suggest_other_rules (const GwCheck *check)
{
  const GwRules *rules = &check->other.model.rules;
  g_autofree char *diagonals = gw_rules_get (rules, GW_RULE_DIAGONALS);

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
                                "each cell of the path once, and no others."),
    [GW_CAUSE_NOT_LEAST] = N_ ("Check the cells that your program expands, to find the step at "
                               "which its search goes wrong."),
  };

  if (check->trial.n_right == 0)
    return _ ("Check that your program prints the start too, and that the map, its start and the "
              "coordinates here are the same as in your program.");
  return _ (by_cause[check->trial.cause]);
}

static char *
write_advice (const GwCheck *check)
{
  g_auto (GStrv) lines = g_new0 (char *, GW_N_MISTAKES + 1);

  if (check->trial.verdict == GW_VERDICT_RIGHT)
    return NULL;
  if (check->other.reading != NULL)
    return suggest_other_rules (check);
  if (check->n_fits == 0 && check->trial.cause == GW_CAUSE_NOT_FIRST
      && check->map->rules.diagonals == GW_DIAGONALS_NEVER)
    return gw_join_sentences (
        _ ("If your program moves diagonally, set the rule for diagonals and check again."),
        advise_by_cause (check));
  if (check->n_fits == 0)
    return g_strdup (advise_by_cause (check));
  for (guint i = 0; i < check->n_fits; i++)
    lines[i] = describe_fit (&check->fits[i], check->n_fits == 1);
  return g_strjoinv ("\n", lines);
}

GwCheckReport
gw_check_report (const GwCheck *check)
{
  return (GwCheckReport){ write_heading (check), write_account (check), write_advice (check) };
}

void
gw_check_report_clear (GwCheckReport *report)
{
  g_clear_pointer (&report->heading, g_free);
  g_clear_pointer (&report->account, g_free);
  g_clear_pointer (&report->advice, g_free);
}
