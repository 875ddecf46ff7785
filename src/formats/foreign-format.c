/* Files that people will try, and that are not maps. They are told what to do instead. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/format.h"
#include "formats/scenario-file.h"

static gboolean
is_other_picture (GwText content)
{
  static const char *const signatures[] = { "\xFF\xD8\xFF", "GIF87a", "GIF89a", "RIFF", "%PDF-" };

  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (gw_text_has_prefix (content, signatures[i]))
      return TRUE;
  /* The other kinds of Netpbm file. */
  return content.length > 3 && content.data[0] == 'P' && content.data[1] != '\0'
         && strchr ("1346", content.data[1]) != NULL && g_ascii_isspace (content.data[2]);
}

static const char *
find_advice (GwText content)
{
  if (is_other_picture (content))
    return _ ("Pictures can be read only as PNG or PGM. Save this one as PNG.");
  if (gw_text_has_prefix (content, "PK\x03\x04"))
    return _ ("This is a spreadsheet or another zipped file. Save the map in it as CSV or text.");
  if (gw_scenario_file_recognise (content))
    return _ ("This is a scenario file: it lists queries on a map, but is not one.");
  return NULL;
}

static gboolean
recognise (GwText content)
{
  return find_advice (content) != NULL;
}

static GwSheet *
refuse (const GwReading *reading, GError **error)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, find_advice (reading->content));
  return NULL;
}

const GwFormat gw_foreign_format = { .recognise = recognise,
                                     .is_binary = TRUE,
                                     .read_sheet = refuse };
