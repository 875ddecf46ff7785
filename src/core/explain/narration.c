#include "core/explain/narration.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/trace/frontier.h"
#include "core/trace/precedence.h"

static guint
count_moves (const GwRules *rules, GwCost g)
{
  return g / rules->costs.unit;
}

/* As "9 = g 4 + h 5", with values that add up as they are written. */
static char *
describe_f (const GwRules *rules, const GwVisit *visit)
{
  GwCost unit = rules->costs.unit;
  const char *f = gw_cost_text (visit->f, unit), *g = gw_cost_text (visit->g, unit);
  const char *rest = gw_cost_rest_text (visit->f, visit->g, unit);

  if (rules->weight == GW_WEIGHT_ONE)
    return g_strdup_printf ("%s = g %s + h %s", f, g, rest);
  return g_strdup_printf ("%s = g %s + %s (%s × h)", f, g, rest,
                          gw_cost_text (rules->weight, GW_WEIGHT_ONE));
}

static char *
describe_least_f (const GwRules *rules, const char *cell, const GwVisit *taken)
{
  g_autofree char *sum = describe_f (rules, taken);

  /* Translators: as in “Took (3, 4): it has the least f, 9 = g 4 + h 5.” */
  return g_strdup_printf (_ ("Took %s: it has the least f, %s."), cell, sum);
}

/* Where h is a term of f, it is written as it is in that sum. */
#define h_text(rules, visit)                                                                       \
  ((rules)->weight == GW_WEIGHT_ONE                                                                \
       ? gw_cost_rest_text ((visit)->f, (visit)->g, (rules)->costs.unit)                           \
       : gw_cost_text ((visit)->h, (rules)->costs.unit))

static char *
describe_choice (const GwTrace *trace, const GwVisit *taken, guint n_waiting)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  const char *cell = gw_trace_cell_text (trace, taken->cell);

  if (n_waiting == 1)
    return g_strdup_printf (_ ("Took %s, the only cell waiting."), cell);

  switch (gw_rules_get_main_reason (rules))
  {
  case GW_REASON_OLDER:
    return g_strdup_printf (_ ("Took %s from the front of the queue: it has waited longest."),
                            cell);
  case GW_REASON_NEWER:
    return g_strdup_printf (_ ("Took %s from the top of the stack: it went on last."), cell);
  case GW_REASON_LOWER_G:
    return g_strdup_printf (_ ("Took %s: it has the least cost so far, g = %s."), cell,
                            gw_cost_text (taken->g, rules->costs.unit));
  case GW_REASON_LOWER_H:
    return g_strdup_printf (_ ("Took %s: it looks nearest to the end, with the least h, %s."), cell,
                            gw_cost_text (taken->h, rules->costs.unit));
  case GW_REASON_LOWER_F:
  default:
    return describe_least_f (rules, cell, taken);
  }
}

/* A tie matters only if it was with the cell that came second. */
static char *
describe_tie (const GwTrace *trace, const GwStep *step, guint step_before)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  g_autoptr (GwFrontier) frontier = gw_frontier_new (trace, step->side, step_before);
  GwVisit rival = gw_trace_cell_at (trace, step->side, gw_frontier_get (frontier, 1), step_before);
  const char *cell = gw_trace_cell_text (trace, rival.cell);
  GwPrecedence precedence = gw_rules_compare_cells (rules, &step->taken, &rival);
  GwCost unit = rules->costs.unit;

  if (!precedence.was_tie)
    return NULL;
  if (precedence.reason == GW_REASON_LOWER_H)
    return g_strdup_printf (_ ("It tied with %s, and won by its lower h: %s against %s."), cell,
                            h_text (rules, &step->taken), h_text (rules, &rival));
  if (precedence.reason == GW_REASON_LOWER_G)
    return g_strdup_printf (_ ("It tied with %s, and won by its lower g: %s against %s."), cell,
                            gw_cost_text (step->taken.g, unit), gw_cost_text (rival.g, unit));
  if (precedence.reason == GW_REASON_HIGHER_UP)
    return g_strdup_printf (_ ("It tied with %s, and won as it is nearer the top."), cell);
  if (precedence.reason == GW_REASON_FURTHER_LEFT)
    return g_strdup_printf (_ ("It tied with %s, and won as it is further left."), cell);
  if (gw_rules_break_ties_by (rules, GW_REASON_NEWER))
    return g_strdup_printf (_ ("It tied with %s, and won as the newest."), cell);
  if (gw_rules_break_ties_by (rules, GW_REASON_LOWER_H))
    return g_strdup_printf (_ ("It tied with %s on both f and h, and won as the oldest."), cell);
  return g_strdup_printf (_ ("It tied with %s, and won as the oldest."), cell);
}

