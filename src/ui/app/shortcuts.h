/* Every key, in one table that both binds it and lists it in the Keyboard Shortcuts dialog. */
#pragma once

#include "ui/compat/dialogs.h"

extern const GwShortcutGroup gw_shortcut_groups[];

/* The keys work wherever the focus is, unless the focused widget has a use for them. */
void gw_shortcuts_attach (GtkWidget *window);
