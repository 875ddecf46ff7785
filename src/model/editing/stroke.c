#include "model/editing/stroke.h"

static const GwMap *
get_map (const GwStroke *stroke)
{
  return gw_document_get_map (stroke->document);
}

static GwMarker
marker_of_tool (GwTool tool)
{
  return tool == GW_TOOL_START ? GW_MARKER_START : GW_MARKER_END;
}

gboolean
gw_pen_grabs_marker (GwPen pen, const GwMap *map, GwPoint cell)
{
  return pen.tool != GW_TOOL_ERASER && pen.tool != GW_TOOL_SELECT
         && (gw_markers_hold (&map->starts, cell) || gw_markers_hold (&map->ends, cell));
}

/* A line or a rectangle often begins on a wall, so only the other shapes toggle. */
guint8
gw_pen_choose_value (GwPen pen, guint8 under)
{
  gboolean toggles = pen.shape == GW_SHAPE_FREEHAND || pen.shape == GW_SHAPE_FILL;

  if (pen.tool == GW_TOOL_TERRAIN)
    return pen.cost;
  return pen.tool == GW_TOOL_ERASER || (toggles && under == GW_WALL) ? GW_OPEN : GW_WALL;
}

static void
grab_marker (GwStroke *stroke, GwPoint cell)
{
  int start = gw_markers_find (&get_map (stroke)->starts, cell);
  int end = gw_markers_find (&get_map (stroke)->ends, cell);
  gboolean takes_start = start >= 0 && (end < 0 || stroke->pen.tool == GW_TOOL_START);

  stroke->is_decided = TRUE;
  stroke->kind = takes_start ? GW_MARKER_START : GW_MARKER_END;
  stroke->place = takes_start ? start : end;
}

static void
drag_marker (const GwStroke *stroke, GwPoint cell)
{
  const GwMap *map = get_map (stroke);
  GwMarkers markers = *gw_map_get_markers (map, stroke->kind);

  if (!gw_grid_contains (map->grid, cell) || gw_markers_hold (&markers, cell)
      || (gw_grid_get (map->grid, cell) == GW_WALL
          && !gw_document_allows_wall (stroke->document, stroke->kind)))
    return;
  markers.cells[stroke->place] = cell;
  gw_document_set_markers (stroke->document, stroke->kind, &markers);
}

static gboolean
place_marker (GwStroke *stroke, GwPoint cell, GError **error)
{
  GwMarker kind = marker_of_tool (stroke->pen.tool);
  GwMarkers markers = *gw_map_get_markers (get_map (stroke), kind);

  stroke->is_decided = TRUE;
  if (!stroke->pen.adds_marker)
    markers.count = 0;
  if (!gw_markers_add (&markers, kind, cell, error))
    return FALSE;
  stroke->kind = kind;
  stroke->place = gw_markers_find (&markers, cell);
  gw_document_set_markers (stroke->document, kind, &markers);
  return TRUE;
}

static void
choose_paint (GwStroke *stroke, guint8 under)
{
  stroke->is_decided = TRUE;
  stroke->value = gw_pen_choose_value (stroke->pen, under);
  stroke->cover = GW_COVER_ALL;
  if (stroke->pen.tool == GW_TOOL_TERRAIN && under != GW_WALL)
    stroke->cover = GW_COVER_OPEN_CELLS;
  else if (stroke->pen.tool == GW_TOOL_WALLS && stroke->value == GW_OPEN)
    stroke->cover = GW_COVER_WALLS;
}

/* The stroke may come on to the map anywhere along the way. */
static void
decide (GwStroke *stroke, GwPoint cell)
{
  const GwGrid *grid = get_map (stroke)->grid;
  GwLineWalk walk = gw_line_walk_begin (stroke->last, cell);

  while (!gw_grid_contains (grid, walk.at) && gw_line_walk_next (&walk))
    continue;
  if (gw_tool_draws (stroke->pen.tool)
      && (gw_grid_contains (grid, walk.at) || stroke->pen.shape != GW_SHAPE_FREEHAND))
    choose_paint (stroke, gw_grid_contains (grid, walk.at) ? gw_grid_get (grid, walk.at) : GW_OPEN);
  else if (gw_grid_contains (grid, walk.at))
    place_marker (stroke, walk.at, NULL);
}

