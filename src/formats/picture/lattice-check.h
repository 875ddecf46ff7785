/* Checks whether a proposed lattice explains a picture. In both functions, @cells comes from
 * gw_lattice_sample(), and @blur pixels at each side of a cell are ignored. */
#pragma once

#include "formats/picture/lattice.h"

typedef struct
{
  int dark, light; /* the darkest and the lightest grey in the picture */
  int threshold;   /* greys below it count as dark */
} GwShades;

typedef enum
{
  GW_SEAMS_UNEXPLAINED,
  GW_SEAMS_UNSEEN, /* no seams are drawn: they look like the tiles beside them */
  GW_SEAMS_RULED,  /* lines between the tiles */
  GW_SEAMS_WALLS,  /* closed between some rooms and open between others */
} GwSeamKind;

GwSeamKind gw_lattice_judge_seams (const GwLattice *lattice, const GwGreyImage *cells,
                                   const GwGreyImage *image, GwShades shades, int blur);

/* Whether each cell is all dark or all light, but for noise. */
gboolean gw_lattice_has_plain_cells (const GwLattice *lattice, const GwGreyImage *cells,
                                     const GwGreyImage *image, GwShades shades, int blur);
