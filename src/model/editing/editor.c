#include "model/editing/editor.h"

#include <glib/gi18n.h>

#include "model/editing/filler.h"
#include "model/editing/selection.h"
#include "model/support/signals.h"

#define DEFAULT_TERRAIN_COST 5

typedef enum
{
  IDLE,
  STROKING,
  FILLING,
  AWAITING_FILL, /* the drag has been released, and is committed when its fill is done */
  SELECTING,
  MOVING_SELECTION,
} Drag;

struct _GwEditor
{
  GObject parent_instance;

  GwDocument *document;
  GwFiller *filler;
  GwPen pen;
  GwTool painting_tool; /* walls or terrain, whichever was chosen last */

  Drag drag;
  guint n_markers; /* before the edit that is under way */
  GwPen drag_pen;
  GwPoint first, last;
  GwStroke stroke;

  GwSelection selection, selection_before_drag;
  GwMap *selected_map; /* as it was when the selection last changed */
  gboolean has_selection;
  gboolean is_editing; /* the document is changing at our own request */
};

G_DEFINE_FINAL_TYPE (GwEditor, gw_editor, G_TYPE_OBJECT)

enum
{
  PROP_TOOL = 1,
  PROP_SHAPE,
  PROP_BRUSH_SIZE,
  PROP_TERRAIN_COST,
  PROP_ERASING,
  PROP_SELECTING,
  PROP_HAS_SELECTION,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal, notice_signal;

static const GwMap *
get_map (GwEditor *self)
{
  return gw_document_get_map (self->document);
}

static guint
count_markers (GwEditor *self)
{
  return get_map (self)->starts.count + get_map (self)->ends.count;
}

/* Every change ends here. Takes @error, which may be NULL. */
static void
report (GwEditor *self, GError *error)
{
  gboolean has_selection = !gw_box_is_empty (self->selection.box);

  self->is_editing = FALSE;
  g_clear_pointer (&self->selected_map, gw_map_free);
  self->selected_map = has_selection ? gw_map_copy (get_map (self)) : NULL;
  if (self->drag == IDLE)
    gw_selection_clear (&self->selection_before_drag);
  gw_set_and_notify (self, &self->has_selection, has_selection, properties[PROP_HAS_SELECTION]);
  g_signal_emit (self, changed_signal, 0);
  if (error != NULL)
    g_signal_emit (self, notice_signal, 0, error->message);
  g_clear_error (&error);
}

static void
commit (GwEditor *self, GError *error)
{
  self->drag = IDLE;
  gw_document_commit (self->document);
  report (self, error);
}

/* Completes any drag, so that what follows is an undo step of its own. */
static void
begin_edit (GwEditor *self)
{
  gw_editor_release (self);
  gw_filler_finish (self->filler);
  commit (self, NULL);
  self->is_editing = TRUE;
  self->n_markers = count_markers (self);
}

static void
select_box (GwEditor *self, GwBox box)
{
  gw_selection_clear (&self->selection);
  self->selection.box =
      gw_box_clip (box, get_map (self)->grid->width, get_map (self)->grid->height);
}

/* A cell that the preview has changed is in the region that is already filled. */
static void
fill_from (GwEditor *self, GwPoint cell)
{
  guint8 before = gw_grid_get (gw_document_get_committed_grid (self->document), cell);

  if (gw_filler_is_working (self->filler) || gw_grid_get (get_map (self)->grid, cell) == before)
    gw_filler_start (self->filler, cell, gw_pen_choose_value (self->drag_pen, before));
}

void
gw_editor_press (GwEditor *self, GwPoint cell, GwPress press)
{
  GwPen pen = self->pen;
  GError *error = NULL;

  begin_edit (self);
  if (press == GW_PRESS_ERASING && !gw_tool_draws (pen.tool))
    pen = (GwPen){ .brush_size = 1 };
  pen.tool = press == GW_PRESS_ERASING ? GW_TOOL_ERASER : pen.tool;
  pen.adds_marker = press == GW_PRESS_ADDING;
  self->drag_pen = pen;
  self->first = self->last = cell;
  self->selection_before_drag = gw_selection_copy (&self->selection);

  if (pen.tool == GW_TOOL_SELECT)
    self->drag = gw_box_holds (self->selection.box, cell) ? MOVING_SELECTION : SELECTING;
  else if (gw_tool_draws (pen.tool) && pen.shape == GW_SHAPE_FILL
           && !gw_pen_grabs_marker (pen, get_map (self), cell))
    self->drag = FILLING;
  else
    self->drag = STROKING;

  if (self->drag != MOVING_SELECTION)
    select_box (self, self->drag == SELECTING ? gw_box_of_cell (cell) : (GwBox){ 0 });
  if (self->drag == FILLING)
    fill_from (self, cell);
  else if (self->drag == STROKING
           && !gw_stroke_begin (&self->stroke, self->document, pen, cell, &error))
    self->drag = IDLE;
  report (self, error);
}

gboolean
gw_editor_is_dragging (GwEditor *self)
{
  return self->drag != IDLE && self->drag != AWAITING_FILL;
}

void
gw_editor_move (GwEditor *self, GwPoint cell)
{
  GwBox before = self->selection_before_drag.box;
  GError *error = NULL;

  if (!gw_editor_is_dragging (self) || gw_point_equal (cell, self->last))
    return;
  self->last = cell;
  self->is_editing = TRUE;
  if (self->drag == STROKING)
    gw_stroke_move (&self->stroke, cell);
  else if (self->drag == FILLING)
    fill_from (self, cell);
  else if (self->drag == SELECTING)
    select_box (self, gw_box_between (self->first, cell));
  else
    gw_selection_move (
        &self->selection, self->document,
        (GwPoint){ before.left + cell.x - self->first.x, before.top + cell.y - self->first.y },
        &error);
  report (self, error);
}

void
gw_editor_release (GwEditor *self)
{
  if (!gw_editor_is_dragging (self))
    return;
  if (self->drag == STROKING)
    gw_stroke_finish (&self->stroke);
  if (gw_filler_is_working (self->filler))
    self->drag = AWAITING_FILL;
  else
    commit (self, NULL);

  guint n_lost = self->n_markers - MIN (count_markers (self), self->n_markers);

  /* It is easy to forget Shift once. */
  if (n_lost > 0 && !self->drag_pen.adds_marker)
  {
    g_autofree char *notice =
        g_strdup_printf (ngettext ("%u other marker was removed. Undo brings it back.",
                                   "%u other markers were removed. Undo brings them back.", n_lost),
                         n_lost);

    g_signal_emit (self, notice_signal, 0, notice);
  }
}

static void
on_fill_finished (GwEditor *self)
{
  if (self->drag == AWAITING_FILL)
    commit (self, NULL);
}

gboolean
gw_editor_cancel (GwEditor *self)
{
  if (self->drag == IDLE && !self->has_selection)
    return FALSE;

  self->is_editing = TRUE;
  self->drag = IDLE;
  gw_filler_stop (self->filler);
  gw_document_cancel (self->document);
  gw_selection_clear (&self->selection);
  self->selection = gw_selection_copy (&self->selection_before_drag);
  report (self, NULL);
  return TRUE;
}

GwBox
gw_editor_get_extent (GwEditor *self)
{
  if (self->drag == SELECTING || self->drag == MOVING_SELECTION)
    return self->selection.box;
  if (self->drag == STROKING && self->stroke.place < 0 && gw_tool_draws (self->drag_pen.tool)
      && self->drag_pen.shape != GW_SHAPE_FREEHAND)
    return gw_box_between (self->first, self->last);
  return (GwBox){ 0 };
}

GwBox
gw_editor_get_selection (GwEditor *self)
{
  return self->selection.box;
}

void
gw_editor_select_all (GwEditor *self)
{
  g_object_set (self, "tool", GW_TOOL_SELECT, NULL);
  begin_edit (self);
  select_box (self, (GwBox){ 0, 0, GW_MAX_SIDE, GW_MAX_SIDE });
  report (self, NULL);
}

static void
commit_piece (GwEditor *self, GError *error)
{
  GwBox box = self->selection.box;

  commit (self, error);
  if (box.right - box.left > get_map (self)->grid->width
      || box.bottom - box.top > get_map (self)->grid->height)
    g_signal_emit (self, notice_signal, 0,
                   _ ("These cells are wider or taller than the map, so only some of them fit."));
}

void
gw_editor_paste (GwEditor *self, GwGrid *piece, GwPoint corner)
{
  GError *error = NULL;

  g_object_set (self, "tool", GW_TOOL_SELECT, NULL);
  begin_edit (self);
  gw_selection_paste (&self->selection, self->document, piece, corner, &error);
  commit_piece (self, error);
}

GwGrid *
gw_editor_dup_selected_cells (GwEditor *self)
{
  GError *error = NULL;
  GwGrid *cells = gw_selection_dup_cells (&self->selection, get_map (self), &error);

  report (self, error);
  return cells;
}

void
gw_editor_turn_selection (GwEditor *self, GwTurn turn)
{
  GError *error = NULL;

  begin_edit (self);
  gw_selection_turn (&self->selection, self->document, turn, &error);
  commit_piece (self, error);
}

void
gw_editor_erase_selection (GwEditor *self)
{
  begin_edit (self);
  gw_selection_erase (&self->selection, self->document);
  commit (self, NULL);
}

GwPen
gw_editor_get_pen (GwEditor *self)
{
  return self->pen;
}

void
gw_editor_reset_pen (GwEditor *self)
{
  g_object_set (self, "shape", GW_SHAPE_FREEHAND, "brush-size", 1, "tool", GW_TOOL_WALLS, NULL);
}

static void
abandon_drag (GwEditor *self)
{
  if (self->drag == IDLE)
    return;
  self->drag = IDLE;
  gw_filler_stop (self->filler);
  report (self, NULL);
}

/* After another edit, such as Undo, the box would no longer hold what was selected. */
static void
on_document_changed (GwEditor *self)
{
  const GwMap *map = get_map (self), *selected = self->selected_map;

  if (self->is_editing || selected == NULL
      || (map->grid == selected->grid && gw_markers_equal (&map->starts, &selected->starts)
          && gw_markers_equal (&map->ends, &selected->ends)))
    return;
  gw_selection_clear (&self->selection);
  report (self, NULL);
}

static void
on_document_replaced (GwEditor *self)
{
  abandon_drag (self);
  gw_editor_reset_pen (self);
}

static void
set_tool (GwEditor *self, GwTool tool)
{
  self->pen.tool = tool;
  if (tool == GW_TOOL_WALLS || tool == GW_TOOL_TERRAIN)
    self->painting_tool = tool;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ERASING]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SELECTING]);
  if (tool == GW_TOOL_SELECT || !self->has_selection)
    return;
  gw_editor_release (self);
  gw_selection_clear (&self->selection);
  report (self, NULL);
}

