/* Finding the cells of a picture that has several pixels for each. */
#pragma once

#include "formats/picture/lattice.h"

/* The coarsest lattice that explains the whole picture and is no coincidence, or NULL. */
GwLattice *gw_lattice_search (const GwPicture *picture);
