/* Errors that say why a file could not be read or written. They leave out its path, because the
 * caller names the file. */
#pragma once

#include <gio/gio.h>

/* Both return FALSE. */
gboolean gw_fail_with_errno (GError **error, int number);
gboolean gw_fail_without_path (GError **error, const GError *cause);
