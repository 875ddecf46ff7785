#include "core/search/meeting.h"

#include "core/rules/heuristic.h"

static void
consider_meeting_at (GwMeeting *meeting, const GwPackedTrace *packed, GwIndex cell)
{
  const GwSide *forward = &packed->sides[GW_FORWARD];
  const GwSide *backward = &packed->sides[GW_BACKWARD];
  GwCost g;

  if (!gw_side_has_reached (forward, cell) || !gw_side_has_reached (backward, cell))
    return;

  g = gw_side_get_g (forward, cell) + gw_side_get_g (backward, cell);
  if (meeting->cell == 0 || g < meeting->g)
  {
    meeting->cell = cell;
    meeting->g = g;
  }
}

/* Each side's keys only rise, so its last one bounds every route that it has yet to see. */
static GwCost
bound_unseen_routes (const GwMeeting *meeting, const GwRules *rules)
{
  GwReason main_reason = rules->algorithm->main_reason;
  GwCost forward = meeting->last_keys[GW_FORWARD];
  GwCost backward = meeting->last_keys[GW_BACKWARD];

  if (main_reason == GW_REASON_LOWER_F)
    return MAX (forward, backward);

  /* Breadth-first search has already reached every cell as near as the last that it expanded, so
   * an unseen route is at least one move longer. */
  return forward + backward + (main_reason == GW_REASON_OLDER ? rules->costs.unit : 0);
}

static GwOutcome
take_turn (GwMeeting *meeting, GwPackedTrace *packed)
{
  GwSideId id = packed->sides[GW_FORWARD].n_steps > packed->sides[GW_BACKWARD].n_steps ? GW_BACKWARD
                                                                                       : GW_FORWARD;
  GwSide *side = &packed->sides[id];
  GwOutcome outcome = gw_side_advance (side, 1);
  GwIndex cell;

  if (outcome == GW_OUT_OF_MEMORY)
    return outcome;

  meeting->most_waiting = MAX (meeting->most_waiting, packed->sides[GW_FORWARD].n_waiting
                                                          + packed->sides[GW_BACKWARD].n_waiting);
  cell = gw_side_get_expanded (side, side->n_steps);
  consider_meeting_at (meeting, packed, cell);
  for (guint ranks = packed->moves.legal[cell]; ranks != 0;)
    consider_meeting_at (meeting, packed, cell + packed->moves.offsets[gw_take_rank (&ranks)]);

  meeting->last_keys[id] =
      gw_side_get_g (side, cell)
      + gw_heuristic_weigh (packed->trace.rules.weight,
                            gw_side_estimate (side, gw_grid_point (side->grid, cell)));
  if (meeting->cell == 0)
    return outcome;
  return outcome != GW_SEARCHING
                 || meeting->g <= bound_unseen_routes (meeting, &packed->trace.rules)
             ? GW_FOUND
             : GW_SEARCHING;
}

GwOutcome
gw_meeting_advance (GwMeeting *meeting, GwPackedTrace *packed, guint max_steps)
{
  GwOutcome outcome = GW_SEARCHING;

  for (guint i = 0; i < MIN (max_steps, GW_BLOCK_STEPS) && outcome == GW_SEARCHING; i++)
    outcome = take_turn (meeting, packed);
  return outcome;
}
