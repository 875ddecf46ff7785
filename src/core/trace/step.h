/* What a search knew about one cell, and what it did in one step. */
#pragma once

#include "core/grid/cost.h"
#include "core/grid/geometry.h"

typedef enum
{
  GW_FORWARD,  /* from the start; or the only side of a flood, whichever way that goes */
  GW_BACKWARD, /* from the end, in a search that has two sides */
} GwSideId;

typedef enum
{
  GW_CELL_UNSEEN,
  GW_CELL_WAITING,
  GW_CELL_VISITED,
} GwCellState;

/* A cell as one side of a search knew it after some step. Only @state means anything if it is
 * unseen. */
typedef struct
{
  GwCellState state;
  GwPoint cell;
  GwPoint parent;      /* GW_NOWHERE for a cell that the side began with */
  guint reached_step;  /* when it was first offered */
  guint queued_step;   /* when it took its present place in the frontier */
  guint expanded_step; /* 0 while it is waiting */
  GwCost g;            /* if gw_rules_count_moves(), one unit for each move */
  GwCost h;            /* unweighted; 0 where the search has none */
  GwCost f;
  guint origin_place; /* of a cell that the side began with, among the markers */
} GwVisit;

/* What became of a neighbour of the cell that a step expanded. */
typedef enum
{
  GW_FATE_OFF_THE_MAP,
  GW_FATE_WALL,
  GW_FATE_CORNER,   /* open, but the rule for diagonals forbids the move */
  GW_FATE_PRUNED,   /* a jump that was not tried, as another route covers that direction */
  GW_FATE_DEAD_END, /* a jump that met a wall and no jump point */
  GW_FATE_TOO_FAR,  /* its g would be past the range of a flood */
  GW_FATE_VISITED,
  GW_FATE_STAYS,    /* it was waiting, and is left as it is */
  GW_FATE_REQUEUED, /* it was waiting, and now has this step's cell as its parent */
  GW_FATE_JOINS,
} GwFate;

/* Whether the expanded cell became the neighbour's parent. */
static inline gboolean
gw_fate_is_accepted (GwFate fate)
{
  return fate == GW_FATE_JOINS || fate == GW_FATE_REQUEUED;
}

/* Whether the move or jump arrived at a cell. */
static inline gboolean
gw_fate_arrives (GwFate fate)
{
  return fate == GW_FATE_VISITED || fate == GW_FATE_STAYS || gw_fate_is_accepted (fate);
}

/* Whether there is a cell of the map to name. */
static inline gboolean
gw_fate_names_cell (GwFate fate)
{
  return fate != GW_FATE_OFF_THE_MAP && fate != GW_FATE_PRUNED && fate != GW_FATE_DEAD_END;
}

typedef struct
{
  GwDirection direction;
  GwFate fate;
  GwPoint cell;     /* where it arrived, or else the next cell that way */
  GwCost offered_g; /* if it arrived */
  GwCost earlier_g; /* of a cell that was already waiting or visited */
} GwNeighbour;

typedef struct
{
  GwSideId side;
  GwVisit taken;
  guint n_neighbours; /* 0 if the cell is the one that its side was looking for */
  GwNeighbour neighbours[GW_N_DIRECTIONS]; /* those tried, in the rules' order */
} GwStep;
