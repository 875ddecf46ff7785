/* A modal dialog whose header bar has a Cancel button and a button that confirms. Escape cancels.
 *
 * A subclass's template gives these children:
 *   type="confirm"  the button that confirms, which Return also presses
 *   type="end"      anything to go beside that button
 *   type="title"    a widget to show instead of the plain title
 *   no type         the body of the dialog
 *
 * Signal: accepted (result), where each subclass says what its result is. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_ACTION_DIALOG (gw_action_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (GwActionDialog, gw_action_dialog, GW, ACTION_DIALOG, AdwWindow)

struct _GwActionDialogClass
{
  AdwWindowClass parent_class;
};

/* Hides the dialog, emits "accepted" with @result, and destroys the dialog. */
void gw_action_dialog_accept (GwActionDialog *self, gpointer result);
