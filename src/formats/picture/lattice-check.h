/* Whether a proposed lattice explains a picture. In each, @cells is the lattice's sample, and
 * @blur pixels at each side of a cell are passed over. */
#pragma once

#include "formats/picture/lattice.h"

typedef struct
{
  int dark, light; /* the picture's extremes */
  int threshold;   /* greys below it count as dark */
} GwShades;

typedef enum
{
  GW_SEAMS_UNEXPLAINED,
  GW_SEAMS_UNSEEN, /* they only look like the tiles beside them */
  GW_SEAMS_RULED,  /* lines between the tiles */
  GW_SEAMS_WALLS,  /* closed between some rooms and open between others */
} GwSeams;

GwSeams gw_lattice_judge_seams (const GwLattice *lattice, const GwPicture *cells,
                                const GwPicture *picture, GwShades shades, int blur);

/* Whether each cell is all dark or all light, but for noise. */
gboolean gw_lattice_has_plain_cells (const GwLattice *lattice, const GwPicture *cells,
                                     const GwPicture *picture, GwShades shades, int blur);
