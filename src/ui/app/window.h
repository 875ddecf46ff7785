/* One map's window. It lays out the views of a workspace, and leaves the work to them. */
#pragma once

#include <adwaita.h>

#include "model/document/draft.h"
#include "ui/workspace/workspace.h"

#define GW_TYPE_WINDOW (gw_window_get_type ())
G_DECLARE_FINAL_TYPE (GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

GwWindow *gw_window_new (GtkApplication *application);

void gw_window_open (GwWindow *self, GFile *file);

/* Replaces the map without asking. */
void gw_window_restore (GwWindow *self, GwDraft *abandoned);

/* Closes the window whatever dialog it has open, but comes forward to ask about unsaved work. */
void gw_window_quit (GwWindow *self);

/* Closes the window at once, and leaves its unsaved work for the next start to offer. */
void gw_window_abandon (GwWindow *self);

GwWorkspace *gw_window_get_workspace (GwWindow *self);
