/* Edits a map's title and note. It asks before closing if there are changes that were not applied.
 *
 * Signal: answered (is_closed), when it closes or the user chooses to keep it open. */
#pragma once

#include "model/document/document.h"
#include "ui/widgets/action-dialog.h"

#define GW_TYPE_NOTE_DIALOG (gw_note_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwNoteDialog, gw_note_dialog, GW, NOTE_DIALOG, GwActionDialog)

void gw_note_dialog_show (GtkWindow *parent, GwDocument *document);

/* Returns the dialog over @parent if its text has been changed, and otherwise NULL. */
GwNoteDialog *gw_note_dialog_find_edited (GtkWindow *parent);

void gw_note_dialog_ask_to_discard (GwNoteDialog *self);

/* Gives the text to the document, as much of it as a note can hold, and closes the dialog. */
void gw_note_dialog_apply (GwNoteDialog *self);