static char *
describe_moves (const GwTrace *trace, const GwStep *step)
{
  guint moves = count_moves (gw_trace_get_rules (trace), step->taken.g);

  if (moves == 0)
    return NULL;
  if (gw_trace_get_origins (trace, step->side)->count > 1)
    return g_strdup_printf (gw_trace_walks_backward (trace, step->side)
                                ? ngettext ("It is %u move from the nearest end.",
                                            "It is %u moves from the nearest end.", moves)
                                : ngettext ("It is %u move from the nearest start.",
                                            "It is %u moves from the nearest start.", moves),
                            moves);
  if (gw_trace_walks_backward (trace, step->side))
    return g_strdup_printf (
        ngettext ("It is %u move from the end.", "It is %u moves from the end.", moves), moves);
  return g_strdup_printf (
      ngettext ("It is %u move from the start.", "It is %u moves from the start.", moves), moves);
}

/* Names the best meeting among the step's cell and its neighbours. At the last step, a better
 * meeting from an earlier step is named instead. */
static char *
describe_meeting (const GwLaneView *view, const GwStep *step)
{
  const GwRules *rules = gw_trace_get_rules (view->trace);
  GwPoint best = GW_NOWHERE;
  GwCost least = G_MAXUINT64;

  for (guint i = 0; i <= step->n_neighbours; i++)
    if (i == 0 || gw_fate_arrives (step->neighbours[i - 1].fate))
    {
      GwPoint cell = i == 0 ? step->taken.cell : step->neighbours[i - 1].cell;
      GwVisit forward = gw_trace_cell_at (view->trace, GW_FORWARD, cell, view->step);
      GwVisit backward = gw_trace_cell_at (view->trace, GW_BACKWARD, cell, view->step);

      if (forward.state != GW_CELL_UNSEEN && backward.state != GW_CELL_UNSEEN
          && forward.g + backward.g < least)
      {
        best = cell;
        least = forward.g + backward.g;
      }
    }
  if (view->result != NULL && view->result->path != NULL)
  {
    gboolean by_moves = view->result->has_fewest_moves;
    GwCost length = by_moves ? view->result->moves * rules->costs.unit : view->result->cost;

    if (length < least)
      return g_strdup_printf (_ ("The sides met earlier, on a route of length %s."),
                              gw_cost_text (length, rules->costs.unit));
  }
  if (!gw_point_is_somewhere (best))
    return NULL;
  return g_strdup_printf (_ ("The sides meet at %s, on a route of length %s."),
                          gw_trace_cell_text (view->trace, best),
                          gw_cost_text (least, rules->costs.unit));
}

static const char *
describe_ending (const GwLaneView *view, const GwStep *step)
{
  gboolean two_sided = gw_trace_get_n_sides (view->trace) == 2;

  if (gw_trace_takes_target (view->trace, view->step)
      && gw_trace_get_targets (view->trace, step->side)->count > 1)
    return _ ("It is one of the ends, so the search stops.");
  if (gw_trace_takes_target (view->trace, view->step))
    return step->side == GW_FORWARD ? _ ("It is the end, so the search stops.")
                                    : _ ("It is the start, so the search stops.");
  if (view->result == NULL)
    return NULL;
  if (view->result->is_cut_short
      || (view->result->path != NULL && !two_sided
          && gw_trace_get_rules (view->trace)->end_test == GW_END_TEST_VISIT))
    return _ ("No later step is shown.");
  if (gw_result_is_flood (view->result))
    return _ ("Nothing is left waiting, so the flood is complete.");
  if (view->result->path == NULL)
    return two_sided ? _ (
               "This side has nothing left waiting and never met the other, so there is no path.")
                     : _ ("Nothing is left waiting, so there is no path.");
  if (!two_sided)
    return _ ("That reaches the end, so the search stops.");
  if (gw_trace_count_waiting (view->trace, step->side, view->step) == 0)
    return _ ("This side has nothing left waiting, so the search stops at the best meeting.");
  if (gw_rules_overestimate (gw_trace_get_rules (view->trace)))
    return _ ("By its estimates no other route can beat the best meeting, so the search stops.");
  return _ ("No other route can beat the best meeting, so the search stops.");
}

