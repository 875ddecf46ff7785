#include "formats/picture/robot-description.h"

#include <glib/gi18n.h>

#include "formats/io/file-bytes.h"

/* A description is a few lines, so only this much of a file is searched for its keys. */
#define MAX_SIZE ((gsize) 64 * 1024)

/* These keep the search beside a picture quick in a crowded folder. */
#define MAX_NEIGHBOURS 10000
#define MAX_YAML_NEIGHBOURS 200

#define MAX_NAME_LENGTH 255

typedef enum
{
  IMAGE,
  NEGATE,
  FREE_THRESH,
  OCCUPIED_THRESH,
  MODE,
  RESOLUTION,
  ORIGIN,
  N_KEYS,
} Key;

static const char *const key_names[N_KEYS] = {
  "image", "negate", "free_thresh", "occupied_thresh", "mode", "resolution", "origin",
};

typedef struct
{
  GwText value;            /* with its quotes and any comment */
  GwText whole;            /* from the value's start to the end of any more lines that it has */
  guint line;              /* 0 if the key is missing */
  guint second_line;       /* where the key is repeated, or 0 */
  guint continuation_line; /* where the value runs on to another line, or 0 */
} Entry;

static gboolean
is_quote (char character)
{
  return character == '"' || character == '\'';
}

/* Returns N_KEYS if @line has another key, or none. */
static Key
split_line (GwText line, GwText *value)
{
  const char *colon = memchr (line.data, ':', line.length);
  Key key = IMAGE;

  if (colon == NULL)
    return N_KEYS;

  GwText name = gw_text_trim (gw_text_between (line.data, colon));

  if (name.length >= 2 && is_quote (*name.data) && name.data[name.length - 1] == *name.data)
    name = (GwText){ name.data + 1, name.length - 2 };
  while (key < N_KEYS && !gw_text_is (name, key_names[key]))
    key++;
  *value = gw_text_trim ((GwText){ colon + 1, line.length - (gsize) (colon + 1 - line.data) });
  return key;
}

/* Finds the keys of the first document that are not inside another key. */
static void
find_entries (GwText content, Entry entries[N_KEYS])
{
  GwLines lines = gw_lines_begin (content);
  gsize top_indent = G_MAXSIZE;
  Entry *last = NULL;

  while (gw_lines_next_nonblank (&lines))
  {
    GwText line = gw_text_trim (lines.line), value;
    gsize indent = (gsize) (line.data - lines.line.data);
    gboolean is_boundary = gw_text_has_prefix (lines.line, "---") || gw_text_is (lines.line, "...");

    if (is_boundary && top_indent != G_MAXSIZE)
      return;
    if (is_boundary || *line.data == '#' || *line.data == '%')
      continue;
    top_indent = MIN (top_indent, indent);

    /* The items of a list need not be indented. */
    if (indent == top_indent && !gw_text_has_prefix (line, "- "))
    {
      Key key = split_line (line, &value);

      last = key < N_KEYS ? &entries[key] : NULL;
      if (last != NULL && last->line == 0)
        *last = (Entry){ .value = value, .whole = value, .line = lines.number };
      else if (last != NULL)
        last->second_line = lines.number;
    }
    else if (last != NULL && (last->value.length == 0 || *last->value.data == '#'))
      last->value = line;
    else if (last != NULL)
      last->continuation_line = lines.number;
    if (last != NULL)
      last->whole = gw_text_between (last->whole.data, line.data + line.length);
  }
}

gboolean
gw_robot_description_recognise (GwText content)
{
  Entry entries[N_KEYS] = { 0 };
  int n_keys = 0;

  find_entries (gw_text_head (content, MAX_SIZE), entries);
  for (Key key = IMAGE; key < N_KEYS; key++)
    n_keys += key != MODE && entries[key].line > 0;
  /* Many other files have an image and a resolution, so without a threshold three keys are
   * needed. */
  return n_keys >= (entries[FREE_THRESH].line > 0 || entries[OCCUPIED_THRESH].line > 0 ? 2 : 3);
}

