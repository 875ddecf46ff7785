/* Recognises files that are not maps but that people will try to open, so that the error can say
 * what the file is and what to do instead. */
#include <glib/gi18n.h>

#include "formats/readers/format.h"
#include "formats/readers/scenario-file.h"
#include "formats/text/propose/string-literals.h"

#define HEAD_SIZE 4096
#define MAX_YAML_LINES 256

#define WORKBOOK_ADVICE                                                                            \
  N_ ("This is a workbook or another packed file. Copy the map’s cells and paste them, or save " \
      "them as CSV.")
#define PICTURE_ADVICE                                                                             \
  N_ ("This kind of picture or document cannot be read. Save the map as a PNG picture.")

/* A regular expression that is compiled when it is first used. */
typedef struct
{
  const char *source;
  GRegex *regex;
} Pattern;

/* Each pattern is matched against the file's first bytes. */
static struct
{
  Pattern pattern;
  const char *advice;
} kinds[] = {
  { { "^PK\\x03\\x04" }, WORKBOOK_ADVICE },
  { { "^\\xD0\\xCF\\x11\\xE0" }, WORKBOOK_ADVICE },
  { { "^(RIFF|%PDF-|P[13467]\\s+(#\\s*\\w\\w|\\d+\\s))" }, PICTURE_ADVICE },
  { { "^\\x93NUMPY" },
    N_ ("This is a NumPy array. Write it as a table with numpy.savetxt(), or paste what "
        "tolist() prints.") },
  { { "^\\{\\\\rtf" }, N_ ("This is a rich text document. Save the map as plain text.") },
  { { "^\\s*\\{(?s:.*)(\"fileType\"\\s*:\\s*\"LDtk|\"(jsonVersion|layerInstances)\"\\s*:)" },
    N_ ("This is an LDtk project. Use its Super Simple Export, and open the CSV file of the "
        "IntGrid layer.") },
  { { "^\\s*<(\\?xml|!--|!DOCTYPE|!doctype|([A-Za-z][\\w:.-]*)(\\s+[\\w:.-]+\\s*=\\s*[\"']|>(?s:.*)"
      "</"
      "[A-Za-z]))" },
    N_ ("This is an XML or HTML file, but not a Tiled map. Save the map in it as CSV or as a PNG "
        "picture.") },
};

static gboolean
matches (Pattern *pattern, GwText text)
{
  if (g_once_init_enter (&pattern->regex))
    g_once_init_leave (&pattern->regex, g_regex_new (pattern->source, G_REGEX_RAW, 0, NULL));
  return text.length > 0
         && g_regex_match_full (pattern->regex, text.data, (gssize) text.length, 0, 0, NULL, NULL);
}

/* A title such as "Size: 5" is valid YAML too, so every line has to look like YAML. A file with a
 * list of rows under a key such as "grid" is left for the text reader. */
static gboolean
is_yaml (GwText content)
{
  static Pattern key = { "^(- +)*[\"']?[A-Za-z_][\\w./-]*[\"']?:(\\s|$)" };
  static Pattern other = { "^(---|\\.\\.\\.$|%YAML|# *$|#+ *\\w\\w\\w|- +\\S)" };
  static Pattern rows = { "(?im)^ *" GW_GRID_KEYS ":\\s*(\\[\\s*[[\"']|- +[[\"'#.])" };
  GwText head = gw_text_head (content, GW_SAMPLE_SIZE);
  GwLines lines = gw_lines_begin (head);
  gboolean is_in_list = FALSE;
  guint n_keys = 0;

  for (guint i = 0; i < MAX_YAML_LINES && gw_lines_next_trimmed (&lines); i++)
  {
    GwText line = lines.line, start = { line.data, MIN (line.length, HEAD_SIZE) };

    if (matches (&key, start))
      n_keys++;
    else if (!is_in_list && !matches (&other, start))
      return FALSE;
    is_in_list = (is_in_list || memchr (line.data, '[', line.length) != NULL)
                 && line.data[line.length - 1] != ']';
  }
  return n_keys > 1 && !matches (&rows, head);
}

static const char *
find_advice (GwText content)
{
  GwText head = { content.data, MIN (content.length, HEAD_SIZE) };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (matches (&kinds[i].pattern, head))
      return _ (kinds[i].advice);
  if (gw_scenario_file_recognise (content))
    return _ ("This is a scenario file: it lists queries on a map, but is not one.");
  if (is_yaml (content))
    return _ ("This is a YAML file, but not the description of a ROS map. Save the map with ROS’s "
              "map saver, or as CSV.");
  return NULL;
}

/* Returns the content type if the data is binary and GIO knows what it is, and otherwise NULL. */
static char *
guess_binary_type (GwText content)
{
  GwText head = gw_text_head (content, HEAD_SIZE);

  if (g_utf8_validate_len (head.data, head.length, NULL))
    return NULL;

  g_autofree char *type =
      g_content_type_guess (NULL, (const guchar *) head.data, head.length, NULL);

  return g_content_type_is_unknown (type) || g_content_type_is_a (type, "text/plain")
             ? NULL
             : g_steal_pointer (&type);
}

static gboolean
recognise (GwText content)
{
  g_autofree char *type = guess_binary_type (content);

  return type != NULL || find_advice (content) != NULL;
}

static GwSheet *
refuse (const GwReading *reading, GError **error)
{
  const char *advice = find_advice (reading->content);
  g_autofree char *type = advice == NULL ? guess_binary_type (reading->content) : NULL;
  g_autofree char *name = type != NULL ? g_content_type_get_description (type) : NULL;

  if (advice != NULL)
    gw_fail (error, GW_ERROR_INVALID, "%s", advice);
  else
    gw_fail (error, GW_ERROR_INVALID,
             _ ("The file is of the type “%s”. Save the map as text, CSV or a PNG picture."), name);
  return NULL;
}

const GwFormat gw_foreign_format = { .recognise = recognise,
                                     .is_binary = TRUE,
                                     .read_sheet = refuse };
