/* Draws what the drawing tools show over the map: the selection, and the outline of a wide brush.
 */
#pragma once

#include "render/frame.h"

void gw_paint_tool_marks (const GwFrame *frame);