/* In single quotes a quote is written twice, and in double quotes a backslash escapes. */
static char *
unquote (GwText value)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *at = value.data + 1, *end = value.data + value.length;
  char quote = *value.data, escape = quote == '"' ? '\\' : quote;

  for (; at < end; g_string_append_c (text, *at++))
    if (*at == escape && at + 1 < end
        && (at[1] == quote || at[1] == escape || (quote == '"' && at[1] == '/')))
      at++;
    else if (*at == quote)
    {
      GwText rest = gw_text_trim (gw_text_between (at + 1, end));

      return rest.length == 0 || *rest.data == '#' ? g_strdup (text->str) : NULL;
    }
  return NULL;
}

static char *
cut_comment (GwText value)
{
  gsize length = 0;

  while (
      length < value.length
      && (value.data[length] != '#' || (length > 0 && !g_ascii_isspace (value.data[length - 1]))))
    length++;
  return g_strchomp (g_strndup (value.data, length));
}

static char *
read_scalar (const Entry *entries, Key key, GError **error)
{
  const Entry *entry = &entries[key];
  const char *name = key_names[key];

  if (entry->line == 0)
    return gw_fail_null (error, GW_ERROR_INVALID, _ ("The robot map’s description has no “%s”."),
                         name);

  g_autofree char *text = entry->value.length > 0 && is_quote (*entry->value.data)
                              ? unquote (entry->value)
                              : cut_comment (entry->value);

  if (entry->second_line > 0)
    gw_fail_at_line (error, GW_ERROR_INVALID, entry->second_line, _ ("“%s” is given twice."), name);
  else if (text == NULL || *text == '\0' || entry->continuation_line > 0)
    gw_fail_at_line (error, GW_ERROR_INVALID, entry->line,
                     _ ("“%s” must have one value, on one line, with any quotes closed."), name);
  else
    return g_steal_pointer (&text);
  return NULL;
}

static gboolean
read_number (const Entry *entries, Key key, double *number, GError **error)
{
  g_autofree char *text = read_scalar (entries, key, error);
  char *end;

  if (text == NULL)
    return FALSE;
  *number = g_ascii_strtod (text, &end);
  return (*end == '\0' && *number >= 0 && *number <= 1)
         || gw_fail_at_line (error, GW_ERROR_INVALID, entries[key].line,
                             _ ("“%s” must be a number from 0 to 1."), key_names[key]);
}

/* Returns the index of @text among @words, in any letter case, or -1. */
static int
find_word (const char *text, const char *const *words)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return i;
  return -1;
}

static gboolean
read_negate (const Entry *entries, gboolean *is_negated, GError **error)
{
  static const char *const words[] = { "false", "true", "no", "yes", "off", "on", "n", "y", NULL };
  g_autofree char *text = read_scalar (entries, NEGATE, error);
  gint64 number;

  if (text == NULL)
    return FALSE;
  if (g_ascii_string_to_signed (text, 10, G_MININT, G_MAXINT, &number, NULL))
    *is_negated = number != 0;
  else if (find_word (text, words) >= 0)
    *is_negated = find_word (text, words) % 2;
  else
    return gw_fail_at_line (error, GW_ERROR_INVALID, entries[NEGATE].line,
                            _ ("“negate” must be 0, 1, true or false."));
  return TRUE;
}

static gboolean
read_mode (const Entry *entries, GwRobotMode *mode, GError **error)
{
  static const char *const words[] = { "trinary", "scale", "raw", NULL };

  if (entries[MODE].line == 0)
    return TRUE;

  g_autofree char *text = read_scalar (entries, MODE, error);

  if (text == NULL)
    return FALSE;
  if (find_word (text, words) < 0)
    return gw_fail_at_line (error, GW_ERROR_INVALID, entries[MODE].line,
                            _ ("“mode” must be trinary, scale or raw."));
  *mode = (GwRobotMode) find_word (text, words);
  return TRUE;
}

/* The list may be in brackets, or have an item on each line. */
static GStrv
split_list (GwText text)
{
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();

  for (GwLines lines = gw_lines_begin (text); gw_lines_next_trimmed (&lines);)
  {
    g_autofree char *line = cut_comment (lines.line);
    g_auto (GStrv) words = g_strsplit_set (line, "[], \t\"'", -1);

    for (char **word = words; *word != NULL; word++)
      if (**word != '\0' && !g_str_equal (*word, "-"))
        g_strv_builder_add (items, *word);
  }
  return g_strv_builder_end (items);
}

