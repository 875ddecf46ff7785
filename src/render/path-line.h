/* Draws a path as a line. Cairo strokes a simple one, and path-raster.h draws the others. */
#pragma once

#include "render/path-index.h"

/* Draws the first @moves moves of the path in @index, if it holds one. */
void gw_paint_path (const GwFrame *frame, GwPathIndex *index, guint32 colour, double moves);
