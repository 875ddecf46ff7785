#include "model/explain/tutor.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/check/detour.h"
#include "core/check/search-model.h"
#include "core/explain/rule-words.h"
#include "core/trace/frontier.h"
#include "core/trace/precedence.h"

#define MOST_MARKERS_LISTED 8

/* A guess that is further back in the frontier than this is compared with the answer itself. */
#define MAX_GUESS_POSITION 100000

static GwReason
find_reason (const GwRules *rules, const GwVisit *a, const GwVisit *b)
{
  return gw_rules_compare_cells (rules, a, b).reason;
}

static GwVisit
find_answer (const GwTrace *trace, guint step)
{
  return gw_trace_cell_at (trace, GW_FORWARD, gw_trace_get_expanded (trace, step + 1), step);
}

/* The nearest cell ahead of @guess that beats it for the same reason as the answer does. Naming
 * that one teaches the same rule, and leaves the answer to be found. */
static GwVisit
find_rival (const GwTrace *trace, guint step, const GwVisit *guess)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  g_autoptr (GwFrontier) frontier = gw_frontier_new (trace, GW_FORWARD, step);
  GwVisit answer = find_answer (trace, step);
  guint position;

  if (!gw_frontier_find (frontier, guess->cell, MAX_GUESS_POSITION, &position))
    return answer;

  while (position-- > 0)
  {
    GwVisit rival =
        gw_trace_cell_at (trace, GW_FORWARD, gw_frontier_get (frontier, position), step);

    if (find_reason (rules, &rival, guess) == find_reason (rules, &answer, guess))
      return rival;
  }
  return answer;
}

static char *
explain_queue (GwReason reason, const char *guess, const char *rival)
{
  if (reason == GW_REASON_OLDER)
    return g_strdup_printf (_ ("%s is waiting, but %s has waited longer."), guess, rival);
  return g_strdup_printf (
      _ ("%s joined the queue in the same step as %s, which comes earlier in the neighbour order."),
      guess, rival);
}

static char *
explain_stack (GwReason reason, const char *guess, const char *rival)
{
  if (reason == GW_REASON_NEWER)
    return g_strdup_printf (_ ("%s is waiting, but %s went on the stack more recently."), guess,
                            rival);
  return g_strdup_printf (
      reason == GW_REASON_EARLIER_NEIGHBOUR
          ? _ ("%s went on the stack in the same step as %s, which comes earlier in "
               "the neighbour order and so lies above it.")
          : _ ("%s went on the stack in the same step as %s, which comes later in "
               "the neighbour order and so lies above it."),
      guess, rival);
}

static char *
state_tie (const GwTrace *trace, GwReason reason, const GwVisit *guess, const GwVisit *rival)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  const char *key = gw_cost_text (gw_visit_get_key (guess, rules), rules->costs.unit);

  if (reason != GW_REASON_LOWER_H && gw_rules_break_ties_by (rules, GW_REASON_LOWER_H))
    return g_strdup_printf (
        _ ("%s ties with %s at f = %s and h = %s."), gw_trace_cell_text (trace, guess->cell),
        gw_trace_cell_text (trace, rival->cell), key, gw_cost_text (guess->h, rules->costs.unit));
  /* Translators: as in “(4, 5) ties with (6, 5) at g = 1.” */
  return g_strdup_printf (_ ("%s ties with %s at %s = %s."),
                          gw_trace_cell_text (trace, guess->cell),
                          gw_trace_cell_text (trace, rival->cell),
                          gw_reason_get_letter (gw_rules_get_main_reason (rules)), key);
}

static char *
explain_tie_break (const GwTrace *trace, GwReason reason, const GwVisit *guess,
                   const GwVisit *rival)
{
  const char *name = gw_trace_cell_text (trace, rival->cell);
  g_autofree char *values = NULL;

  if (reason == GW_REASON_HIGHER_UP)
    return g_strdup_printf (_ ("The cell nearer the top goes first, and that is %s."), name);
  if (reason == GW_REASON_FURTHER_LEFT)
    return g_strdup_printf (_ ("The cell further left goes first, and that is %s."), name);
  if (reason == GW_REASON_NEWER)
    return g_strdup_printf (_ ("The newest goes first, and %s joined later."), name);
  if (reason == GW_REASON_OLDER)
    return g_strdup_printf (_ ("The oldest goes first, and %s has waited longer."), name);
  if (reason == GW_REASON_LATER_NEIGHBOUR)
    return g_strdup_printf (
        _ ("They joined in the same step, but %s is later in the neighbour order, so it is newer."),
        name);
  if (reason == GW_REASON_EARLIER_NEIGHBOUR)
    return g_strdup_printf (_ ("They joined in the same step, but %s is earlier in the neighbour "
                               "order, so it is older."),
                            name);

  values = gw_contrast_values (gw_trace_get_rules (trace), reason, rival, guess);
  /* Translators: as in “The lower h goes first, and that is (6, 5): h = 2 against 4.” */
  return g_strdup_printf (_ ("The lower %s goes first, and that is %s: %s."),
                          gw_reason_get_letter (reason), name, values);
}

