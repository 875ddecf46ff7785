/* Hands a file's owner, permissions, ACL and extended attributes on to the file that replaces it.
 */
#pragma once

#include <glib/gstdio.h>

/* Copies as much as the file system and the user's rights allow, from the file at @path to @fd. It
 * fails only for lack of space. @old is the status of that file. */
gboolean gw_copy_file_access (const char *path, const GStatBuf *old, int fd, GError **error);
