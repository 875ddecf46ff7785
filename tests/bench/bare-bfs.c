#include "bare-bfs.h"

#include <string.h>

/* A reached cell's mark is this plus the move that led to it. */
#define REACHED (GW_MAX_TERRAIN + 1)

BareBfs *
bare_bfs_new (const GwGrid *grid)
{
  BareBfs *bfs = g_new0 (BareBfs, 1);

  bfs->grid = grid;
  bfs->marks = g_malloc (gw_grid_n_indices (grid));
  bfs->queue = g_new (GwIndex, gw_grid_n_indices (grid));
  return bfs;
}

void
bare_bfs_free (BareBfs *bfs)
{
  g_free (bfs->marks);
  g_free (bfs->queue);
  g_free (bfs);
}

int
bare_bfs_run (BareBfs *bfs, GwPoint start, GwPoint end)
{
  const int moves[] = { -bfs->grid->stride, 1, bfs->grid->stride, -1 };
  GwIndex from = gw_grid_index (bfs->grid, start), to = gw_grid_index (bfs->grid, end);
  guint8 *marks = bfs->marks;
  GwIndex *queue = bfs->queue;
  guint head = 0, tail = 0;
  int length = 0;

  memcpy (marks, bfs->grid->cells, gw_grid_n_indices (bfs->grid));
  marks[from] = REACHED;
  queue[tail++] = from;
  while (head < tail && queue[head] != to)
  {
    GwIndex cell = queue[head++];

    for (int i = 0; i < 4; i++)
      if (marks[cell + moves[i]] == GW_OPEN)
      {
        marks[cell + moves[i]] = REACHED + i;
        queue[tail++] = cell + moves[i];
      }
  }
  bfs->n_expanded = head;
  if (head == tail)
    return -1;
  for (GwIndex cell = to; cell != from; cell -= moves[marks[cell] - REACHED])
    length++;
  return length;
}
