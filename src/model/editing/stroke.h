/* What one press, drag and release of a drawing or marker tool does to a document. It edits the map
 * as it goes, which is its preview, and leaves its owner to commit or cancel that.
 *
 * Any cell may be given, inside the map or not. */
#pragma once

#include "model/document/document.h"

typedef enum
{
  GW_TOOL_WALLS,
  GW_TOOL_TERRAIN,
  GW_TOOL_ERASER,
  GW_TOOL_START,
  GW_TOOL_END,
  GW_TOOL_SELECT,
} GwTool;

typedef enum
{
  GW_SHAPE_FREEHAND,
  GW_SHAPE_LINE,
  GW_SHAPE_RECTANGLE,
  GW_SHAPE_FILLED_RECTANGLE,
  GW_SHAPE_FILL,
} GwShape;

typedef struct
{
  GwTool tool;
  GwShape shape;
  int brush_size;
  guint8 cost;          /* what the terrain tool paints */
  gboolean adds_marker; /* or takes one away, instead of moving the only one */
} GwPen;

static inline gboolean
gw_tool_draws (GwTool tool)
{
  return tool <= GW_TOOL_ERASER;
}

/* A plain value. The fields are private. */
typedef struct
{
  GwDocument *document;
  GwPen pen;
  GwPoint first, last;
  gboolean has_moved;

  gboolean is_decided; /* it has been on the map, so the rest are known */
  guint8 value;
  GwCover cover;
  GwMarker kind;
  int place; /* of the marker that it holds, or -1 */
} GwStroke;

/* The tool is not Select, and the shape is not Fill unless the stroke takes hold of a marker. Fails
 * if it would add a marker too many. */
gboolean gw_stroke_begin (GwStroke *stroke, GwDocument *document, GwPen pen, GwPoint cell,
                          GError **error);
void gw_stroke_move (GwStroke *stroke, GwPoint cell);
void gw_stroke_finish (GwStroke *stroke);

/* Whether a press on @cell would take hold of a marker. */
gboolean gw_pen_grabs_marker (GwPen pen, const GwMap *map, GwPoint cell);

/* What @pen paints if it begins on a cell of value @under. */
guint8 gw_pen_choose_value (GwPen pen, guint8 under);
