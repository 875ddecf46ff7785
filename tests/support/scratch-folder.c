#include "support/scratch-folder.h"

#include <glib/gstdio.h>

char *
scratch_folder_new (void)
{
  char *folder = g_dir_make_tmp ("gridwave-XXXXXX", NULL);

  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  return folder;
}

gboolean
scratch_folder_free (char *folder)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  gboolean untidy = FALSE;

  g_ptr_array_add (paths, folder);
  for (guint i = 0; i < paths->len; i++)
  {
    const char *path = paths->pdata[i], *name;
    g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);

    untidy |= strstr (path, "/.gridwave-") != NULL || strstr (path, "/recovery/") != NULL;
    while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
      g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  }
  for (guint i = paths->len; i-- > 0;)
    g_remove (paths->pdata[i]);
  return untidy;
}
