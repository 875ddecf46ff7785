/* A route, cell by cell. It has at least one cell, and never changes once it has been handed
 * out. */
#pragma once

#include "core/grid/cost.h"
#include "core/grid/grid.h"

/* Half the size of a GwPoint, since a path can wind through the whole map. */
typedef struct
{
  gint16 x, y;
} GwPathCell;

typedef struct
{
  gatomicrefcount references;
  guint n_cells;
  GwPathCell cells[];
} GwPath;

static inline GwPathCell
gw_path_cell_pack (GwPoint cell)
{
  return (GwPathCell){ (gint16) cell.x, (gint16) cell.y };
}

static inline GwPoint
gw_path_cell_unpack (GwPathCell cell)
{
  return (GwPoint){ cell.x, cell.y };
}

static inline GwPoint
gw_path_get (const GwPath *path, guint place)
{
  return gw_path_cell_unpack (path->cells[place]);
}

static inline void
gw_path_set (GwPath *path, guint place, GwPoint cell)
{
  path->cells[place] = gw_path_cell_pack (cell);
}

/* The cells are left for the caller to fill. Returns NULL when memory is short. */
GwPath *gw_path_try_new (guint n_cells);
GwPath *gw_path_ref (GwPath *path);
void gw_path_unref (GwPath *path);

/* The cost of moving from @from to @to, which lie on one row, column or diagonal. Only a move of
 * one cell may cross terrain. */
GwCost gw_move_cost (const GwGrid *grid, const GwMoveCosts *costs, GwPoint from, GwPoint to);

/* Each cell must be open, and a neighbour of the one before. */
GwCost gw_path_cost (const GwPath *path, const GwGrid *grid, const GwMoveCosts *costs);

void gw_path_reverse (GwPath *path);

/* Wherever the path comes back to a cell, drops what lay between. */
void gw_path_cut_loops (GwPath *path, const GwGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPath, gw_path_unref)
