/* What all the views of one window share: the document, its playback, the tools, and where the
 * user is looking and pointing.
 *
 * Properties that the window's actions set:
 *   numbers-choice  the numbers in cells; "automatic" shows scores while inspecting or presenting
 *   arrows-choice   the arrows to parents; "automatic" shows them while inspecting, and in a flood
 *   inspecting      whether the user has opened the inspector
 *   rules-lane      the lane whose rules are open, over the inspector; or -1
 *   presenting      whether the window is given over to a slide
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

#include "model/editing/editor.h"
#include "model/playback/checker.h"
#include "model/playback/practice.h"
#include "render/scene.h"
#include "render/viewport.h"

/* A choice of numbers or of arrows that depends on what else is shown. */
#define GW_AUTOMATIC_CHOICE (-1)

#define GW_TYPE_WORKSPACE (gw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (GwWorkspace, gw_workspace, GW, WORKSPACE, GObject)

void gw_workspace_show_notice (GwWorkspace *self, const char *text);

GwDocument *gw_workspace_get_document (GwWorkspace *self);
GwPlayback *gw_workspace_get_playback (GwWorkspace *self);
GwPractice *gw_workspace_get_practice (GwWorkspace *self);
GwChecker *gw_workspace_get_checker (GwWorkspace *self);
GwJobs *gw_workspace_get_jobs (GwWorkspace *self);
GwEditor *gw_workspace_get_editor (GwWorkspace *self);
const GwMap *gw_workspace_get_map (GwWorkspace *self);
gboolean gw_workspace_get_practising (GwWorkspace *self);

gboolean gw_workspace_get_presenting (GwWorkspace *self);
int gw_workspace_get_rules_lane (GwWorkspace *self);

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
