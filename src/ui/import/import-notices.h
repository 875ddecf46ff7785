/* One toast with all that the user should know of a map that has just been opened. Toasts queue, so
 * one for each notice would keep the last waiting. */
#pragma once

#include <adwaita.h>

#include "model/import/import.h"

/* Returns NULL if there is nothing to tell. The button activates win.swap-walls or
 * win.show-notices. */
AdwToast *gw_import_notices_new_toast (GtkWindow *window, const GwImport *import);

/* Opens a window with all the notices, for when the toast has no room for them. */
void gw_import_notices_show_all (GtkWindow *parent, const GwImport *import);
