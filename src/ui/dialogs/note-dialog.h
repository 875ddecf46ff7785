/* Where a map is given its title and note. Closing it with text that has not been applied asks
 * first.
 *
 * Signal: answered (is_closed), when it closes or the user chooses to keep it open. */
#pragma once

#include <adwaita.h>

#include "model/document/document.h"

/* In characters. Far more would be slow to lay out, and too much for a file's settings. */
#define GW_MAX_NOTE_LENGTH 10000

#define GW_TYPE_NOTE_DIALOG (gw_note_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwNoteDialog, gw_note_dialog, GW, NOTE_DIALOG, AdwWindow)

GtkWindow *gw_note_dialog_new (GtkWindow *parent, GwDocument *document);

/* The dialog over @parent, if there is one and its text has been changed. */
GwNoteDialog *gw_note_dialog_find_edited (GtkWindow *parent);

void gw_note_dialog_ask_to_discard (GwNoteDialog *self);

/* Gives the text to the document, as much of it as a note can hold, and closes the dialog. */
void gw_note_dialog_apply (GwNoteDialog *self);
