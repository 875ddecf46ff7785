/* Draws a path with too many corners to stroke, such as a maze's, at a cost bound by pixels. */
#pragma once

#include "render/path-line.h"

/* Draws the first @moves moves, as far as they lie among the cells of @view. */
void gw_rasterise_path (const GwFrame *frame, GwPathIndex *index, const GwPathStyle *style,
                        GwBox view, guint moves);
