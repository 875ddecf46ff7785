/* The cells of a map: each is a wall or has a cost from 1 to 99.
 *
 * A grid is reference counted, and never changes while it is shared: whoever edits one calls
 * gw_grid_make_writable() first. So searches and worker threads can hold a grid without a lock. */
#pragma once

#include "core/grid/geometry.h"

#define GW_MAX_SIDE 4096

#define GW_WALL 0
#define GW_OPEN 1
#define GW_MAX_TERRAIN 99

/* How each value is written, up to the last that takes only one character. */
#define GW_MAX_DIGIT_TERRAIN 9
#define GW_CELL_SYMBOLS "#.23456789"

/* A cell's place in GwGrid.cells, and in every array that a search lays out in the same way. */
typedef guint32 GwIndex;

/* The fields are read-only. */
typedef struct
{
  int width, height;
  int stride;
  guint n_walls;
  guint n_terrain;       /* cells that cost more than 1 */
  guint n_dear;          /* cells that cost more than GW_MAX_DIGIT_TERRAIN */
  guint8 *cells;         /* with a border of walls, so that neighbours need no bounds check */
  guint64 *row_versions; /* two rows with the same version, in any grids, have the same cells */
  guint64 last_version;
  gatomicrefcount references;
} GwGrid;

/* Refuses a size outside the limits. The sizes are wide so that a file's claim can be passed
 * as is. */
gboolean gw_grid_check_size (gint64 width, gint64 height, GError **error);

/* Every cell is open. */
GwGrid *gw_grid_new (int width, int height, GError **error);
GwGrid *gw_grid_ref (GwGrid *grid);
void gw_grid_unref (GwGrid *grid);

/* Replaces *@grid with a copy if anyone else holds it. */
gboolean gw_grid_make_writable (GwGrid **grid, GError **error);

void gw_grid_set (GwGrid *grid, GwPoint cell, guint8 value);
void gw_grid_set_row (GwGrid *grid, int y, const guint8 *values);

/* Sets @n_values cells of one row, from @first on. They must all be on the map. */
void gw_grid_set_span (GwGrid *grid, GwPoint first, const guint8 *values, int n_values);

gboolean gw_grid_equal (const GwGrid *a, const GwGrid *b);

static inline gboolean
gw_grid_contains (const GwGrid *grid, GwPoint cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

static inline GwIndex
gw_grid_index (const GwGrid *grid, GwPoint cell)
{
  return (GwIndex) ((cell.y + 1) * grid->stride + cell.x + 1);
}

static inline GwPoint
gw_grid_point (const GwGrid *grid, GwIndex index)
{
  return (GwPoint){ (int) (index % (guint) grid->stride) - 1,
                    (int) (index / (guint) grid->stride) - 1 };
}

/* The number of indices, the border's included. */
static inline gsize
gw_grid_n_indices (const GwGrid *grid)
{
  return (gsize) grid->stride * (gsize) (grid->height + 2);
}

static inline guint
gw_grid_n_open (const GwGrid *grid)
{
  return (guint) (grid->width * grid->height) - grid->n_walls;
}

/* Everything outside the grid is a wall. */
static inline guint8
gw_grid_get (const GwGrid *grid, GwPoint cell)
{
  return gw_grid_contains (grid, cell) ? grid->cells[gw_grid_index (grid, cell)] : GW_WALL;
}

static inline const guint8 *
gw_grid_row (const GwGrid *grid, int y)
{
  return grid->cells + gw_grid_index (grid, (GwPoint){ 0, y });
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGrid, gw_grid_unref)
