/* The side panel that explains the playhead's step: in words, by its frontier, and in
 * pseudocode. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

#define GW_TYPE_INSPECTOR (gw_inspector_get_type ())
G_DECLARE_FINAL_TYPE (GwInspector, gw_inspector, GW, INSPECTOR, GtkBox)

/* Adds the action "inspector" to @actions. The panel shows while that is both on and enabled. */
void gw_inspector_bind (GwInspector *self, GwWorkspace *workspace, GActionMap *actions);
