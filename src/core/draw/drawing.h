/* Lines and rectangles on a grid. Any cell may be given, on the map or not, and the time is in
 * proportion to what is drawn. */
#pragma once

#include "core/grid/box.h"
#include "core/grid/grid.h"

#define GW_MAX_BRUSH_SIZE 64

typedef enum
{
  GW_DRAW_LINE, /* with no gap, not even a diagonal one */
  GW_DRAW_OUTLINE,
  GW_DRAW_BOX,
} GwDrawingKind;

typedef enum
{
  GW_COVER_ALL,
  GW_COVER_OPEN_CELLS, /* of any cost */
  GW_COVER_WALLS,
} GwCover;

typedef struct
{
  GwDrawingKind kind;
  GwPoint from, to; /* the ends of a line, or two opposite corners */
  int brush_size;   /* an outline grows inwards */
  guint8 value;
  GwCover cover;
} GwDrawing;

void gw_grid_draw (GwGrid *grid, const GwDrawing *drawing);

/* The square that a brush covers. */
static inline GwBox
gw_brush_at (GwPoint cell, int size)
{
  int left = cell.x - (size - 1) / 2, top = cell.y - (size - 1) / 2;

  return (GwBox){ left, top, left + size, top + size };
}

/* Goes through the cells of a line. */
typedef struct
{
  GwPoint at, to;
  gint64 across, down; /* in all */
  gint64 x, y;         /* so far */
} GwLineWalk;

/* The walk stands on @from. */
GwLineWalk gw_line_walk_begin (GwPoint from, GwPoint to);

/* Returns FALSE if it is already at the end. */
gboolean gw_line_walk_next (GwLineWalk *walk);
