/* The map that a generator is drawing. It begins as solid wall. */
#pragma once

#include "core/generate/generator.h"
#include "core/generate/random.h"

struct GwMapBuilder
{
  int width, height;
  guint8 *cells; /* row by row, with no border */
  GwPoint start, end;
  GwRandom random;
};

static inline guint8 *
gw_map_builder_at (const GwMapBuilder *builder, GwPoint cell)
{
  return builder->cells + (gsize) cell.y * (gsize) builder->width + (gsize) cell.x;
}

/* The wall to leave at each end of a row and of a column: none where that would crowd the map. */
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

/* Puts the markers near opposite corners, and joins them by breaking a wall only where the way is
 * shut. A broken wall becomes @rubble. Fails when memory is short. */
gboolean gw_map_builder_join_corners (GwMapBuilder *builder, guint8 rubble);
