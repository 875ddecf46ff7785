#include "core/search/meeting.h"

#include "core/rules/heuristic.h"

static void
consider (GwMeeting *meeting, const GwTrace *trace, GwIndex cell)
{
  const GwSide *forward = &trace->sides[GW_FORWARD];
  const GwSide *backward = &trace->sides[GW_BACKWARD];
  GwCost g;

  if (!gw_side_has_reached (forward, cell) || !gw_side_has_reached (backward, cell))
    return;

  g = gw_side_get_node (forward, cell).g + gw_side_get_node (backward, cell).g;
  if (meeting->cell == 0 || g < meeting->g)
  {
    meeting->cell = cell;
    meeting->g = g;
  }
}

/* Each side's keys only rise, so its last one bounds every route that it has yet to see. */
static GwCost
bound_unseen_routes (const GwMeeting *meeting, GwOrdering ordering)
{
  GwCost forward = meeting->last_keys[GW_FORWARD];
  GwCost backward = meeting->last_keys[GW_BACKWARD];

  if (ordering == GW_FIRST_LEAST_F)
    return MAX (forward, backward);

  /* A queue has already reached every cell as near as the last one that it gave up. */
  return forward + backward + (ordering == GW_FIRST_OLDEST ? GW_COST_STRAIGHT : 0);
}

static GwOutcome
take_turn (GwMeeting *meeting, GwTrace *trace)
{
  GwSideId id = gw_trace_get_side (trace, gw_trace_get_steps (trace) + 1);
  GwSide *side = &trace->sides[id];
  GwOutcome outcome = gw_side_advance (side, 1);
  GwIndex cell;

  if (outcome == GW_OUT_OF_MEMORY)
    return outcome;

  meeting->most_waiting = MAX (meeting->most_waiting, trace->sides[GW_FORWARD].n_waiting
                                                          + trace->sides[GW_BACKWARD].n_waiting);
  cell = gw_side_get_expanded (side, side->n_steps);
  consider (meeting, trace, cell);
  for (guint ranks = trace->moves.legal[cell]; ranks != 0;)
    consider (meeting, trace, cell + trace->moves.offsets[gw_take_rank (&ranks)]);

  meeting->last_keys[id] =
      gw_side_get_node (side, cell).g
      + gw_heuristic_weigh (trace->rules.weight,
                            gw_side_estimate (side, gw_grid_point (trace->grid, cell)));
  if (meeting->cell == 0)
    return outcome;
  return outcome != GW_SEARCHING
                 || meeting->g <= bound_unseen_routes (meeting, trace->rules.algorithm->ordering)
             ? GW_FOUND
             : GW_SEARCHING;
}

GwOutcome
gw_meeting_advance (GwMeeting *meeting, GwTrace *trace, guint max_steps)
{
  GwOutcome outcome = GW_SEARCHING;

  for (guint i = 0; i < MIN (max_steps, GW_BLOCK_STEPS) && outcome == GW_SEARCHING; i++)
    outcome = take_turn (meeting, trace);
  return outcome;
}
