/* Draws the coordinates above and to the left of the map. When the map's edge is out of view, they
 * stay at the viewport's edge, on a band of their own. */
#pragma once

#include "render/frame.h"

typedef struct GwRulers GwRulers;

GwRulers *gw_rulers_new (void);
void gw_rulers_free (GwRulers *rulers);

void gw_paint_rulers (const GwFrame *frame, GwRulers *rulers);