/* A recording may take any cell. Returns NULL if it took the one that the rules put first. */
static char *
describe_departure (const GwLaneView *view, const GwStep *step)
{
  const GwTrace *trace = view->trace;
  const GwRules *rules = gw_trace_get_rules (trace);
  GwVisit before = gw_trace_cell_at (trace, step->side, step->taken.cell, view->step - 1);
  const char *cell = gw_trace_cell_text (trace, before.cell);

  if (before.state == GW_CELL_VISITED)
    return g_strdup_printf (_ ("Took %s again. It has been visited, so nothing changes."), cell);
  if (before.state == GW_CELL_UNSEEN)
    return g_strdup_printf (_ ("Took %s, which was not waiting."), cell);

  g_autoptr (GwFrontier) frontier = gw_frontier_new (trace, step->side, view->step - 1);
  GwVisit first =
      gw_trace_cell_at (trace, step->side, gw_frontier_get (frontier, 0), view->step - 1);
  gboolean ties;

  if (gw_point_equal (first.cell, before.cell))
    return NULL;
  ties = gw_rules_compare_cells (rules, &first, &before).was_tie
         || (gw_rules_use_priority_queue (rules)
             && gw_cost_decimals_to_differ (gw_visit_get_key (&first, rules),
                                            gw_visit_get_key (&before, rules), rules->costs.unit)
                    == 0);
  return g_strdup_printf (ties ? _ ("Took %s, which tied with %s.")
                               : _ ("Took %s, though %s was ahead of it."),
                          cell, gw_trace_cell_text (trace, first.cell));
}

static char *
describe_beginning (const GwTrace *trace)
{
  const GwMarkers *origins = gw_trace_get_origins (trace, GW_FORWARD);
  gboolean are_ends = gw_trace_walks_backward (trace, GW_FORWARD);

  if (gw_trace_get_n_sides (trace) == 2)
    return g_strdup (_ ("Nothing has been visited yet. One side begins with the start, the other "
                        "with the end, and they take turns."));
  if (origins->count > 1)
    return g_strdup (are_ends
                         ? _ ("Nothing has been visited yet. Every end is waiting, with g = 0.")
                         : _ ("Nothing has been visited yet. Every start is waiting, with g = 0."));
  return g_strdup_printf (
      are_ends ? _ ("Nothing has been visited yet. The end, %s, is the only cell waiting.")
               : _ ("Nothing has been visited yet. The start, %s, is the only cell waiting."),
      gw_trace_cell_text (trace, origins->cells[0]));
}

char *
gw_narrate_step (const GwLaneView *view)
{
  const GwRules *rules = gw_trace_get_rules (view->trace);
  char *text = NULL;
  GwStep step;
  guint n_waiting;

  if (view->step == 0)
    return describe_beginning (view->trace);

  step = gw_trace_get_step (view->trace, view->step);
  if (gw_run_is_recording (view->run) && (text = describe_departure (view, &step)) != NULL)
  {
    gw_append_sentence (&text, describe_ending (view, &step));
    return text;
  }

  n_waiting = gw_trace_count_waiting (view->trace, step.side, view->step - 1);
  if (rules->bidirectional)
    text = g_strdup (step.side == GW_FORWARD ? _ ("The start’s side has its turn.")
                                             : _ ("The end’s side has its turn."));
  gw_append_and_free (&text, describe_choice (view->trace, &step.taken, n_waiting));
  if (n_waiting > 1 && gw_rules_use_priority_queue (rules))
    gw_append_and_free (&text, describe_tie (view->trace, &step, view->step - 1));
  if (gw_rules_count_moves (rules))
    gw_append_and_free (&text, describe_moves (view->trace, &step));
  if (rules->bidirectional)
    gw_append_and_free (&text, describe_meeting (view, &step));
  gw_append_sentence (&text, describe_ending (view, &step));
  return text;
}

