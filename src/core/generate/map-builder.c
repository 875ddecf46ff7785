#include "core/generate/map-builder.h"

#include "base/memory.h"

/* How far along the diagonal from its corner a marker may lie, in thousandths. */
#define LEAST_INSET 100
#define MOST_INSET 300

/* The flood fill marks a cell with this spare bit of its cost, which saves a second array. */
#define REACHED 0x80

typedef struct
{
  guint16 x, y;
} PackedPoint;

typedef struct
{
  GwMapBuilder *builder;
  PackedPoint *stack;
  gsize depth;
  GwPoint nearest; /* the reached cell that is nearest to the end */
} Flood;

static inline int
distance (GwPoint a, GwPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static inline void
reach (Flood *flood, GwPoint cell)
{
  const GwMapBuilder *builder = flood->builder;

  if (cell.x < 0 || cell.y < 0 || cell.x >= builder->width || cell.y >= builder->height)
    return;

  guint8 *value = gw_map_builder_at (builder, cell);

  if (*value == GW_WALL || (*value & REACHED))
    return;
  *value |= REACHED;
  flood->stack[flood->depth++] = (PackedPoint){ (guint16) cell.x, (guint16) cell.y };
  if (distance (cell, builder->end) < distance (flood->nearest, builder->end))
    flood->nearest = cell;
}

static void
spread (Flood *flood)
{
  PackedPoint from = flood->stack[--flood->depth];

  reach (flood, (GwPoint){ from.x - 1, from.y });
  reach (flood, (GwPoint){ from.x, from.y - 1 });
  reach (flood, (GwPoint){ from.x, from.y + 1 });
  reach (flood, (GwPoint){ from.x + 1, from.y });
}

/* The next cell towards the end must be a wall, or the flood would have come nearer. */
static void
remove_wall (Flood *flood, guint8 gap_cost)
{
  GwPoint wall = flood->nearest, end = flood->builder->end;

  if (ABS (end.x - wall.x) > ABS (end.y - wall.y))
    wall.x += end.x > wall.x ? 1 : -1;
  else
    wall.y += end.y > wall.y ? 1 : -1;
  *gw_map_builder_at (flood->builder, wall) = gap_cost;
  reach (flood, wall);
}

static GwPoint
along_diagonal (const GwMapBuilder *builder, int inset, gboolean from_end)
{
  GwPoint cell = { (builder->width - 1) * inset / 1000, (builder->height - 1) * inset / 1000 };

  return from_end ? (GwPoint){ builder->width - 1 - cell.x, builder->height - 1 - cell.y } : cell;
}

/* Chooses the cheapest cell along the diagonal, so that a marker does not land on a hilltop. */
static GwPoint
place_marker (GwMapBuilder *builder, gboolean is_end)
{
  GwPoint best = along_diagonal (builder, LEAST_INSET, is_end);

  for (int inset = LEAST_INSET; inset <= MOST_INSET; inset++)
  {
    GwPoint cell = along_diagonal (builder, inset, is_end);
    guint8 cost = *gw_map_builder_at (builder, cell), least = *gw_map_builder_at (builder, best);

    if (cost != GW_WALL && (least == GW_WALL || cost < least))
      best = cell;
  }
  *gw_map_builder_at (builder, best) = GW_OPEN;
  return best;
}

gboolean
gw_map_builder_join_corners (GwMapBuilder *builder, guint8 gap_cost)
{
  gsize n_cells = (gsize) builder->width * (gsize) builder->height;
  g_autofree PackedPoint *stack = gw_try_alloc_cells (n_cells, sizeof *stack);

  if (stack == NULL)
    return FALSE;

  builder->start = place_marker (builder, FALSE);
  builder->end = place_marker (builder, TRUE);

  Flood flood = { builder, stack, 0, builder->start };

  reach (&flood, builder->start);
  while (!gw_point_equal (flood.nearest, builder->end))
  {
    if (flood.depth > 0)
      spread (&flood);
    else
      remove_wall (&flood, gap_cost);
  }
  for (gsize i = 0; i < n_cells; i++)
    builder->cells[i] &= (guint8) ~REACHED;
  return TRUE;
}
