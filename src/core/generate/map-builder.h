/* The map that a generator is drawing. It begins as solid wall. */
#pragma once

#include "core/generate/random.h"
#include "core/map/map.h"

typedef struct
{
  int width, height;
  guint8 *cells; /* row by row, with no border */
  GwPoint start, end;
  GwRandom random;
} GwMapBuilder;

static inline guint8 *
gw_map_builder_at (const GwMapBuilder *builder, GwPoint cell)
{
  return builder->cells + (gsize) cell.y * (gsize) builder->width + (gsize) cell.x;
}

/* Returns how thick the outer wall is in x and in y. A very narrow map has no room for one. */
static inline GwPoint
gw_map_builder_get_border (const GwMapBuilder *builder)
{
  const int shortest_with_border = 5;

  return (GwPoint){ builder->width >= shortest_with_border,
                    builder->height >= shortest_with_border };
}

/* Opens the rectangle that has these two cells at opposite corners. */
static inline void
gw_map_builder_dig (GwMapBuilder *builder, GwPoint from, GwPoint to)
{
  for (int y = MIN (from.y, to.y); y <= MAX (from.y, to.y); y++)
    for (int x = MIN (from.x, to.x); x <= MAX (from.x, to.x); x++)
      *gw_map_builder_at (builder, (GwPoint){ x, y }) = GW_OPEN;
}

/* Puts the start and the end near opposite corners, and removes walls wherever they would leave no
 * path between the two. A removed wall costs @gap_cost. Fails when memory is short. */
gboolean gw_map_builder_join_corners (GwMapBuilder *builder, guint8 gap_cost);
