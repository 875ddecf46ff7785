/* The map's note, above the canvas. It opens with each map that has one, and takes no room
 * otherwise. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_NOTE_BAR (gw_note_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwNoteBar, gw_note_bar, GW, NOTE_BAR, GwView)
