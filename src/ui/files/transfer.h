/* Maps that come from other programs, by paste or by drag and drop. */
#pragma once

#include "ui/files/opener.h"

/* Adds the action win.paste to @window, and makes all of it a place to drop on. */
void gw_transfer_attach (GtkApplicationWindow *window, GwOpener *opener);
