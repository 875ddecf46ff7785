#include "model/document/stroke.h"

typedef enum
{
  UNDECIDED, /* until the stroke meets a cell that it could change */
  ADDING_WALLS,
  REMOVING_WALLS,
  PAINTING_ROUND_WALLS,
  PAINTING_OVER_WALLS,
  ERASING,
  DRAGGING_MARKER,
} Action;

struct GwStroke
{
  GwDocument *document;
  GwTool tool;
  guint8 cost;
  Action action;
  GwMarker marker;
  GwPoint last;
  gboolean moved;
  gboolean abandoned; /* the map has been replaced or resized */
};

static gboolean
is_marker_tool (GwTool tool)
{
  return tool == GW_TOOL_START || tool == GW_TOOL_END;
}

static GwMarker
marker_of_tool (GwTool tool)
{
  return tool == GW_TOOL_START ? GW_MARKER_START : GW_MARKER_END;
}

static gboolean
grab_marker (GwStroke *stroke, GwPoint cell)
{
  const GwMap *map = gw_document_get_map (stroke->document);
  gboolean on_start = gw_point_equal (cell, map->start);
  gboolean on_end = gw_point_equal (cell, map->end);

  if (stroke->tool == GW_TOOL_ERASER || (!on_start && !on_end))
    return FALSE;

  stroke->action = DRAGGING_MARKER;
  stroke->marker =
      on_start && (!on_end || stroke->tool == GW_TOOL_START) ? GW_MARKER_START : GW_MARKER_END;
  return TRUE;
}

static void
choose_action (GwStroke *stroke, GwPoint cell)
{
  const GwGrid *grid = gw_document_get_map (stroke->document)->grid;

  if (!gw_grid_contains (grid, cell))
    return;

  if (is_marker_tool (stroke->tool))
  {
    stroke->action = DRAGGING_MARKER;
    stroke->marker = marker_of_tool (stroke->tool);
    gw_document_place_marker (stroke->document, stroke->marker, cell);
  }
  else if (stroke->tool == GW_TOOL_ERASER)
    stroke->action = ERASING;
  else if (stroke->tool == GW_TOOL_TERRAIN)
    stroke->action =
        gw_grid_get (grid, cell) == GW_WALL ? PAINTING_OVER_WALLS : PAINTING_ROUND_WALLS;
  else
    stroke->action = gw_grid_get (grid, cell) == GW_WALL ? REMOVING_WALLS : ADDING_WALLS;
}

static gboolean
should_paint_over (const GwStroke *stroke, guint8 value)
{
  return stroke->action != (value == GW_WALL ? PAINTING_ROUND_WALLS : REMOVING_WALLS);
}

static guint8
new_value (const GwStroke *stroke)
{
  if (stroke->tool == GW_TOOL_TERRAIN)
    return stroke->cost;
  return stroke->action == ADDING_WALLS ? GW_WALL : GW_OPEN;
}

static void
apply (GwStroke *stroke, GwPoint *cells, guint n_cells)
{
  const GwMap *map = gw_document_get_map (stroke->document);
  guint n_kept = 0;

  for (guint i = 0; i < n_cells && stroke->action == UNDECIDED; i++)
    choose_action (stroke, cells[i]);

  if (stroke->action == DRAGGING_MARKER)
  {
    if (gw_grid_get (map->grid, cells[n_cells - 1]) != GW_WALL)
      gw_document_place_marker (stroke->document, stroke->marker, cells[n_cells - 1]);
    return;
  }

  for (guint i = 0; i < n_cells; i++)
    if (should_paint_over (stroke, gw_grid_get (map->grid, cells[i])))
      cells[n_kept++] = cells[i];
  gw_document_paint (stroke->document, cells, n_kept, new_value (stroke));
}

static void
abandon (GwStroke *stroke)
{
  stroke->abandoned = TRUE;
}

GwStroke *
gw_stroke_begin (GwDocument *document, GwTool tool, guint8 cost, GwPoint cell)
{
  GwStroke *stroke = g_new (GwStroke, 1);

  *stroke =
      (GwStroke){ .document = g_object_ref (document), .tool = tool, .cost = cost, .last = cell };
  g_signal_connect_swapped (document, "replaced", G_CALLBACK (abandon), stroke);
  g_signal_connect_swapped (document, "resized", G_CALLBACK (abandon), stroke);
  gw_document_commit (document);
  if (!grab_marker (stroke, cell))
    apply (stroke, &cell, 1);
  return stroke;
}

void
gw_stroke_move (GwStroke *stroke, GwPoint cell)
{
  gint64 across = ABS (cell.x - stroke->last.x);
  gint64 down = ABS (cell.y - stroke->last.y);
  g_autofree GwPoint *line = g_new0 (GwPoint, across + down);
  GwPoint at = stroke->last;

  if (across + down == 0 || stroke->abandoned)
    return;

  /* Takes whichever grid line the straight line between the two centres crosses next. */
  for (gint64 x = 0, y = 0; x + y < across + down;)
  {
    GwPoint *next = &line[x + y];

    if ((2 * x + 1) * down < (2 * y + 1) * across)
    {
      at.x += cell.x > at.x ? 1 : -1;
      x++;
    }
    else
    {
      at.y += cell.y > at.y ? 1 : -1;
      y++;
    }
    *next = at;
  }

  stroke->last = cell;
  stroke->moved = TRUE;
  apply (stroke, line, (guint) (across + down));
}

void
gw_stroke_end (GwStroke *stroke)
{
  /* A click on the other marker could have begun a drag. Only now is it known to be a click. */
  if (!stroke->moved && !stroke->abandoned && is_marker_tool (stroke->tool))
    gw_document_place_marker (stroke->document, marker_of_tool (stroke->tool), stroke->last);

  g_signal_handlers_disconnect_by_data (stroke->document, stroke);
  gw_document_commit (stroke->document);
  g_object_unref (stroke->document);
  g_free (stroke);
}
