#include "model/document/names.h"

#include <glib/gi18n.h>

#include "base/wording.h"

#define LONGEST_TITLE 100
#define LONGEST_FILE_NAME 255

char *
gw_file_dup_display_name (GFile *file)
{
  g_autofree char *bytes = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (bytes != NULL ? bytes : "");

  return gw_plain_line (name, LONGEST_FILE_NAME);
}

char *
gw_name_map (const GwMap *map, GFile *file)
{
  const char *title = gw_map_get_title (map);

  if (title != NULL && *title != '\0')
    return gw_plain_line (title, LONGEST_TITLE);
  return file != NULL ? gw_file_dup_display_name (file) : g_strdup (_ ("Untitled"));
}
