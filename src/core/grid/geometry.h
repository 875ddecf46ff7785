/* Cells and the eight directions between them. x is the column and y the row, from the top left. */
#pragma once

#include <glib.h>

typedef struct
{
  int x, y;
} GwPoint;

#define GW_NOWHERE ((GwPoint){ -1, -1 })

/* In the default order of neighbours. */
typedef enum
{
  GW_RIGHT,
  GW_LEFT,
  GW_DOWN,
  GW_UP,
  GW_DOWN_RIGHT,
  GW_DOWN_LEFT,
  GW_UP_RIGHT,
  GW_UP_LEFT,
} GwDirection;

#define GW_N_STRAIGHT_DIRECTIONS 4
#define GW_N_DIRECTIONS 8

static inline gboolean
gw_point_equal (GwPoint a, GwPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline int
gw_point_squared_distance (GwPoint a, GwPoint b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline gboolean
gw_point_is_somewhere (GwPoint point)
{
  return point.x >= 0;
}

static inline GwPoint
gw_direction_delta (GwDirection direction)
{
  static const GwPoint deltas[GW_N_DIRECTIONS] = { { 1, 0 }, { -1, 0 }, { 0, 1 },  { 0, -1 },
                                                   { 1, 1 }, { -1, 1 }, { 1, -1 }, { -1, -1 } };

  return deltas[direction];
}

static inline gboolean
gw_direction_is_diagonal (GwDirection direction)
{
  return direction >= GW_DOWN_RIGHT;
}

/* Each coordinate is -1, 0 or 1, as in gw_direction_delta(). */
static inline GwPoint
gw_point_heading (GwPoint from, GwPoint to)
{
  return (GwPoint){ CLAMP (to.x - from.x, -1, 1), CLAMP (to.y - from.y, -1, 1) };
}

static inline GwPoint
gw_point_moved (GwPoint point, GwDirection direction, int distance)
{
  GwPoint delta = gw_direction_delta (direction);

  return (GwPoint){ point.x + delta.x * distance, point.y + delta.y * distance };
}

/* @to is a different cell on the same row, column or diagonal. */
static inline GwDirection
gw_direction_between (GwPoint from, GwPoint to)
{
  GwDirection direction = 0;

  while (direction < GW_N_DIRECTIONS - 1
         && !gw_point_equal (gw_direction_delta (direction), gw_point_heading (from, to)))
    direction++;
  return direction;
}
