/* Taking a step, in a search that has nodes. Private to core. */
#pragma once

#include "core/search/side.h"

static inline guint
gw_side_get_waiting_number (const GwSide *side, GwStamp stamp)
{
  return (guint) (stamp - side->unseen_stamp) / 2;
}

/* Gives @cell the next number, and returns that. */
static inline guint
gw_side_join (GwSide *side, GwIndex cell)
{
  guint number = side->n_steps + ++side->n_waiting;

  side->stamps[cell] = side->unseen_stamp + 2 * (GwStamp) number;
  return number;
}

/* A step that is under way. */
typedef struct
{
  GwIndex cell;
  guint number;
  GwNode node;     /* as it was while the cell waited */
  guint n_waiting; /* before the step */
} GwTaken;

/* Begins a step, by marking a waiting cell as visited. */
static inline GwTaken
gw_side_take (GwSide *side, GwIndex cell)
{
  guint number = gw_side_get_waiting_number (side, side->stamps[cell]--);
  GwNode node = side->nodes[number];

  side->nodes[number].history = gw_node_get_accepted (&node) | side->n_steps << GW_NODE_SHIFT;
  return (GwTaken){ cell, number, node, side->n_waiting };
}

static inline GwOutcome
gw_side_record_step (GwSide *side, GwTaken taken)
{
  side->steps[side->n_steps++] =
      taken.cell | (side->n_waiting-- - taken.n_waiting) << GW_STEP_INDEX_BITS;
  side->most_waiting = MAX (side->most_waiting, side->n_waiting);
  if (gw_side_is_target (side, taken.cell))
    return GW_FOUND;
  return side->n_waiting > 0 ? GW_SEARCHING : GW_NO_PATH;
}
