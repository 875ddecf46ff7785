/* Divides a path into chunks with known bounds, so that drawing can skip those out of view. */
#pragma once

#include "render/frame.h"

#define GW_PATH_CHUNK 64

/* Points in the path's order, with the bounds of each chunk of them. A chunk's bounds include the
 * first point of the next, so they hold all of its moves. */
typedef struct
{
  const GwPathCell *points;
  guint n_points;
  GwBox *bounds;
} GwPathChunks;

/* Zeroed memory is an empty index. */
typedef struct
{
  GwPath *path;
  GwPathChunks cells;

  /* The simplified path has a point in the middle of each block that the path enters. For each
   * point, block_moves gives the first move into its block. */
  int block_shift;
  GwPathCell *block_points;
  guint *block_moves;
  GwPathChunks blocks;
} GwPathIndex;

/* Does nothing if @path, which may be NULL, is the one held already. */
void gw_path_index_set (GwPathIndex *index, GwPath *path);

/* Returns the path with only one point for each block of 2^@shift cells a side. Sets *@n_drawn to
 * the number of those points that the first @moves moves reach. */
const GwPathChunks *gw_path_index_simplify (GwPathIndex *index, int shift, guint moves,
                                            guint *n_drawn);
