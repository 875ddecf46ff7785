/* A window's actions for editing, searching and looking, and the rules for when each is enabled. */
#pragma once

#include <gio/gio.h>

#include "ui/workspace/workspace.h"

/* @window must keep @workspace alive. */
void gw_map_actions_add (GActionMap *window, GwWorkspace *workspace);
