#include "config.h"

#include "model/explain/tutor.h"

#include <glib/gi18n-lib.h>

#include "core/trace/frontier.h"
#include "base/wording.h"

/* A guess that is further back in the frontier than this is compared with the answer itself. */
#define DEEPEST_GUESS 100000
#define USUAL_DECIMALS 2
#define MOST_DECIMALS 6

/* What puts one waiting cell ahead of another. */
typedef enum
{
  BY_KEY,
  BY_H,
  BY_AGE,
  BY_NEIGHBOUR_ORDER,
} Reason;

typedef struct
{
  char text[32];
} Name;

static Name
name_of (GwPoint cell)
{
  Name name;

  g_snprintf (name.text, sizeof name.text, "(%d, %d)", cell.x, cell.y);
  return name;
}

/* Frees both sentences. */
static char *
join (char *first, char *second)
{
  char *both = gw_join_sentences (first, second);

  g_free (first);
  g_free (second);
  return both;
}

static GwCost
key_of (const GwRules *rules, const GwVisit *visit)
{
  if (rules->algorithm->ordering == GW_FIRST_LEAST_G)
    return visit->g;
  return rules->algorithm->ordering == GW_FIRST_LEAST_H ? visit->h : visit->f;
}

static const char *
name_key (const GwRules *rules)
{
  if (rules->algorithm->ordering == GW_FIRST_LEAST_G)
    return "g";
  return rules->algorithm->ordering == GW_FIRST_LEAST_H ? "h" : "f";
}

/* Elsewhere h is 0, or is the key itself, so it settles no tie. */
static gboolean
breaks_ties_by_h (const GwRules *rules)
{
  return rules->algorithm->ordering == GW_FIRST_LEAST_F && rules->ties == GW_TIES_LOW_H;
}

static Reason
find_reason (const GwRules *rules, const GwVisit *a, const GwVisit *b)
{
  if (gw_algorithm_uses_ties (rules->algorithm) && key_of (rules, a) != key_of (rules, b))
    return BY_KEY;
  if (breaks_ties_by_h (rules) && a->h != b->h)
    return BY_H;
  return a->queued_step != b->queued_step ? BY_AGE : BY_NEIGHBOUR_ORDER;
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

  if (!gw_frontier_find (frontier, guess->cell, DEEPEST_GUESS, &position))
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

/* With as many decimals as it takes to show the difference. */
static char *
compare_values (const char *letter, GwCost less, GwCost more)
{
  char a[GW_COST_TEXT_SIZE];
  char b[GW_COST_TEXT_SIZE];

  for (int decimals = USUAL_DECIMALS; decimals <= MOST_DECIMALS; decimals++)
    if (!g_str_equal (gw_cost_format (less, decimals, a), gw_cost_format (more, decimals, b)))
      /* Translators: as in “f = 6 against 8”. */
      return g_strdup_printf (_ ("%s = %s against %s"), letter, a, b);
  /* Translators: the first is g, h or f, and the second a number. */
  return g_strdup_printf (_ ("%s is about %s for both, but not exactly"), letter, a);
}

static char *
explain_queue (Reason reason, const char *guess, const char *rival)
{
  if (reason == BY_AGE)
    return g_strdup_printf (_ ("%s is waiting, but %s has waited longer."), guess, rival);
  return g_strdup_printf (
      _ ("%s joined the queue in the same step as %s, which comes earlier in the neighbour order."),
      guess, rival);
}

static char *
explain_stack (Reason reason, const char *guess, const char *rival)
{
  if (reason == BY_AGE)
    return g_strdup_printf (_ ("%s is waiting, but %s went on the stack more recently."), guess,
                            rival);
  return g_strdup_printf (_ ("%s went on the stack in the same step as %s, which comes earlier in "
                             "the neighbour order and so lies above it."),
                          guess, rival);
}

static char *
state_tie (const GwRules *rules, Reason reason, const GwVisit *guess, const GwVisit *rival)
{
  char key[GW_COST_TEXT_SIZE];
  char h[GW_COST_TEXT_SIZE];

  gw_cost_format (key_of (rules, guess), USUAL_DECIMALS, key);
  if (reason != BY_H && breaks_ties_by_h (rules))
    return g_strdup_printf (_ ("%s ties with %s at f = %s and h = %s."), name_of (guess->cell).text,
                            name_of (rival->cell).text, key,
                            gw_cost_format (guess->h, USUAL_DECIMALS, h));
  /* Translators: as in “(4, 5) ties with (6, 5) at g = 1.” */
  return g_strdup_printf (_ ("%s ties with %s at %s = %s."), name_of (guess->cell).text,
                          name_of (rival->cell).text, name_key (rules), key);
}

static char *
settle_tie (const GwRules *rules, Reason reason, const GwVisit *guess, const GwVisit *rival)
{
  gboolean newest = rules->ties == GW_TIES_NEWEST;
  Name name = name_of (rival->cell);
  g_autofree char *values = NULL;

  if (reason == BY_AGE && newest)
    return g_strdup_printf (_ ("The newest goes first, and %s joined later."), name.text);
  if (reason == BY_AGE)
    return g_strdup_printf (_ ("The oldest goes first, and %s has waited longer."), name.text);
  if (reason == BY_NEIGHBOUR_ORDER && newest)
    return g_strdup_printf (
        _ ("They joined in the same step, but %s is later in the neighbour order, so it is newer."),
        name.text);
  if (reason == BY_NEIGHBOUR_ORDER)
    return g_strdup_printf (_ ("They joined in the same step, but %s is earlier in the neighbour "
                               "order, so it is older."),
                            name.text);

  values = compare_values ("h", rival->h, guess->h);
  /* Translators: the second is as in “h = 2 against 4”. */
  return g_strdup_printf (_ ("The lower h goes first, and that is %s: %s."), name.text, values);
}

static char *
explain_place (const GwRules *rules, Reason reason, const GwVisit *guess, const GwVisit *rival)
{
  Name guessed = name_of (guess->cell);
  Name ahead = name_of (rival->cell);
  g_autofree char *values = NULL;

  if (rules->algorithm->ordering == GW_FIRST_OLDEST)
    return explain_queue (reason, guessed.text, ahead.text);
  if (rules->algorithm->ordering == GW_FIRST_NEWEST)
    return explain_stack (reason, guessed.text, ahead.text);
  if (reason != BY_KEY)
    return join (state_tie (rules, reason, guess, rival), settle_tie (rules, reason, guess, rival));

  values = compare_values (name_key (rules), key_of (rules, rival), key_of (rules, guess));
  /* Translators: as in “(4, 5) is waiting, but (6, 5) has a lower value: f = 6 against 8.” */
  return g_strdup_printf (_ ("%s is waiting, but %s has a lower value: %s."), guessed.text,
                          ahead.text, values);
}

static char *
explain_waiting (const GwTrace *trace, guint step, const GwVisit *guess)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  GwVisit rival = find_rival (trace, step, guess);
  Reason reason = find_reason (rules, &rival, guess);
  char *text = explain_place (rules, reason, guess, &rival);
  const GwVisit *newer = guess->queued_step > rival.queued_step ? guess : &rival;
  const GwVisit *older = newer == guess ? &rival : guess;

  /* The one that counts as newer may have been on the screen for longer. */
  if (reason != BY_AGE || newer->reached_step > older->queued_step)
    return text;
  return join (text, g_strdup_printf (_ ("%s became new again when its parent changed."),
                                      name_of (newer->cell).text));
}

