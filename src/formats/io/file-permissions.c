#include "formats/io/file-permissions.h"

#include <errno.h>
#include <linux/limits.h>
#include <sys/xattr.h>

#include "base/error.h"

/* Linux keeps a file's ACL as an extended attribute. */
#define ACL_ATTRIBUTE "system.posix_acl_access"

/* Returns whether the group was kept. */
static gboolean
copy_owner (const GStatBuf *old, int fd)
{
  GStatBuf present;

  /* Only root can give a file away, but anyone can keep it in a group that they share. */
  return fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, (uid_t) -1, old->st_gid) == 0
         || (fstat (fd, &present) == 0 && present.st_gid == old->st_gid);
}

static gboolean
is_checksum_of_contents (const char *name)
{
  return g_str_equal (name, "security.ima") || g_str_equal (name, "security.evm");
}

static gboolean
copy_attributes (const char *path, int fd, gboolean *is_acl_lost, GError **error)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX), *value = g_malloc (XATTR_SIZE_MAX);
  gssize length = listxattr (path, names, XATTR_LIST_MAX);

  /* A new file is given its folder's default ACL, which the old one may not have had. */
  fremovexattr (fd, ACL_ATTRIBUTE);
  for (const char *name = names; name - names < length; name += strlen (name) + 1)
  {
    if (is_checksum_of_contents (name))
      continue;

    gssize size = getxattr (path, name, value, XATTR_SIZE_MAX);

    if (size >= 0 && fsetxattr (fd, name, value, (gsize) size, 0) == 0)
      continue;
    if (errno == ENOSPC || errno == EDQUOT)
      return gw_fail_with_errno (error, errno);
    *is_acl_lost |= g_str_equal (name, ACL_ATTRIBUTE);
  }
  return TRUE;
}

gboolean
gw_copy_file_permissions (const char *path, const GStatBuf *old, int fd, GError **error)
{
  gboolean is_group_kept = copy_owner (old, fd), is_acl_lost = FALSE;
  mode_t mode = old->st_mode & 0777;

  if (!copy_attributes (path, fd, &is_acl_lost, error))
    return FALSE;
  /* The group's bits were meant for another group, or were the upper limit of an ACL that is now
   * gone. So that nobody gains access, the group gets no more than everyone else. */
  if (!is_group_kept || is_acl_lost)
    mode &= ~(mode_t) S_IRWXG | (mode & S_IRWXO) << 3;
  fchmod (fd, mode);
  return TRUE;
}
