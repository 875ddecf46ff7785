#include "ui/files/file-names.h"

#include "formats/io/file-identity.h"
#include "model/document/names.h"

static char *
dup_stem (GwDocument *document)
{
  GFile *file = gw_document_get_file (document);
  char *stem = file != NULL ? gw_file_dup_display_name (file) : gw_document_dup_name (document);
  char *extension = file != NULL ? strrchr (stem, '.') : NULL;

  if (extension != NULL && extension != stem)
    *extension = '\0';
  return g_strdelimit (stem, G_DIR_SEPARATOR_S, '-');
}

/* Letter case is ignored, because some file systems, such as a memory stick's, ignore it too. */
static gboolean
has_name (gconstpointer file, gconstpointer name)
{
  g_autofree char *own = gw_file_dup_display_name ((GFile *) file);

  return g_ascii_strcasecmp (own, name) == 0;
}

void
gw_choose_file_for_document (GtkWindow *parent, const char *title, GwDocument *document,
                             const char *suffix, const GPtrArray *protected_files,
                             GwFileFunc callback, gpointer owner)
{
  GFile *file = gw_document_get_file (document);
  g_autoptr (GFile) place = file != NULL ? gw_file_dup_host_file (file) : NULL;
  g_autoptr (GFile) folder = place != NULL ? g_file_get_parent (place) : NULL;
  g_autofree char *stem = dup_stem (document);
  g_autofree char *name = g_strconcat (stem, suffix, NULL);

  for (guint number = 2;
       g_ptr_array_find_with_equal_func ((GPtrArray *) protected_files, name, has_name, NULL);
       number++)
  {
    g_free (name);
    name = g_strdup_printf ("%s-%u%s", stem, number, suffix);
  }
  gw_choose_file_to_save (parent, title, folder, name, callback, owner);
}
