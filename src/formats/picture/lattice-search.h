/* Finds the cells of a picture that has several pixels for each. */
#pragma once

#include "formats/picture/lattice.h"

/* Returns the coarsest lattice that explains the whole picture and is unlikely to fit by chance, or
 * NULL. */
GwLattice *gw_lattice_search (const GwGreyImage *image);
