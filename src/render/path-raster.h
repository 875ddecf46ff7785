/* Draws a path that has too many corners for Cairo to stroke quickly, such as the path through a
 * large maze. The time taken depends on the pixels in view rather than on the path. */
#pragma once

#include "render/path-index.h"
#include "render/shapes.h"

/* Draws the first @moves moves, as far as they lie among the cells of @view. */
void gw_rasterise_path (const GwFrame *frame, GwPathIndex *index, const GwLineStyle *style,
                        GwBox view, guint moves);
