/* Where a map is given its title and note. */
#pragma once

#include <adwaita.h>

#include "model/document.h"

/* In characters. Far more would be slow to lay out, and too much for a file's settings. */
#define GW_MAX_NOTE_LENGTH 10000

#define GW_TYPE_NOTE_DIALOG (gw_note_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwNoteDialog, gw_note_dialog, GW, NOTE_DIALOG, AdwWindow)

GtkWindow *gw_note_dialog_new (GtkWindow *parent, GwDocument *document);
