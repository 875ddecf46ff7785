/* A window's actions for editing, searching and looking, and the rules for when each is enabled. */
#pragma once

#include "ui/bars/note-bar.h"
#include "ui/canvas/lanes-view.h"

void gw_window_actions_add (GActionMap *window, GwWorkspace *workspace, GwNoteBar *note_bar,
                            GwLanesView *lanes_view);