static GwTool
choose_tool_for (GwEditor *self, guint id, const GValue *value)
{
  if (id == PROP_TERRAIN_COST)
    return GW_TOOL_TERRAIN;
  if (id == PROP_ERASING || id == PROP_SELECTING)
    return !g_value_get_boolean (value) ? self->painting_tool
           : id == PROP_ERASING         ? GW_TOOL_ERASER
                                        : GW_TOOL_SELECT;
  /* The eraser takes any shape, but someone who picks up the pen means to draw. */
  if (self->pen.tool == GW_TOOL_ERASER && id == PROP_SHAPE && self->pen.shape == GW_SHAPE_FREEHAND)
    return self->painting_tool;
  return gw_tool_draws (self->pen.tool) ? self->pen.tool : self->painting_tool;
}

static void
gw_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwEditor *self = GW_EDITOR (object);

  if (id == PROP_TOOL)
    set_tool (self, g_value_get_enum (value));
  else if (id == PROP_SHAPE)
    self->pen.shape = g_value_get_enum (value);
  else if (id == PROP_BRUSH_SIZE)
    self->pen.brush_size = g_value_get_int (value);
  else if (id == PROP_TERRAIN_COST)
    self->pen.cost = (guint8) g_value_get_int (value);

  if (id != PROP_TOOL)
    g_object_set (self, "tool", choose_tool_for (self, id, value), NULL);
}

