/* What a lane of the workspace shows, and what it keeps back. */
#pragma once

#include "render/page/map-key.h"
#include "ui/workspace/workspace.h"

/* Whether the lanes are two paths, which have no values or frontier to explain. */
gboolean gw_workspace_is_checking_path (GwWorkspace *self);

/* Whether @lane shows a search that is up to date, and the user may see its values. */
gboolean gw_workspace_can_explain (GwWorkspace *self, guint lane);

/* Those values for one cell, or NULL. */
char *gw_workspace_explain_cell (GwWorkspace *self, guint lane, GwPoint cell);

/* What @lane shows now. The caller clears the scene. */
GwScene gw_workspace_build_scene (GwWorkspace *self, guint lane);

/* The legend of what all the lanes show. */
GwMapKey gw_workspace_get_map_key (GwWorkspace *self);
