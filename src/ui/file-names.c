#include "ui/file-names.h"

#include "model/names.h"

void
gw_choose_file_for_document (GtkWindow *parent, const char *title, GwDocument *document,
                             const char *suffix, GwFileFunc callback, gpointer owner)
{
  GFile *file = gw_document_get_file (document);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *stem =
      file != NULL ? gw_file_dup_display_name (file) : gw_document_dup_name (document);
  char *extension = file != NULL ? strrchr (stem, '.') : NULL;
  g_autofree char *name = NULL;

  if (extension != NULL && extension != stem)
    *extension = '\0';
  name = g_strconcat (g_strdelimit (stem, G_DIR_SEPARATOR_S, '-'), suffix, NULL);
  gw_choose_file_to_save (parent, title, folder, name, callback, owner);
}
