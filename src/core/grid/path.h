/* A route, cell by cell. It has at least one cell, and never changes once it has been handed
 * out. */
#pragma once

#include "core/grid/cost.h"
#include "core/grid/grid.h"

typedef struct
{
  gatomicrefcount references;
  guint n_cells;
  GwPoint cells[];
} GwPath;

/* The cells are left for the caller to fill. Returns NULL when memory is short. */
GwPath *gw_path_try_new (guint n_cells);
GwPath *gw_path_ref (GwPath *path);
void gw_path_unref (GwPath *path);

/* The cost of moving from @from to @to, which lie on one row, column or diagonal. Only a move of
 * one cell may cross terrain. */
GwCost gw_move_cost (const GwGrid *grid, const GwMoveCosts *costs, GwPoint from, GwPoint to);

GwCost gw_path_cost (const GwPath *path, const GwGrid *grid, const GwMoveCosts *costs);

void gw_path_reverse (GwPath *path);

/* Wherever the path comes back to a cell, drops what lay between. */
void gw_path_cut_loops (GwPath *path, const GwGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPath, gw_path_unref)