/* A drag that leaves the walls is extending one, so it gives back those that it has removed. */
static void
draw_if_off_walls (GwStroke *stroke, GwPoint cell)
{
  const GwGrid *before = gw_document_get_committed_grid (stroke->document);
  GwLineWalk walk = gw_line_walk_begin (stroke->last, cell);

  while (stroke->cover == GW_COVER_WALLS && gw_line_walk_next (&walk))
    if (gw_grid_get (before, walk.at) != GW_WALL)
    {
      gw_document_cancel (stroke->document);
      choose_paint (stroke, GW_OPEN);
    }
}

static void
draw_to (GwStroke *stroke, GwPoint cell)
{
  static const GwDrawingKind kinds[] = { [GW_SHAPE_FREEHAND] = GW_DRAW_LINE,
                                         [GW_SHAPE_LINE] = GW_DRAW_LINE,
                                         [GW_SHAPE_RECTANGLE] = GW_DRAW_OUTLINE,
                                         [GW_SHAPE_FILLED_RECTANGLE] = GW_DRAW_BOX };
  gboolean is_freehand = stroke->pen.shape == GW_SHAPE_FREEHAND;

  draw_if_off_walls (stroke, cell);
  gw_document_draw (stroke->document,
                    &(GwDrawing){ kinds[stroke->pen.shape],
                                  is_freehand ? stroke->last : stroke->first, cell,
                                  stroke->pen.brush_size, stroke->value, stroke->cover },
                    !is_freehand);
}

static void
go_to (GwStroke *stroke, GwPoint cell)
{
  if (!stroke->is_decided)
    decide (stroke, cell);
  if (stroke->place >= 0)
    drag_marker (stroke, cell);
  else if (stroke->is_decided && gw_tool_draws (stroke->pen.tool))
    draw_to (stroke, cell);
  stroke->last = cell;
}

gboolean
gw_stroke_begin (GwStroke *stroke, GwDocument *document, GwPen pen, GwPoint cell, GError **error)
{
  const GwMap *map = gw_document_get_map (document);

  *stroke = (GwStroke){ document, pen, cell, cell, .place = -1 };
  if (gw_pen_grabs_marker (pen, map, cell))
    grab_marker (stroke, cell);
  else if (!gw_tool_draws (pen.tool) && gw_grid_contains (map->grid, cell))
  {
    /* It has put a marker down, so its release is no click on one. */
    stroke->has_moved = TRUE;
    return place_marker (stroke, cell, error);
  }
  else
    go_to (stroke, cell);
  return TRUE;
}

void
gw_stroke_move (GwStroke *stroke, GwPoint cell)
{
  if (gw_point_equal (cell, stroke->last))
    return;
  stroke->has_moved = TRUE;
  go_to (stroke, cell);
}

/* A press on a marker could have begun a drag. Only now is it known to be a click. */
void
gw_stroke_finish (GwStroke *stroke)
{
  if (stroke->has_moved || stroke->place < 0 || gw_tool_draws (stroke->pen.tool))
    return;

  GwMarker kind = marker_of_tool (stroke->pen.tool);
  GwMarkers markers = *gw_map_get_markers (get_map (stroke), kind);
  int place = gw_markers_find (&markers, stroke->last);

  if (place < 0)
    place_marker (stroke, stroke->last, NULL);
  else if (stroke->pen.adds_marker && markers.count > 1)
  {
    gw_markers_remove (&markers, (guint) place);
    gw_document_set_markers (stroke->document, kind, &markers);
  }
}
