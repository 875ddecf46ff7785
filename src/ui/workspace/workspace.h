/* What all the views of one window share: the document, its playback, and where the user is looking
 * and pointing. The fields are read freely, and changed through the functions.
 *
 * Signal: view-changed, when the viewport, the pointer, the cursor, the subject, the labels, the
 * tool or practising is different. */
#pragma once

#include "model/document/stroke.h"
#include "model/playback/practice.h"
#include "model/support/jobs.h"
#include "render/scene.h"
#include "render/viewport.h"

#define GW_FIRST_TERRAIN_COST 5

#define GW_TYPE_WORKSPACE (gw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (GwWorkspace, gw_workspace, GW, WORKSPACE, GObject)

struct _GwWorkspace
{
  GObject parent_instance;

  GwDocument *document;
  GwPlayback *playback;
  GwPractice *practice;
  GwJobs *jobs;
  GwViewport viewport;
  GwTool tool;
  guint8 terrain_cost;
  GwPoint pointer; /* GW_NOWHERE unless it is over the map */
  GwPoint cursor;  /* always on the map */
  GwPoint subject; /* whose values are shown: the pointer or the cursor, whichever moved last */
  GwNumbers numbers;
  gboolean arrows;
  gboolean practising; /* so nothing may give the next step away */
};

GwWorkspace *gw_workspace_new (void);

GwDocument *gw_workspace_get_document (GwWorkspace *self);
GwPlayback *gw_workspace_get_playback (GwWorkspace *self);
GwPractice *gw_workspace_get_practice (GwWorkspace *self);
GwJobs *gw_workspace_get_jobs (GwWorkspace *self);
const GwMap *gw_workspace_get_map (GwWorkspace *self);
const GwViewport *gw_workspace_get_viewport (GwWorkspace *self);
GwNumbers gw_workspace_get_numbers (GwWorkspace *self);
gboolean gw_workspace_get_arrows (GwWorkspace *self);
gboolean gw_workspace_get_practising (GwWorkspace *self);

void gw_workspace_set_viewport (GwWorkspace *self, const GwViewport *viewport);
void gw_workspace_set_tool (GwWorkspace *self, GwTool tool);
void gw_workspace_set_terrain_cost (GwWorkspace *self, guint8 cost);
void gw_workspace_set_pointer (GwWorkspace *self, GwPoint cell);

/* Clamps @cell to the map. */
void gw_workspace_set_cursor (GwWorkspace *self, GwPoint cell);

void gw_workspace_set_subject (GwWorkspace *self, GwPoint cell);
void gw_workspace_set_labels (GwWorkspace *self, GwNumbers numbers, gboolean arrows);

/* Whether @lane shows a search that is up to date, and whose values are no secret. */
gboolean gw_workspace_can_explain (GwWorkspace *self, guint lane);

/* What @lane shows now. The caller releases the scene's path and route, if it has them. */
GwScene gw_workspace_build_scene (GwWorkspace *self, guint lane);
