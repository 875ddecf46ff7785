/* The little that a painter needs to know about each of many cells. */
#pragma once

#include "core/grid/cost.h"
#include "core/trace/step.h"

/* A cell's state, and for a visited cell its g in whole straight moves. */
typedef struct
{
  guint32 state : 2; /* GwCellState */
  guint32 distance : 30;
} GwSample;

/* Only millions of the dearest cells in a row are too far for that field. */
static inline guint32
gw_sample_distance (GwCost g, GwCost move)
{
  return (guint32) MIN (g / move, (1U << 30) - 1);
}

/* When a cell first joins the frontier, and when it first leaves it. These times do not depend on
 * the step that is shown, so a painter can keep them between frames. Each back end counts them in
 * its own way, so they can be compared only with a GwStepTimes. */
typedef struct
{
  guint32 joins, leaves; /* GW_NEVER if that has not happened yet */
  guint32 distance;
} GwCellTimes;

#define GW_NEVER G_MAXUINT32

/* The latest of those two times that have passed by some step. */
typedef struct
{
  guint32 joined, left;
} GwStepTimes;

/* A cell that has been visited and is waiting again counts as visited. */
static inline GwCellState
gw_cell_state_from_times (GwCellTimes cell, GwStepTimes step)
{
  return (cell.joins <= step.joined) + (cell.leaves <= step.left);
}
