/* A lattice says which columns and rows of a picture's pixels make each cell.
 *
 * Each axis is cut into bands, and a cell is where two bands cross. A seam is a narrow band between
 * the wide ones: a grid line, or a thin wall between rooms. The pitch is the distance in pixels at
 * which the pattern repeats. */
#pragma once

#include "formats/picture/grey-image.h"

enum
{
  GW_X_AXIS,
  GW_Y_AXIS,
  GW_N_AXES,
};

/* The columns, or the rows, of pixels from @start to just before @end. */
typedef struct
{
  int start, end;
  gboolean is_seam;
} GwBand;

typedef struct
{
  GArray *bands[GW_N_AXES]; /* of GwBand, in order */
  double pitch[GW_N_AXES];
  gboolean has_wall_seams; /* the seams are walls, and so are cells too */
  gboolean has_dark_seams;
  gboolean has_margin;

  /* A seam that is at least as light as faint_grey is a grid line rather than a wall, so it is read
   * as floor_grey. */
  int faint_grey, floor_grey;
} GwLattice;

/* The first has no bands, and the second has square cells of @side pixels. */
GwLattice *gw_lattice_new (void);
GwLattice *gw_lattice_new_squares (const GwGreyImage *image, int side);
void gw_lattice_free (GwLattice *lattice);

static inline GwBand
gw_lattice_get_band (const GwLattice *lattice, int axis, int index)
{
  return g_array_index (lattice->bands[axis], GwBand, index);
}

/* Returns an image with one pixel for each cell, which is the median of the middle of that cell. */
GwGreyImage *gw_lattice_sample (const GwLattice *lattice, const GwGreyImage *image, GError **error);

/* Returns the cell that is nearest to @pixel. Each seam counts as @reach pixels wider on both
 * sides. */
GwPoint gw_lattice_find_cell (const GwLattice *lattice, GwPoint pixel, int reach,
                              gboolean *is_inside);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLattice, gw_lattice_free)
