/* The least that a four-way breadth-first search can do: padded bytes, a queue and no history. */
#pragma once

#include "core/grid/grid.h"

typedef struct
{
  const GwGrid *grid;
  guint8 *marks;
  GwIndex *queue;
  guint n_expanded;
} BareBfs;

BareBfs *bare_bfs_new (const GwGrid *grid);
void bare_bfs_free (BareBfs *bfs);

/* Returns the number of moves, or -1 if there is no path. */
int bare_bfs_run (BareBfs *bfs, GwPoint start, GwPoint end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BareBfs, bare_bfs_free)
