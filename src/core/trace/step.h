/* All that one step of a search did. */
#pragma once

#include "core/trace/trace.h"

typedef enum
{
  GW_FATE_OFF_THE_MAP,
  GW_FATE_WALL,
  GW_FATE_CORNER,   /* open, but the rule for diagonals forbids the move */
  GW_FATE_PRUNED,   /* a jump that was not tried, as another route covers that direction */
  GW_FATE_DEAD_END, /* a jump that met a wall and no jump point */
  GW_FATE_VISITED,
  GW_FATE_STAYS,    /* it was waiting, and is left as it is */
  GW_FATE_REQUEUED, /* it was waiting, and now has this step's cell as its parent */
  GW_FATE_JOINS,
} GwFate;

typedef struct
{
  GwDirection direction;
  GwFate fate;
  GwPoint cell;     /* the next cell that way or, from GW_FATE_VISITED on, where a jump landed */
  GwCost offered_g; /* from GW_FATE_VISITED on */
  GwCost earlier_g; /* of a cell that was already waiting or visited */
} GwNeighbour;

typedef struct
{
  GwSideId side;
  GwVisit taken;
  guint n_neighbours; /* 0 if the cell is the one that its side was looking for */
  GwNeighbour neighbours[GW_N_DIRECTIONS]; /* in the rules' order */
} GwStep;

/* Steps count from 1. */
GwStep gw_trace_get_step (const GwTrace *trace, guint number);