char *
gw_tutor_correct (const GwTrace *trace, guint step, GwPoint guess)
{
  GwVisit visit = gw_trace_cell_at (trace, GW_FORWARD, guess, step);
  Name name = name_of (guess);

  if (gw_grid_get (gw_trace_get_grid (trace), guess) == GW_WALL)
    return g_strdup_printf (_ ("%s is a wall, and a search never enters one."), name.text);
  if (visit.state == GW_CELL_WAITING)
    return explain_waiting (trace, step, &visit);
  if (visit.state == GW_CELL_VISITED)
    return g_strdup_printf (_ ("%s was expanded in step %u, and no cell is expanded twice."),
                            name.text, visit.expanded_step);
  if (step == 0)
    return g_strdup_printf (_ ("%s has not been reached yet. At first, only the start is waiting."),
                            name.text);
  if (gw_trace_get_rules (trace)->algorithm->jumps)
    return g_strdup_printf (_ ("No jump has stopped at %s. Only a waiting jump point can be next."),
                            name.text);
  return g_strdup_printf (_ ("%s has not been reached yet. Only a waiting cell can be next."),
                          name.text);
}

static char *
state_key (const GwRules *rules)
{
  g_autofree char *weight = gw_rules_get (rules, GW_RULE_HEURISTIC_WEIGHT);

  if (rules->algorithm->ordering == GW_FIRST_LEAST_G)
    return g_strdup (_ ("Look for the lowest g, the cost from the start."));
  if (rules->algorithm->ordering == GW_FIRST_LEAST_H)
    return g_strdup (_ ("Look for the lowest h, the estimate to the end, which ignores walls."));
  if (rules->weight == GW_WEIGHT_ONE)
    return g_strdup (
        _ ("Look for the lowest f = g + h: the cost so far plus the estimate to the end."));
  return g_strdup_printf (
      _ ("Look for the lowest f = g + %s × h: the cost so far plus the weighted estimate."),
      weight);
}

static char *
state_rule (const GwRules *rules)
{
  const char *ties = _ ("In a tie, the oldest goes first.");

  if (rules->algorithm->ordering == GW_FIRST_OLDEST)
    return g_strdup (_ ("A queue gives up the cell that has waited longest. Cells found in the "
                        "same step join in the neighbour order."));
  if (rules->algorithm->ordering == GW_FIRST_NEWEST)
    return g_strdup (_ ("A stack gives up its newest cell. Of cells that went on in the same step, "
                        "the first in the neighbour order is on top."));

  if (breaks_ties_by_h (rules))
    ties = _ ("In a tie, the lower h goes first, then the oldest.");
  else if (rules->ties == GW_TIES_NEWEST)
    ties = _ ("In a tie, the newest goes first.");
  return join (state_key (rules), g_strdup (ties));
}

static char *
give_clue (const GwRules *rules, const GwVisit *answer)
{
  char key[GW_COST_TEXT_SIZE];

  if (!gw_point_is_somewhere (answer->parent))
    return g_strdup (_ ("Every search begins at the start."));
  if (!gw_algorithm_uses_ties (rules->algorithm))
    return g_strdup_printf (_ ("The next cell was reached from %s."),
                            name_of (answer->parent).text);
  /* Translators: as in “The next cell was reached from (5, 5), and has f = 20.” */
  return g_strdup_printf (_ ("The next cell was reached from %s, and has %s = %s."),
                          name_of (answer->parent).text, name_key (rules),
                          gw_cost_format (key_of (rules, answer), USUAL_DECIMALS, key));
}

char *
gw_tutor_hint (const GwTrace *trace, guint step, GwHint hint)
{
  GwVisit answer = find_answer (trace, step);

  if (hint == GW_HINT_RULE)
    return state_rule (gw_trace_get_rules (trace));
  if (hint == GW_HINT_CLUE)
    return give_clue (gw_trace_get_rules (trace), &answer);
  return g_strdup_printf (_ ("The next cell is %s. Choose it to go on."),
                          name_of (answer.cell).text);
}
