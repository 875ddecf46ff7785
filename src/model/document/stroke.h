/* What one press, drag and release of a tool does to a document. A stroke is one undo step.
 *
 * Any cell may be given, inside the map or not. A stroke does nothing more once the map has been
 * replaced or resized. */
#pragma once

#include "model/document/document.h"

typedef enum
{
  GW_TOOL_START,
  GW_TOOL_END,
  GW_TOOL_WALLS,
  GW_TOOL_TERRAIN,
  GW_TOOL_ERASER,
} GwTool;

typedef struct GwStroke GwStroke;

/* @cost is what the terrain tool paints. It leaves walls alone, unless it starts on one. */
GwStroke *gw_stroke_begin (GwDocument *document, GwTool tool, guint8 cost, GwPoint cell);

/* Covers every cell on the way, so a fast drag leaves no gap, not even a diagonal one. */
void gw_stroke_move (GwStroke *stroke, GwPoint cell);

/* Frees the stroke. */
void gw_stroke_end (GwStroke *stroke);
