/* Passes a file's owner, mode, ACL and extended attributes on to the file that replaces it. */
#pragma once

#include <glib/gstdio.h>

/* Copies as much of them as the file system and the user's rights allow, from the file at @path,
 * whose status is @old, to @fd. It fails only for lack of space. */
gboolean gw_copy_file_permissions (const char *path, const GStatBuf *old, int fd, GError **error);