const char *
gw_narrate_direction (GwDirection direction)
{
  static const char *const names[GW_N_DIRECTIONS] = {
    NC_ ("direction", "Right"),    NC_ ("direction", "Left"),       NC_ ("direction", "Down"),
    NC_ ("direction", "Up"),       NC_ ("direction", "Down-right"), NC_ ("direction", "Down-left"),
    NC_ ("direction", "Up-right"), NC_ ("direction", "Up-left"),
  };

  return g_dpgettext2 (NULL, "direction", names[direction]);
}

char *
gw_narrate_neighbour (GwNotation notation, const GwNeighbour *neighbour)
{
  const char *name = gw_narrate_direction (neighbour->direction);

  if (!gw_fate_names_cell (neighbour->fate))
    return g_strdup (name);
  return g_strdup_printf ("%s %s", name, gw_cell_text (notation, neighbour->cell));
}

static char *
describe_offer (const GwRules *rules, const GwNeighbour *neighbour)
{
  GwReason reason = gw_rules_get_main_reason (rules);
  const char *offered = gw_cost_text (neighbour->offered_g, rules->costs.unit);
  const char *earlier = gw_cost_text (neighbour->earlier_g, rules->costs.unit);
  gboolean joins = neighbour->fate == GW_FATE_JOINS;

  if (reason == GW_REASON_NEWER && neighbour->fate == GW_FATE_STAYS)
    return g_strdup (_ ("already waiting"));
  if (reason == GW_REASON_NEWER)
    return g_strdup (joins ? _ ("goes on the stack") : _ ("moves up the stack"));
  if (reason == GW_REASON_OLDER || reason == GW_REASON_LOWER_H)
    return g_strdup (joins ? _ ("joins the queue") : _ ("already waiting"));
  if (joins)
    return g_strdup_printf (
        gw_rules_use_jumps (rules) ? _ ("new jump point, g %s") : _ ("joins with g %s"), offered);
  if (neighbour->fate == GW_FATE_REQUEUED)
    return g_strdup_printf (_ ("g falls from %s to %s"), earlier, offered);
  return g_strdup_printf (_ ("keeps g %s (offered %s)"), earlier, offered);
}

char *
gw_narrate_fate (const GwRules *rules, const GwNeighbour *neighbour)
{
  static const char *const refusals[] = {
    [GW_FATE_OFF_THE_MAP] = N_ ("off the map"),
    [GW_FATE_WALL] = N_ ("a wall"),
    [GW_FATE_CORNER] = N_ ("blocked by a corner"),
    [GW_FATE_PRUNED] = N_ ("pruned: another route covers it"),
    [GW_FATE_DEAD_END] = N_ ("no jump point that way"),
    [GW_FATE_TOO_FAR] = N_ ("out of range"),
    [GW_FATE_VISITED] = N_ ("already visited"),
  };

  if (neighbour->fate == GW_FATE_STAYS || gw_fate_is_accepted (neighbour->fate))
    return describe_offer (rules, neighbour);
  if (neighbour->fate == GW_FATE_WALL && gw_rules_have_radius (rules))
    return g_strdup (_ ("a wall, or too near one"));
  return g_strdup (_ (refusals[neighbour->fate]));
}

