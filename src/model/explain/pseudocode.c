#include "model/explain/pseudocode.h"

#include "core/trace/precedence.h"

#include <glib/gi18n.h>

#define BIT(runs) (1U << (runs))

static guint
find_what_happened (const GwLaneView *view)
{
  guint ran = BIT (GW_RUNS_TO_TAKE);
  GwStep step;

  if (view->trace == NULL)
    return 0;
  if (view->step == 0)
    return BIT (GW_RUNS_TO_BEGIN);

  step = gw_trace_get_step (view->trace, view->step);
  ran |= gw_trace_takes_target (view->trace, view->step) ? BIT (GW_RUNS_IF_FOUND) : 0;
  for (guint i = 0; i < step.n_neighbours; i++)
    ran |= gw_fate_is_accepted (step.neighbours[i].fate) ? BIT (GW_RUNS_IF_ACCEPTED) : 0;
  if (view->result != NULL && !view->result->is_cut_short)
    ran |= BIT (view->result->path != NULL ? GW_RUNS_IF_FOUND : GW_RUNS_IF_NO_PATH);
  return ran;
}

/* A neighbour that cannot be moved to gets no further than the loop that passes it over. */
static guint
find_what_ran_for (GwFate fate)
{
  return BIT (GW_RUNS_IF_EXPANDED)
         | (gw_fate_arrives (fate) || fate == GW_FATE_DEAD_END || fate == GW_FATE_TOO_FAR
                ? BIT (GW_RUNS_IF_MOVED)
                : 0)
         | ((gw_fate_arrives (fate) && fate != GW_FATE_VISITED) || fate == GW_FATE_TOO_FAR
                ? BIT (GW_RUNS_IF_OFFERED)
                : 0)
         | (gw_fate_is_accepted (fate) ? BIT (GW_RUNS_IF_ACCEPTED) : 0);
}

static void
add_line (GwPseudocode *code, guint ran, GwCodeLine line)
{
  g_return_if_fail (code->n_lines < GW_MAX_CODE_LINES);

  code->lines[code->n_lines].depth = line.depth;
  code->lines[code->n_lines].text = _ (line.text);
  code->lines[code->n_lines++].ran = (ran & BIT (line.runs)) != 0;
}

/* Two sides take turns at the same loop, and look for each other instead of for the end. */
static void
add_two_sided_line (GwPseudocode *code, guint ran, GwCodeLine line)
{
  if (line.runs == GW_RUNS_TO_BEGIN)
    line.text = N_ ("queues ← [start] and [end]");
  else if (line.runs == GW_RUNS_TO_LOOP)
    line.text = N_ ("while neither queue is empty");
  else if (line.runs == GW_RUNS_TO_TAKE)
    add_line (code, ran, (GwCodeLine){ 1, N_ ("queue ← the next side’s queue"), GW_RUNS_TO_TAKE });
  else if (line.runs == GW_RUNS_IF_NO_PATH)
  {
    add_line (code, ran, (GwCodeLine){ 1, N_ ("note the best meeting so far"), GW_RUNS_TO_TEST });
    add_line (code, ran, (GwCodeLine){ 1, N_ ("if no other route can beat it"), GW_RUNS_TO_TEST });
    add_line (code, ran, (GwCodeLine){ 2, N_ ("trace both ways, and stop"), GW_RUNS_IF_FOUND });
  }

  if (line.runs != GW_RUNS_TO_TEST && line.runs != GW_RUNS_IF_FOUND)
    add_line (code, ran, line);
}

/* The test for the end moves from where a cell is taken to where one is accepted. */
static void
add_line_testing_offers (GwPseudocode *code, guint ran, GwCodeLine line)
{
  if (line.runs == GW_RUNS_IF_NO_PATH)
  {
    add_line (code, ran, (GwCodeLine){ 3, N_ ("if it is the end"), GW_RUNS_IF_ACCEPTED });
    add_line (code, ran, (GwCodeLine){ 4, N_ ("trace the path back, and stop"), GW_RUNS_IF_FOUND });
  }
  if (line.runs != GW_RUNS_TO_TEST && line.runs != GW_RUNS_IF_FOUND)
    add_line (code, ran, line);
}

/* A flood has no end to test for, but it may have a range. */
static void
add_flood_line (GwPseudocode *code, guint ran, GwCodeLine line, const GwRules *rules)
{
  gboolean is_first_accepted =
      line.runs == GW_RUNS_IF_ACCEPTED && code->lines[code->n_lines - 1].depth < line.depth;

  if (line.runs == GW_RUNS_TO_BEGIN)
    line.text =
        rules->flood == GW_FLOOD_FROM_END ? N_ ("queue ← every end") : N_ ("queue ← every start");
  else if (line.runs == GW_RUNS_IF_NO_PATH)
    line.text = N_ ("the flood is complete");
  else if (is_first_accepted && gw_rules_get_max_g (rules) != G_MAXUINT64)
    add_line (
        code, ran,
        (GwCodeLine){ line.depth, N_ ("if it is out of range: skip it"), GW_RUNS_IF_OFFERED });
  if (line.runs != GW_RUNS_TO_TEST && line.runs != GW_RUNS_IF_FOUND)
    add_line (code, ran, line);
}

static GwCodeLine
name_every_marker (GwCodeLine line, const GwRules *rules, const GwTrace *trace)
{
  if (line.runs == GW_RUNS_TO_BEGIN && gw_trace_get_origins (trace, GW_FORWARD)->count > 1)
    line.text = gw_rules_get_main_reason (rules) == GW_REASON_NEWER ? N_ ("stack ← every start")
                                                                    : N_ ("queue ← every start");
  else if (line.runs == GW_RUNS_TO_TEST && gw_trace_get_targets (trace, GW_FORWARD)->count > 1)
    line.text = N_ ("if cell is any of the ends");
  return line;
}

static gboolean
applies (const GwCodeLine *line, const GwRules *rules)
{
  g_autofree char *value = line->value != NULL ? gw_rules_get (rules, line->rule) : NULL;

  return g_strcmp0 (value, line->value) == 0;
}

GwPseudocode
gw_pseudocode_at (const GwRules *rules, const GwLaneView *view, const GwNeighbour *neighbour)
{
  GwPseudocode code = { 0 };
  guint ran = neighbour != NULL ? find_what_ran_for (neighbour->fate) : find_what_happened (view);

  for (const GwCodeLine *line = rules->algorithm->pseudocode; line->text != NULL; line++)
  {
    if (!applies (line, rules))
      continue;

    GwCodeLine shown = view->trace != NULL ? name_every_marker (*line, rules, view->trace) : *line;

    if (gw_rules_flood (rules))
      add_flood_line (&code, ran, shown, rules);
    else if (rules->bidirectional)
      add_two_sided_line (&code, ran, shown);
    else if (rules->end_test == GW_END_TEST_OFFER)
      add_line_testing_offers (&code, ran, shown);
    else
      add_line (&code, ran, shown);
  }
  return code;
}
