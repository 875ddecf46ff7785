/* The actions that choose the numbers and arrows in cells. “automatic” follows win.inspector. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

/* @window must keep @workspace alive. */
void gw_label_actions_add (GActionMap *window, GwWorkspace *workspace);
