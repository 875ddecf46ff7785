/* Which columns and rows of a picture's pixels make each cell. */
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
  gboolean is_seam; /* a line between the tiles or the rooms */
} GwBand;

typedef struct
{
  GArray *bands[GW_N_AXES]; /* of GwBand, in order */
  double pitch[GW_N_AXES];
  gboolean has_wall_bands; /* so its seams are cells too */
  gboolean has_dark_seams;
  gboolean has_margin;

  /* A dark seam that is this light is a ruled line, not a wall, and is given the floor's grey. */
  int faint_grey, floor_grey;
} GwLattice;

/* With no bands. */
GwLattice *gw_lattice_new (void);
GwLattice *gw_lattice_new_squares (const GwPicture *picture, int side);
void gw_lattice_free (GwLattice *lattice);

static inline GwBand
gw_lattice_get_band (const GwLattice *lattice, int axis, int index)
{
  return g_array_index (lattice->bands[axis], GwBand, index);
}

/* A picture with a pixel for each cell: the median of the cell's middle. */
GwPicture *gw_lattice_sample (const GwLattice *lattice, const GwPicture *picture, GError **error);

/* The cell that is nearest to @pixel. A seam takes in @reach more pixels at each side. */
GwPoint gw_lattice_find_cell (const GwLattice *lattice, GwPoint pixel, int reach,
                              gboolean *is_inside);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLattice, gw_lattice_free)
