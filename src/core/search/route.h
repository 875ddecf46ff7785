/* Turns chains of parents into a path, a slice at a time, since one can have millions of cells.
 * Private to core. */
#pragma once

#include "core/search/side.h"

/* A walk along the parents, from a cell back towards an origin of one side. */
typedef struct
{
  const GwSide *side; /* NULL for none */
  guint step;         /* the side's own */
  GwIndex at;
  guint8 *ranks;            /* of each move, from the last back */
  guint n_moves, max_moves; /* they are equal once it has arrived */
} GwWalk;

typedef struct
{
  GwWalk walks[2]; /* from one cell to the path's first cell, and to its last */
  GwPath *path;
  guint n_filled;
  GwCost cost;
} GwRoute;

/* Leads from an origin of @side to @cell. With @other, it goes on to that side's origin. */
void gw_route_init (GwRoute *route, GwIndex cell, const GwSide *side, guint step, guint max_moves,
                    const GwSide *other);
void gw_route_clear (GwRoute *route);

/* Returns GW_FOUND once the path and its cost are whole. */
GwOutcome gw_route_work (GwRoute *route);

/* Does what is left, and clears @route. Returns NULL when memory is short. */
GwPath *gw_route_finish (GwRoute *route);