/* The cells can be searched without a scale, so a bad one is no error. */
static GwScale
read_scale (const Entry *entries)
{
  g_autofree char *resolution = read_scalar (entries, RESOLUTION, NULL);
  g_auto (GStrv) origin = entries[ORIGIN].line > 0 && entries[ORIGIN].second_line == 0
                              ? split_list (entries[ORIGIN].whole)
                              : NULL;
  GwScale scale = { 0 };

  if (resolution != NULL && origin != NULL && gw_measure_parse (resolution, &scale.resolution, NULL)
      && scale.resolution >= GW_MIN_RESOLUTION && gw_scale_parse_origin (&scale, origin))
  {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    /* ROS holds it as a float, and some programs then print 0.05 as 0.05000000074505806. A radius
     * would come out a ring of cells short. */
    scale.resolution =
        g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.7g", scale.resolution), NULL);
    return scale;
  }
  return (GwScale){ 0 };
}

GwRobotDescription *
gw_robot_description_read (GwText content, GError **error)
{
  g_autoptr (GwRobotDescription) description = g_new0 (GwRobotDescription, 1);
  Entry entries[N_KEYS] = { 0 };

  if (content.length > MAX_SIZE)
    return gw_fail_null (error, GW_ERROR_LIMIT,
                         _ ("A robot map’s description may be at most %u KiB."),
                         (guint) (MAX_SIZE >> 10));
  find_entries (content, entries);
  description->scale = read_scale (entries);
  description->image = read_scalar (entries, IMAGE, error);
  if (description->image == NULL
      || !read_number (entries, FREE_THRESH, &description->free_threshold, error)
      || !read_negate (entries, &description->is_negated, error)
      || !read_mode (entries, &description->mode, error))
    return NULL;
  return g_steal_pointer (&description);
}

void
gw_robot_description_free (GwRobotDescription *description)
{
  g_free (description->image);
  g_free (description);
}

static gboolean
describes (GFile *file, GFile *picture, const GwJob *job)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, gw_job_get_cancellable (job), NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR
      || g_file_info_get_size (info) > (goffset) MAX_SIZE)
    return FALSE;

  g_autoptr (GBytes) bytes =
      gw_read_file (file, &(GwJob){ .cancellable = gw_job_get_cancellable (job) }, NULL);
  GwText content = bytes != NULL ? gw_text_from_bytes (bytes) : (GwText){ "", 0 };
  g_autoptr (GwRobotDescription) description =
      gw_text_check_utf8 (content, NULL) ? gw_robot_description_read (content, NULL) : NULL;
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) named =
      description != NULL ? g_file_resolve_relative_path (folder, description->image) : NULL;

  return named != NULL && g_file_equal (named, picture);
}

char *
gw_robot_description_find (GFile *picture, const GwJob *job)
{
  GCancellable *cancellable = gw_job_get_cancellable (job);
  g_autoptr (GFile) folder = g_file_get_parent (picture);
  g_autoptr (GFileEnumerator) neighbours =
      folder != NULL ? g_file_enumerate_children (folder, G_FILE_ATTRIBUTE_STANDARD_NAME,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, NULL)
                     : NULL;
  g_autofree char *picture_name = g_file_get_basename (picture);
  const char *dot = picture_name != NULL ? strrchr (picture_name, '.') : NULL;
  GFileInfo *info;
  GFile *file;

  for (guint i = 0, n_tried = 0;
       neighbours != NULL && i < MAX_NEIGHBOURS
       && g_file_enumerator_iterate (neighbours, &info, &file, cancellable, NULL) && info != NULL;
       i++)
  {
    const char *name = g_file_info_get_name (info), *ending = strrchr (name, '.');

    if (ending == NULL || find_word (ending, (const char *const[]){ ".yaml", ".yml", NULL }) < 0)
      continue;

    gboolean has_same_stem =
        dot != NULL && strncmp (name, picture_name, (gsize) (dot + 1 - picture_name)) == 0;

    if ((has_same_stem || n_tried++ < MAX_YAML_NEIGHBOURS) && describes (file, picture, job))
      return gw_plain_line (name, MAX_NAME_LENGTH);
  }
  return NULL;
}
