#include "core/check/report.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/check/advice.h"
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

/* As "ties=oldest; heuristic=octile", for the rules among @wanted that the list follows. NULL if
 * there are none. */
static char *
list_what_it_follows (const GwCheck *check, guint wanted)
{
  GString *list = g_string_new (NULL);

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if ((check->follows & wanted & GW_RULE_BIT (rule)) != 0)
    {
      g_autofree char *value = gw_rules_get (&check->trial.model.rules, rule);

      g_string_append_printf (list, "%s%s=%s", list->len > 0 ? "; " : "", gw_rule_get_key (rule),
                              value);
    }
  return g_string_free (list, list->len == 0);
}

/* A mistake that fits vouches for the estimates. Without one, they may not be the program's. */
static void
add_assumptions (char **text, const GwCheck *check)
{
  guint wanted = check->n_fits == 0 && check->trial.cause == GW_CAUSE_NOT_FIRST
                     ? GW_RULE_BIT (GW_RULE_HEURISTIC) | GW_RULE_BIT (GW_RULE_MOVE_COSTS)
                     : 0;

  for (guint i = 0; i < check->readings->len; i++)
    if (((GwListReading *) check->readings->pdata[i])->notation.coordinates
        != check->trial.reading->notation.coordinates)
      wanted |= GW_RULE_BIT (GW_RULE_COORDINATES);

  g_autofree char *list = list_what_it_follows (check, wanted);

  if (list != NULL)
    gw_append_printf (text, _ ("This assumes %s."), list);
}

static void
add_ignored_cells (char **text, const GwTrial *trial)
{
  guint count = trial->reading->cells->len - trial->n_right;

  if (count > 0)
    gw_append_printf (text,
                      ngettext ("%u cell after the end was ignored.",
                                "%u cells after the end were ignored.", count),
                      count);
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
  add_ignored_cells (&text, &check->trial);
  return text;
}

static char *
praise_search (const GwCheck *check)
{
  const GwTrial *trial = &check->trial;
  guint count = trial->n_right - trial->repeats;
  g_autofree char *rules = list_what_it_follows (check, G_MAXUINT);
  char *text =
      g_strdup_printf (ngettext ("It took %u cell, in an order that the rules allow.",
                                 "It took %u cells, in an order that the rules allow.", count),
                       count);

  if (trial->repeats > 0)
    gw_append_printf (&text,
                      ngettext ("%u repeat of a visited cell was skipped.",
                                "%u repeats of visited cells were skipped.", trial->repeats),
                      trial->repeats);
  add_ignored_cells (&text, trial);
  if (rules != NULL)
    gw_append_printf (&text, _ ("It fits these rules: %s."), rules);
  return text;
}

static char *
explain_wrong_beginning (const GwCheck *check)
{
  const char *cell = CELL (check->taken.cell), *start = CELL (gw_map_get_start (check->map));

  if (check->is_path)
    return g_strdup_printf (
        _ ("It begins with %s, but a path begins at the start, %s, or at the end, %s."), cell,
        start, CELL (gw_map_get_end (check->map)));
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
  for (guint i = 0; i < check->n_fits; i++)
    if (check->fits[i].trial.model.never_updates && first->queued_step > first->reached_step)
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
    return g_strdup_printf (
        gw_rules_have_radius (&check->map->rules)
            ? _ ("Your program took %s, which is a wall or within the radius of one.")
            : _ ("Your program took %s, which is a wall."),
        cell);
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
    return g_strdup_printf (
        gw_rules_have_radius (&check->map->rules)
            ? _ ("It goes from %s to %s, which is a wall or within the radius of one.")
            : _ ("It goes from %s to %s, which is a wall."),
        from, to);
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
  add_assumptions (&text, check);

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

GwCheckReport
gw_check_report (const GwCheck *check)
{
  return (GwCheckReport){ write_heading (check), write_account (check), gw_check_advise (check) };
}

void
gw_check_report_clear (GwCheckReport *report)
{
  g_clear_pointer (&report->heading, g_free);
  g_clear_pointer (&report->account, g_free);
  g_clear_pointer (&report->advice, g_free);
}
