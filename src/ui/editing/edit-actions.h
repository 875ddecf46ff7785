/* The window's actions for the tools, the selection and the clipboard. */
#pragma once

#include "ui/canvas/lanes-view.h"

void gw_edit_actions_add (GActionMap *window, GwLanesView *view);
