#include "formats/io/file-identity.h"

#include <linux/limits.h>
#include <sys/xattr.h>

#define HOST_PATH_ATTRIBUTE "user.document-portal.host-path"

static gboolean
is_in_document_portal (GFile *file)
{
  g_autoptr (GFile) portal = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  /* Flatpak mounts the portal here, and makes the path above a link to it. */
  g_autoptr (GFile) mount = g_file_new_for_path ("/run/flatpak/doc");

  return g_file_has_prefix (file, portal) || g_file_has_prefix (file, mount);
}

GFile *
gw_file_dup_host_file (GFile *file)
{
  char path[PATH_MAX + 1] = "";

  if (!is_in_document_portal (file))
    return g_object_ref (file);
  /* GIO would give the path with every byte outside ASCII escaped. */
  if (getxattr (g_file_peek_path (file), HOST_PATH_ATTRIBUTE, path, PATH_MAX) <= 0)
    return NULL;
  return g_file_new_for_path (path);
}

/* Returns a string that is the same for all the names of one file, or NULL if @file is not a
 * regular file. */
static char *
dup_identity (GFile *file, const GwJob *job)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ID_FILE,
                         G_FILE_QUERY_INFO_NONE, gw_job_get_cancellable (job), NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return NULL;

  g_autoptr (GFile) place = gw_file_dup_host_file (file);
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);

  /* The portal can offer one file twice, under two IDs. */
  if (place != NULL && place != file)
    return g_file_get_uri (place);
  return id != NULL ? g_strdup (id) : g_file_get_uri (file);
}

gboolean
gw_file_is_among (GFile *file, const GPtrArray *others, const GwJob *job)
{
  g_autofree char *identity = dup_identity (file, job);

  for (guint i = 0; identity != NULL && i < others->len; i++)
  {
    g_autofree char *other = dup_identity (others->pdata[i], job);

    if (g_strcmp0 (identity, other) == 0)
      return TRUE;
  }
  return FALSE;
}