char *
gw_narrate_frontier (const GwRules *rules, GwSideId side, guint n_waiting)
{
  gboolean by_priority = gw_rules_use_priority_queue (rules);
  const char *name = by_priority ? _ ("Priority Queue") : _ ("Queue");

  if (gw_rules_get_main_reason (rules) == GW_REASON_NEWER)
    name = _ ("Stack");
  else if (rules->bidirectional && side == GW_FORWARD)
    name = by_priority ? _ ("Start’s Priority Queue") : _ ("Start’s Queue");
  else if (rules->bidirectional)
    name = by_priority ? _ ("End’s Priority Queue") : _ ("End’s Queue");
  /* Translators: as in “Queue · 18 waiting”. */
  return g_strdup_printf (ngettext ("%s · %u waiting", "%s · %u waiting", n_waiting), name,
                          n_waiting);
}

char *
gw_narrate_entry (const GwRules *rules, const GwVisit *entry)
{
  guint moves = count_moves (rules, entry->g);

  if (gw_rules_count_moves (rules))
    return g_strdup_printf (ngettext ("%u move", "%u moves", moves), moves);
  if (gw_rules_get_main_reason (rules) == GW_REASON_LOWER_H)
    return g_strdup_printf ("h %s", gw_cost_text (entry->h, rules->costs.unit));
  if (gw_rules_get_main_reason (rules) == GW_REASON_LOWER_F)
  {
    g_autofree char *sum = describe_f (rules, entry);

    return g_strconcat ("f ", sum, NULL);
  }
  /* Nothing else about a stack needs the letter g. */
  return g_strdup_printf (gw_rules_use_priority_queue (rules) ? "g %s" : _ ("cost %s"),
                          gw_cost_text (entry->g, rules->costs.unit));
}

static void
add_visit (char **text, const GwTrace *trace, GwSideId side, const GwVisit *visit)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  const char *g = gw_cost_text (visit->g, rules->costs.unit),
             *h = gw_cost_text (visit->h, rules->costs.unit);
  guint moves = count_moves (rules, visit->g);
  gboolean is_forward = !gw_trace_walks_backward (trace, side);
  const guint8 *owners = gw_trace_get_owners (trace);

  if (gw_rules_count_moves (rules))
    gw_append_printf (text,
                      is_forward
                          ? ngettext ("%u move from the start.", "%u moves from the start.", moves)
                          : ngettext ("%u move from the end.", "%u moves from the end.", moves),
                      moves);
  else
    gw_append_printf (
        text, is_forward ? _ ("Cost from the start: %s.") : _ ("Cost from the end: %s."), g);
  if (gw_rules_get_main_reason (rules) == GW_REASON_LOWER_H)
    gw_append_printf (text, _ ("g = %s, h = %s."), g, h);
  else if (gw_rules_use_heuristic (rules))
  {
    g_autofree char *sum = describe_f (rules, visit);

    /* Translators: as in “Its f is 9 = g 4 + h 5.” */
    gw_append_printf (text, _ ("Its f is %s."), sum);
  }
  if (owners != NULL && visit->state == GW_CELL_VISITED)
  {
    guint owner = owners[gw_grid_index (gw_trace_get_grid (trace), visit->cell)];

    gw_append_printf (text,
                      is_forward ? _ ("Its nearest start is %s.") : _ ("Its nearest end is %s."),
                      gw_trace_cell_text (trace, gw_trace_get_origins (trace, side)->cells[owner]));
  }
  if (gw_point_is_somewhere (visit->parent))
    gw_append_printf (text, _ ("Its parent is %s."), gw_trace_cell_text (trace, visit->parent));
  if (visit->state == GW_CELL_VISITED)
    gw_append_printf (text, _ ("Reached at step %u, expanded at step %u."), visit->reached_step,
                      visit->expanded_step);
  else
    gw_append_printf (text, _ ("Reached at step %u, and still waiting."), visit->reached_step);
}

char *
gw_narrate_visits (const GwLaneView *view, GwPoint cell)
{
  char *text = NULL;

  if (!gw_grid_contains (gw_trace_get_grid (view->trace), cell))
    return NULL;
  for (guint side = 0; side < gw_trace_get_n_sides (view->trace); side++)
  {
    GwVisit visit = gw_trace_cell_at (view->trace, side, cell, view->step);

    if (visit.state != GW_CELL_UNSEEN)
      add_visit (&text, view->trace, side, &visit);
  }
  return text;
}
