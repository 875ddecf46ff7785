/* One map's window. It lays out the views of a workspace, and leaves the work to them. */
#pragma once

#include <adwaita.h>

#include "model/draft.h"
#include "ui/workspace.h"

#define GW_TYPE_WINDOW (gw_window_get_type ())
G_DECLARE_FINAL_TYPE (GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

GwWindow *gw_window_new (GtkApplication *application);

void gw_window_open (GwWindow *self, GFile *file);

/* Replaces the map without asking. */
void gw_window_restore (GwWindow *self, GwDraft *abandoned);

GwWorkspace *gw_window_get_workspace (GwWindow *self);
