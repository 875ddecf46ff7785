/* A rectangle of cells or of pixels. Its right and bottom edges are excluded. */
#pragma once

#include "core/grid/geometry.h"

typedef struct
{
  int left, top, right, bottom;
} GwBox;

static inline GwBox
gw_box_of_cell (GwPoint cell)
{
  return (GwBox){ cell.x, cell.y, cell.x + 1, cell.y + 1 };
}

/* The smallest that holds both cells. */
static inline GwBox
gw_box_between (GwPoint a, GwPoint b)
{
  return (GwBox){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x) + 1, MAX (a.y, b.y) + 1 };
}

static inline gboolean
gw_box_is_empty (GwBox box)
{
  return box.left >= box.right || box.top >= box.bottom;
}

static inline gboolean
gw_box_holds (GwBox box, GwPoint cell)
{
  return cell.x >= box.left && cell.x < box.right && cell.y >= box.top && cell.y < box.bottom;
}

static inline GwBox
gw_box_grow (GwBox box, int margin)
{
  return (GwBox){ box.left - margin, box.top - margin, box.right + margin, box.bottom + margin };
}

static inline GwBox
gw_box_union (GwBox a, GwBox b)
{
  return (GwBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                  MAX (a.bottom, b.bottom) };
}

/* Returns the part of @box that lies within @width and @height of the origin. */
static inline GwBox
gw_box_clip (GwBox box, int width, int height)
{
  return (GwBox){ MAX (box.left, 0), MAX (box.top, 0), MIN (box.right, width),
                  MIN (box.bottom, height) };
}

static inline gboolean
gw_box_overlaps (GwBox a, GwBox b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