static char *
explain_place (const GwTrace *trace, GwReason reason, const GwVisit *guess, const GwVisit *rival)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  const char *guessed = gw_trace_cell_text (trace, guess->cell);
  const char *ahead = gw_trace_cell_text (trace, rival->cell);
  g_autofree char *values = NULL;

  if (gw_rules_get_main_reason (rules) == GW_REASON_OLDER)
    return explain_queue (reason, guessed, ahead);
  if (gw_rules_get_main_reason (rules) == GW_REASON_NEWER)
    return explain_stack (reason, guessed, ahead);
  if (reason != gw_rules_get_main_reason (rules))
  {
    char *text = state_tie (trace, reason, guess, rival);

    gw_append_and_free (&text, explain_tie_break (trace, reason, guess, rival));
    return text;
  }

  values = gw_contrast_values (rules, reason, rival, guess);
  /* Translators: as in “(4, 5) is waiting, but (6, 5) has a lower value: f = 6 against 8.” */
  return g_strdup_printf (_ ("%s is waiting, but %s has a lower value: %s."), guessed, ahead,
                          values);
}

static char *
explain_waiting (const GwTrace *trace, guint step, const GwVisit *guess, GwPoint *named)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  GwVisit rival = find_rival (trace, step, guess);
  GwReason reason = find_reason (rules, &rival, guess);
  char *text = explain_place (trace, reason, guess, &rival);
  const GwVisit *newer = guess->queued_step > rival.queued_step ? guess : &rival;
  const GwVisit *older = newer == guess ? &rival : guess;

  *named = rival.cell;

  /* A cell is new again when its parent changes, though the user has seen it wait for longer. */
  if ((reason == GW_REASON_OLDER || reason == GW_REASON_NEWER)
      && newer->reached_step <= older->queued_step)
    gw_append_printf (&text, _ ("%s became new again when its parent changed."),
                      gw_trace_cell_text (trace, newer->cell));
  return text;
}

static gboolean
begins_at_one_start (const GwTrace *trace)
{
  return gw_trace_get_origins (trace, GW_FORWARD)->count == 1
         && !gw_trace_walks_backward (trace, GW_FORWARD);
}

char *
gw_tutor_correct (const GwTrace *trace, guint step, GwPoint guess, GwPoint *named)
{
  GwVisit visit = gw_trace_cell_at (trace, GW_FORWARD, guess, step);
  const char *name = gw_trace_cell_text (trace, guess);

  *named = GW_NOWHERE;
  if (gw_grid_get (gw_trace_get_grid (trace), guess) == GW_WALL)
    return g_strdup_printf (
        gw_rules_have_radius (gw_trace_get_rules (trace))
            ? _ ("%s is a wall or too near one, and the search never enters such a cell.")
            : _ ("%s is a wall, and a search never enters one."),
        name);
  if (visit.state == GW_CELL_WAITING)
    return explain_waiting (trace, step, &visit, named);
  if (visit.state == GW_CELL_VISITED)
    return g_strdup_printf (_ ("%s was expanded in step %u, and no cell is expanded twice."), name,
                            visit.expanded_step);
  if (step == 0 && begins_at_one_start (trace))
    return g_strdup_printf (_ ("%s has not been reached yet. At first, only the start is waiting."),
                            name);
  if (gw_rules_use_jumps (gw_trace_get_rules (trace)))
    return g_strdup_printf (_ ("No jump has stopped at %s. Only a waiting jump point can be next."),
                            name);
  return g_strdup_printf (_ ("%s has not been reached yet. Only a waiting cell can be next."),
                          name);
}

/* A search that cannot be led off must be followed exactly. */
static GwSearchModel
make_model (const GwTrace *trace, guint step)
{
  GwSearchModel model = gw_search_model_new (gw_trace_get_rules (trace));

  if (!gw_detour_is_possible (trace, step))
    model.binding |= GW_RULE_BIT (GW_RULE_TIES) | GW_RULE_BIT (GW_RULE_ORDER);
  return model;
}

