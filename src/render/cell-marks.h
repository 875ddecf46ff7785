/* Draws what cells show besides their colour: the hatching of terrain, the tiles of the frontier,
 * the dots of a halo, and the contours between rings. With these, nothing is told by colour alone.
 */
#pragma once

#include "render/stamps.h"

/* Does nothing if the cells are too small. */
void gw_mark_cells (const GwStamper *stamper);
