#include "core/generate/map-builder.h"

#include "base/memory.h"

/* How far along the diagonal from its corner a marker may lie, in thousandths. */
#define LEAST_INSET 100
#define MOST_INSET 300

/* Set in a cell's own byte while the flood lasts. */
#define REACHED 0x80

typedef struct
{
  guint16 x, y;
} Waiting;

typedef struct
{
  GwSketch *sketch;
  Waiting *stack;
  gsize depth;
  GwPoint nearest; /* to the end, of the cells reached */
} Flood;

static inline int
distance (GwPoint a, GwPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static inline void
reach (Flood *flood, GwPoint cell)
{
  const GwSketch *sketch = flood->sketch;

  if (cell.x < 0 || cell.y < 0 || cell.x >= sketch->width || cell.y >= sketch->height)
    return;

  guint8 *value = gw_sketch_at (sketch, cell);

  if (*value == GW_WALL || (*value & REACHED))
    return;
  *value |= REACHED;
  flood->stack[flood->depth++] = (Waiting){ (guint16) cell.x, (guint16) cell.y };
  if (distance (cell, sketch->end) < distance (flood->nearest, sketch->end))
    flood->nearest = cell;
}

static void
spread (Flood *flood)
{
  Waiting from = flood->stack[--flood->depth];

  reach (flood, (GwPoint){ from.x - 1, from.y });
  reach (flood, (GwPoint){ from.x, from.y - 1 });
  reach (flood, (GwPoint){ from.x, from.y + 1 });
  reach (flood, (GwPoint){ from.x + 1, from.y });
}

/* The next cell towards the end must be a wall, or the flood would have come nearer. */
static void
break_through (Flood *flood, guint8 rubble)
{
  GwPoint wall = flood->nearest, end = flood->sketch->end;

  if (ABS (end.x - wall.x) > ABS (end.y - wall.y))
    wall.x += end.x > wall.x ? 1 : -1;
  else
    wall.y += end.y > wall.y ? 1 : -1;
  *gw_sketch_at (flood->sketch, wall) = rubble;
  reach (flood, wall);
}

static GwPoint
along_diagonal (const GwSketch *sketch, int inset, gboolean from_end)
{
  GwPoint cell = { (sketch->width - 1) * inset / 1000, (sketch->height - 1) * inset / 1000 };

  return from_end ? (GwPoint){ sketch->width - 1 - cell.x, sketch->height - 1 - cell.y } : cell;
}

/* On the cheapest ground there, and not in the middle of a mountain. */
static GwPoint
place_marker (GwSketch *sketch, gboolean is_end)
{
  GwPoint best = along_diagonal (sketch, LEAST_INSET, is_end);

  for (int inset = LEAST_INSET; inset <= MOST_INSET; inset++)
  {
    GwPoint cell = along_diagonal (sketch, inset, is_end);
    guint8 cost = *gw_sketch_at (sketch, cell), least = *gw_sketch_at (sketch, best);

    if (cost != GW_WALL && (least == GW_WALL || cost < least))
      best = cell;
  }
  *gw_sketch_at (sketch, best) = GW_OPEN;
  return best;
}

gboolean
gw_sketch_join_corners (GwSketch *sketch, guint8 rubble)
{
  gsize n_cells = (gsize) sketch->width * (gsize) sketch->height;
  g_autofree Waiting *stack = gw_try_alloc_cells (n_cells, sizeof *stack);

  if (stack == NULL)
    return FALSE;

  sketch->start = place_marker (sketch, FALSE);
  sketch->end = place_marker (sketch, TRUE);

  Flood flood = { sketch, stack, 0, sketch->start };

  reach (&flood, sketch->start);
  while (!gw_point_equal (flood.nearest, sketch->end))
  {
    if (flood.depth > 0)
      spread (&flood);
    else
      break_through (&flood, rubble);
  }
  for (gsize i = 0; i < n_cells; i++)
    sketch->cells[i] &= (guint8) ~REACHED;
  return TRUE;
}
