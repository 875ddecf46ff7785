/* The tools of one window: which is chosen, the drag that is under way, and the selection.
 *
 * The pointer and the keyboard both drag. A drag shows its result on the map as it goes, and is one
 * undo step. It is over once anything else commits to the document.
 *
 * Properties:
 *   tool           what a drag does
 *   shape          what it draws; setting this or the next also chooses a tool that draws
 *   brush-size     in cells
 *   terrain-cost   what the terrain tool paints; setting it also chooses that tool
 *   erasing        whether the tool is the eraser; unsetting it goes back to walls or terrain
 *   selecting      the same for Select
 *   has-selection  read-only
 *
 * Signals:
 *   changed        the drag or the selection may be different
 *   notice (text)  for something that could not be done
 */
#pragma once

#include "core/draw/piece.h"
#include "model/editing/stroke.h"
#include "model/support/jobs.h"

#define GW_TYPE_EDITOR (gw_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwEditor, gw_editor, GW, EDITOR, GObject)

GwEditor *gw_editor_new (GwDocument *document, GwJobs *jobs);

GwPen gw_editor_get_pen (GwEditor *self);

/* Goes back to Toggle Walls, drawn freehand with the smallest brush. */
void gw_editor_reset_pen (GwEditor *self);

typedef enum
{
  GW_PRESS_PLAIN,
  GW_PRESS_ERASING, /* whatever the tool */
  GW_PRESS_ADDING,  /* a marker tool then adds a marker, or takes one away */
} GwPress;

/* A press ends any earlier drag. The other two do nothing unless there is a drag. */
void gw_editor_press (GwEditor *self, GwPoint cell, GwPress press);
void gw_editor_move (GwEditor *self, GwPoint cell);
void gw_editor_release (GwEditor *self);

gboolean gw_editor_is_dragging (GwEditor *self);

/* Takes back the drag, or else drops the selection. Returns FALSE if there is neither. */
gboolean gw_editor_cancel (GwEditor *self);

/* The cells that a line, a rectangle or a selection spans while it is dragged; otherwise empty. */
GwBox gw_editor_get_extent (GwEditor *self);

/* Empty if there is none. It may reach past the map. */
GwBox gw_editor_get_selection (GwEditor *self);

/* These two also choose the Select tool. */
void gw_editor_select_all (GwEditor *self);
void gw_editor_paste (GwEditor *self, GwGrid *piece, GwPoint corner);

/* These need a selection. The first returns NULL when memory is short. */
GwGrid *gw_editor_dup_selected_cells (GwEditor *self);
void gw_editor_turn_selection (GwEditor *self, GwTurn turn);
void gw_editor_erase_selection (GwEditor *self);
