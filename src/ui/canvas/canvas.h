/* Shows one lane of a workspace. It is as large as its place in the window, never as large as the
 * map, and scrolls by moving the workspace's viewport. */
#pragma once

#include "ui/widgets/sharp-area.h"
#include "ui/workspace/workspace.h"

#define GW_TYPE_CANVAS (gw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GwCanvas, gw_canvas, GW, CANVAS, GwSharpArea)

GwCanvas *gw_canvas_new (GwWorkspace *workspace, guint lane);

/* That of the viewport, while this canvas is on show. */
void gw_canvas_set_magnification (GwCanvas *self, double magnification);