gboolean
gw_tutor_accepts (const GwTrace *trace, guint step, GwPoint guess)
{
  GwSearchModel model = make_model (trace, step);
  GwVisit answer = find_answer (trace, step);
  GwVisit visit = gw_trace_cell_at (trace, GW_FORWARD, guess, step);

  return gw_point_equal (guess, answer.cell)
         || (visit.state == GW_CELL_WAITING && gw_detour_is_possible (trace, step)
             && gw_search_model_judge (&model, &answer, &visit) == GW_CAUSE_NONE);
}

static void
append_rule (char **text, const GwTrace *trace, GwRule rule)
{
  gw_append_and_free (text,
                      gw_rules_state (gw_trace_get_rules (trace), rule, gw_trace_get_grid (trace)));
}

/* They all look alike on the map. */
static char *
list_markers (const GwTrace *trace, const GwMarkers *markers)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (markers->count, MOST_MARKERS_LISTED); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? C_ ("between items in a list", ", ") : "",
                            gw_trace_cell_text (trace, markers->cells[i]));
  if (markers->count > MOST_MARKERS_LISTED)
    g_string_append (text, "…");
  return g_string_free (text, FALSE);
}

char *
gw_tutor_state_rules (const GwTrace *trace, guint step)
{
  GwSearchModel model = make_model (trace, step);
  const GwRules *rules = &model.rules;
  gboolean is_order_used = gw_rules_break_ties_by (rules, GW_REASON_EARLIER_NEIGHBOUR)
                           || gw_rules_break_ties_by (rules, GW_REASON_LATER_NEIGHBOUR);
  char *text = gw_rules_state_choice (rules);
  const GwMarkers *origins = gw_trace_get_origins (trace, GW_FORWARD);

  if (origins->count > 1)
  {
    g_autofree char *cells = list_markers (trace, origins);

    gw_append_printf (&text, _ ("The markers wait from the beginning, in this order: %s."), cells);
  }
  if (gw_trace_get_targets (trace, GW_FORWARD)->count > 1 && gw_rules_use_heuristic (rules))
    gw_append_sentence (&text, _ ("h is measured to the nearest end."));

  append_rule (&text, trace, GW_RULE_HEURISTIC);
  append_rule (&text, trace, GW_RULE_MOVE_COSTS);
  append_rule (&text, trace, GW_RULE_DFS_WAITING);
  if (rules->diagonals != GW_DIAGONALS_NEVER)
    append_rule (&text, trace, GW_RULE_DIAGONALS);
  if (gw_rules_use_priority_queue (rules) && !gw_search_model_requires (&model, GW_RULE_TIES))
  {
    gw_append_sentence (&text, _ ("In a tie, choose any of them."));
    return text;
  }

  append_rule (&text, trace, GW_RULE_TIES);
  if (is_order_used && gw_search_model_requires (&model, GW_RULE_ORDER))
  {
    append_rule (&text, trace, GW_RULE_ORDER);
    append_rule (&text, trace, GW_RULE_DFS_PUSH);
  }
  else if (is_order_used)
    gw_append_sentence (&text, _ ("Of cells that were added in the same step, choose any."));
  return text;
}

static char *
give_clue (const GwTrace *trace, const GwVisit *answer)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  if (!gw_point_is_somewhere (answer->parent))
    return g_strdup (begins_at_one_start (trace)
                         ? _ ("Every search begins at the start.")
                         : _ ("A marker that has waited from the beginning goes next."));
  if (!gw_rules_use_priority_queue (rules))
    return g_strdup_printf (_ ("A cell that can go next was reached from %s."),
                            gw_trace_cell_text (trace, answer->parent));
  /* Translators: as in “A cell that can go next was reached from (5, 5), and has f = 20.” */
  return g_strdup_printf (_ ("A cell that can go next was reached from %s, and has %s = %s."),
                          gw_trace_cell_text (trace, answer->parent),
                          gw_reason_get_letter (gw_rules_get_main_reason (rules)),
                          gw_cost_text (gw_visit_get_key (answer, rules), rules->costs.unit));
}

char *
gw_tutor_hint (const GwTrace *trace, guint step, GwHint hint, GwPoint *named)
{
  GwVisit answer = find_answer (trace, step);

  *named = hint == GW_HINT_CLUE ? answer.parent : answer.cell;
  if (hint == GW_HINT_CLUE)
    return give_clue (trace, &answer);
  return g_strdup_printf (_ ("%s can go next. Choose it to go on."),
                          gw_trace_cell_text (trace, answer.cell));
}
