/* What all the views of one window share: the document, its playback, and where the user is looking
 * and pointing.
 *
 * Properties that the window's actions set:
 *   tool            what a click does
 *   terrain-cost    what the terrain tool paints; setting it also chooses that tool
 *   numbers-choice  the numbers in cells; "automatic" shows scores while inspecting
 *   arrows-choice   the arrows to parents; "automatic" shows them while inspecting
 *   inspecting      whether the user has opened the inspector
 *   comparing       whether the document's second search is shown
 *   practising      while this is true, nothing may give the next step away
 *
 * Properties that point at the values which the functions below return:
 *   viewport        the part of the map that is in view
 *   pointer         the cell under the pointer, or GW_NOWHERE
 *   cursor          the cell that the keyboard acts on, which is always on the map
 *   described-cell  the pointer or the cursor, whichever moved last
 *
 * Signal: notice (text), for something that the user should know but need not answer. */
#pragma once

#include "model/document/stroke.h"
#include "model/playback/checker.h"
#include "model/playback/practice.h"
#include "render/scene.h"
#include "render/viewport.h"

#define GW_TYPE_WORKSPACE (gw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (GwWorkspace, gw_workspace, GW, WORKSPACE, GObject)

void gw_workspace_show_notice (GwWorkspace *self, const char *text);

GwDocument *gw_workspace_get_document (GwWorkspace *self);
GwPlayback *gw_workspace_get_playback (GwWorkspace *self);
GwPractice *gw_workspace_get_practice (GwWorkspace *self);
GwChecker *gw_workspace_get_checker (GwWorkspace *self);
GwJobs *gw_workspace_get_jobs (GwWorkspace *self);
const GwMap *gw_workspace_get_map (GwWorkspace *self);
gboolean gw_workspace_get_practising (GwWorkspace *self);

const GwViewport *gw_workspace_get_viewport (GwWorkspace *self);
void gw_workspace_set_viewport (GwWorkspace *self, const GwViewport *viewport);

GwPoint gw_workspace_get_pointer (GwWorkspace *self);
void gw_workspace_set_pointer (GwWorkspace *self, GwPoint cell);
GwPoint gw_workspace_get_cursor (GwWorkspace *self);
void gw_workspace_set_cursor (GwWorkspace *self, GwPoint cell);
GwPoint gw_workspace_get_described_cell (GwWorkspace *self);
void gw_workspace_set_described_cell (GwWorkspace *self, GwPoint cell);

/* What is shown now, with "automatic" resolved. */
GwNumbers gw_workspace_get_numbers (GwWorkspace *self);
gboolean gw_workspace_get_arrows (GwWorkspace *self);

/* Coming round to what "automatic" would show makes the choice automatic again. */
void gw_workspace_cycle_numbers (GwWorkspace *self);
void gw_workspace_toggle_arrows (GwWorkspace *self);

/* Uses the eraser, or else the chosen tool. */
GwStroke *gw_workspace_begin_stroke (GwWorkspace *self, GwPoint cell, gboolean erase);

/* Whether the lanes are two paths, which have no values or frontier to explain. */
gboolean gw_workspace_is_checking_path (GwWorkspace *self);

/* Whether @lane shows a search that is up to date, and the user may see its values. */
gboolean gw_workspace_can_explain (GwWorkspace *self, guint lane);

/* Those values for one cell, or NULL. */
char *gw_workspace_explain_cell (GwWorkspace *self, guint lane, GwPoint cell);

/* What @lane shows now. The caller releases the scene's path and route, if it has them. */
GwScene gw_workspace_build_scene (GwWorkspace *self, guint lane);