static void
gw_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwEditor *self = GW_EDITOR (object);

  if (id == PROP_TOOL)
    g_value_set_enum (value, self->pen.tool);
  else if (id == PROP_SHAPE)
    g_value_set_enum (value, self->pen.shape);
  else if (id == PROP_BRUSH_SIZE)
    g_value_set_int (value, self->pen.brush_size);
  else if (id == PROP_TERRAIN_COST)
    g_value_set_int (value, self->pen.cost);
  else if (id == PROP_ERASING)
    g_value_set_boolean (value, self->pen.tool == GW_TOOL_ERASER);
  else if (id == PROP_SELECTING)
    g_value_set_boolean (value, self->pen.tool == GW_TOOL_SELECT);
  else if (id == PROP_HAS_SELECTION)
    g_value_set_boolean (value, self->has_selection);
}

static void
gw_editor_finalize (GObject *object)
{
  GwEditor *self = GW_EDITOR (object);

  gw_selection_clear (&self->selection);
  gw_selection_clear (&self->selection_before_drag);
  g_clear_pointer (&self->selected_map, gw_map_free);
  g_object_unref (self->filler);
  g_object_unref (self->document);
  G_OBJECT_CLASS (gw_editor_parent_class)->finalize (object);
}

static void
gw_editor_class_init (GwEditorClass *klass)
{
  static const GEnumValue tools[] = {
    G_DEFINE_ENUM_VALUE (GW_TOOL_WALLS, "walls"),
    G_DEFINE_ENUM_VALUE (GW_TOOL_TERRAIN, "terrain"),
    G_DEFINE_ENUM_VALUE (GW_TOOL_ERASER, "eraser"),
    G_DEFINE_ENUM_VALUE (GW_TOOL_START, "start"),
    G_DEFINE_ENUM_VALUE (GW_TOOL_END, "end"),
    G_DEFINE_ENUM_VALUE (GW_TOOL_SELECT, "select"),
    { 0 },
  };
  static const GEnumValue shapes[] = {
    G_DEFINE_ENUM_VALUE (GW_SHAPE_FREEHAND, "freehand"),
    G_DEFINE_ENUM_VALUE (GW_SHAPE_LINE, "line"),
    G_DEFINE_ENUM_VALUE (GW_SHAPE_RECTANGLE, "rectangle"),
    G_DEFINE_ENUM_VALUE (GW_SHAPE_FILLED_RECTANGLE, "filled-rectangle"),
    G_DEFINE_ENUM_VALUE (GW_SHAPE_FILL, "fill"),
    { 0 },
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_editor_get_property;
  object_class->set_property = gw_editor_set_property;
  object_class->finalize = gw_editor_finalize;
  properties[PROP_TOOL] = gw_enum_property ("tool", "GwTool", tools);
  properties[PROP_SHAPE] = gw_enum_property ("shape", "GwShape", shapes);
  properties[PROP_BRUSH_SIZE] =
      g_param_spec_int ("brush-size", NULL, NULL, 1, GW_MAX_BRUSH_SIZE, 1, G_PARAM_READWRITE);
  properties[PROP_TERRAIN_COST] = g_param_spec_int (
      "terrain-cost", NULL, NULL, GW_OPEN, GW_MAX_TERRAIN, DEFAULT_TERRAIN_COST, G_PARAM_READWRITE);
  properties[PROP_ERASING] = gw_boolean_property ("erasing", G_PARAM_READWRITE);
  properties[PROP_SELECTING] = gw_boolean_property ("selecting", G_PARAM_READWRITE);
  properties[PROP_HAS_SELECTION] = gw_boolean_property ("has-selection", G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = gw_signal_new (klass, "changed");
  notice_signal = gw_signal_new_with (klass, "notice", G_TYPE_STRING);
}

static void
gw_editor_init (GwEditor *self)
{
  self->pen = (GwPen){ .brush_size = 1, .cost = DEFAULT_TERRAIN_COST };
}

GwEditor *
gw_editor_new (GwDocument *document, GwJobs *jobs)
{
  GwEditor *self = g_object_new (GW_TYPE_EDITOR, NULL);

  self->document = g_object_ref (document);
  self->filler = gw_filler_new (document, jobs);
  gw_listen (self->filler, "finished", on_fill_finished, self);
  gw_listen (document, "committed", abandon_drag, self);
  gw_listen (document, "replaced", on_document_replaced, self);
  gw_listen (document, "changed", on_document_changed, self);
  return self;
}
