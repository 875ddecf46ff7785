/* Draws the bottom layer as shapes rather than pixels, for a picture that a viewer may enlarge. */
#pragma once

#include "render/frame.h"

void gw_paint_cell_shapes (const GwFrame *frame);
