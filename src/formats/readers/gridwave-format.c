/* Our own format: settings in key file syntax, then the grid as bare rows, so that a row can be
 * added by hand without renumbering the rest. */
#include <glib/gi18n.h>

#include "formats/readers/format.h"
#include "formats/readers/gridwave-rows.h"
#include "formats/sheet/marker.h"
#include "formats/writers/gridwave-settings.h"

#define MAX_SETTINGS_SIZE ((gsize) 1024 * 1024)

typedef struct
{
  guint line;
  const char *group;
  char *key, *value;
} Setting;

static gboolean
recognise (GwText content)
{
  GwLines lines =
      gw_lines_begin ((GwText){ content.data, MIN (content.length, MAX_SETTINGS_SIZE) });

  while (gw_lines_next_trimmed (&lines))
    if (gw_text_is (lines.line, "[" GW_MAIN_GROUP "]"))
      return TRUE;
  return FALSE;
}

static void
clear_setting (gpointer data)
{
  Setting *setting = data;

  g_free (setting->key);
  g_free (setting->value);
}

static gboolean
has_key (const Setting *setting, const char *key)
{
  return g_ascii_strcasecmp (setting->key, key) == 0;
}

/* GKeyFile's own check warns on standard error when a line has two faults. */
static gboolean
has_sound_escapes (const char *text)
{
  for (; (text = strchr (text, '\\')) != NULL; text += 2)
    if (text[1] == '\0' || strchr ("sntr\\", text[1]) == NULL)
      return FALSE;
  return TRUE;
}

/* GKeyFile does not tell line numbers, so it is given one line at a time. */
static gboolean
parse_setting (GwText line, Setting *setting, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *data =
      g_strdup_printf ("[" GW_MAIN_GROUP "]\n%.*s", (int) line.length, line.data);
  g_auto (GStrv) keys = NULL;

  if (g_key_file_load_from_data (file, data, strlen (data), G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    keys = g_key_file_get_keys (file, GW_MAIN_GROUP, NULL, NULL);
  if (keys == NULL || keys[0] == NULL)
    return gw_fail_at_line (
        error, GW_ERROR_INVALID, setting->line,
        _ ("“%s” is neither key=value nor [Gridwave], [Rules], [Compare] or [Grid]."),
        GW_EXCERPT (line));
  setting->key = g_strdup (keys[0]);
  if (has_sound_escapes (data))
    setting->value = g_key_file_get_string (file, GW_MAIN_GROUP, keys[0], NULL);
  return setting->value != NULL
         || gw_fail_at_line (error, GW_ERROR_INVALID, setting->line,
                             _ ("Write a backslash as \\\\, and a line break as \\n."));
}

static gboolean
check_version (const Setting *setting, GError **error)
{
  guint64 version;

  if (!g_ascii_string_to_unsigned (setting->value, 10, 1, G_MAXUINT, &version, NULL))
    return gw_fail_at_line (error, GW_ERROR_INVALID, setting->line,
                            _ ("The version must be a whole number, such as 1."));
  return version <= GW_FORMAT_VERSION
         || gw_fail_at_line (error, GW_ERROR_INVALID, setting->line,
                             _ ("This file is in format version %u, and this Gridwave reads up to "
                                "version %d. Open it with a newer Gridwave."),
                             (guint) version, GW_FORMAT_VERSION);
}

/* Leaves @lines on the grid's heading. The version is checked on sight, since a newer file may hold
 * anything after it. */
static gboolean
collect_settings (GwLines *lines, GArray *settings, gboolean *comparing, GError **error)
{
  gsize size = lines->rest.length;
  const char *group = GW_MAIN_GROUP;
  gboolean has_version = FALSE;

  while (gw_lines_next_trimmed (lines))
  {
    if (size - lines->rest.length > MAX_SETTINGS_SIZE)
      return gw_fail_at_line (error, GW_ERROR_LIMIT, lines->number,
                              _ ("The text above [Grid] is larger than the limit of 1 MiB."));
    if (gw_text_is (lines->line, GW_GRID_HEADING))
      return has_version
             || gw_fail_at_line (error, GW_ERROR_INVALID, lines->number,
                                 _ ("There is no version. Add version=1 under [Gridwave]."));
    if (gw_text_is (lines->line, "[" GW_RULES_GROUP "]"))
      group = GW_RULES_GROUP;
    else if (gw_text_is (lines->line, "[" GW_COMPARE_GROUP "]"))
    {
      group = GW_COMPARE_GROUP;
      *comparing = TRUE;
    }
    else if (gw_text_is (lines->line, "[" GW_MAIN_GROUP "]"))
      group = GW_MAIN_GROUP;
    else if (lines->line.data[0] != '#')
    {
      g_array_append_vals (settings, &(Setting){ .line = lines->number, .group = group }, 1);

      Setting *setting = &g_array_index (settings, Setting, settings->len - 1);

      if (!parse_setting (lines->line, setting, error))
        return FALSE;
      if (has_key (setting, "version") && !(has_version = check_version (setting, error)))
        return FALSE;
    }
  }
  return gw_fail_at_line (error, GW_ERROR_INVALID, lines->number,
                          _ ("The file ends without a [Grid] section."));
}

static const Setting *
find_main_setting (const GArray *settings, const char *key)
{
  for (guint i = 0; i < settings->len; i++)
  {
    const Setting *setting = &g_array_index (settings, Setting, i);

    if (g_str_equal (setting->group, GW_MAIN_GROUP) && has_key (setting, key))
      return setting;
  }
  return NULL;
}

static gboolean
has_setting (const GArray *settings, const char *key, const char *value)
{
  const Setting *setting = find_main_setting (settings, key);

  return setting != NULL && g_ascii_strcasecmp (setting->value, value) == 0;
}

static gboolean
read_resolution (const char *text, GwScale *scale, GError **error)
{
  gboolean has_unit;

  return (gw_measure_parse (text, &scale->resolution, &has_unit)
          && scale->resolution >= GW_MIN_RESOLUTION)
         || gw_fail (error, GW_ERROR_INVALID,
                     _ ("The resolution must be a number of metres above 0, such as 0.05."));
}

static gboolean
read_origin (const char *text, GwScale *scale, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 4);

  return gw_scale_parse_origin (scale, parts)
         || gw_fail (error, GW_ERROR_INVALID,
                     _ ("The origin must be x, y and the yaw, such as -10,-10,0."));
}

/* Takes the setting if its key is @name, or @name[locale]. Trailing space would not survive
 * a save. */
static gboolean
take_translation (const Setting *setting, const char *name, GHashTable *texts)
{
  if (g_ascii_strncasecmp (setting->key, name, strlen (name)) != 0)
    return FALSE;

  const char *rest = setting->key + strlen (name);
  GwText text = gw_text_trim_end ((GwText){ setting->value, strlen (setting->value) });

  if (*rest != '\0' && *rest != '[')
    return FALSE;
  g_hash_table_insert (texts,
                       *rest == '[' ? g_strndup (rest + 1, strlen (rest) - 2) : g_strdup ("C"),
                       g_strndup (text.data, text.length));
  return TRUE;
}

static gboolean
apply_setting (const GArray *settings, const Setting *setting, GwMap *map, GError **error)
{
  if (!g_str_equal (setting->group, GW_MAIN_GROUP))
  {
    GwRules *rules =
        g_str_equal (setting->group, GW_RULES_GROUP) ? &map->rules : &map->second_rules;

    for (GwRule rule = 0; rule < GW_N_RULES; rule++)
      if (has_key (setting, gw_rule_get_key (rule)))
        return gw_rules_set (rules, rule, setting->value, error);
  }
  else if (has_key (setting, "start"))
    return gw_markers_parse (setting->value, map, GW_MARKER_START, FALSE, &map->starts, error);
  else if (has_key (setting, "end"))
    return gw_markers_parse (setting->value, map, GW_MARKER_END,
                             !has_setting (settings, "version", "1"), &map->ends, error);
  else if (has_key (setting, "resolution"))
    return read_resolution (setting->value, &map->scale, error);
  else if (has_key (setting, "origin"))
    return read_origin (setting->value, &map->scale, error);
  else if (has_key (setting, "spaced"))
    return has_setting (settings, "spaced", "true") || has_setting (settings, "spaced", "false")
           || gw_fail (error, GW_ERROR_INVALID, _ ("“spaced” must be true or false."));
  else if (has_key (setting, "version") || take_translation (setting, "title", map->title)
           || take_translation (setting, "note", map->note))
    return TRUE;
  return gw_fail (error, GW_ERROR_INVALID, _ ("“%s” is not a key of the [%s] section."),
                  GW_EXCERPT (gw_text_from_string (setting->key)), setting->group);
}

static gboolean
is_marker (const Setting *setting)
{
  return has_key (setting, "start") || has_key (setting, "end");
}

/* A marker may be given in metres, so the scale has to be read first. */
static int
compare_settings (gconstpointer a, gconstpointer b)
{
  return is_marker (a) - is_marker (b);
}

static gboolean
apply_settings (GArray *settings, GwMap *map, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_array_sort (settings, compare_settings);
  for (guint i = 0; i < settings->len; i++)
  {
    const Setting *setting = &g_array_index (settings, Setting, i);
    g_autofree char *place = g_strconcat (setting->group, " ", setting->key, NULL);

    if (!apply_setting (settings, setting, map, error))
      return gw_blame_line (error, setting->line);
    if (!g_hash_table_add (seen, g_ascii_strdown (place, -1)))
      return gw_fail_at_line (error, GW_ERROR_AMBIGUOUS, setting->line, _ ("“%s” is set twice."),
                              GW_EXCERPT (gw_text_from_string (setting->key)));
  }
  return TRUE;
}

static GwMap *
read_map (const GwReading *reading, GError **error)
{
  GwLines lines = gw_lines_begin (reading->content);
  g_autoptr (GArray) settings = g_array_new (FALSE, FALSE, sizeof (Setting));
  gboolean comparing = FALSE;

  g_array_set_clear_func (settings, clear_setting);
  if (!collect_settings (&lines, settings, &comparing, error))
    return NULL;

  g_autoptr (GwGrid) grid =
      gw_gridwave_read_rows (lines, has_setting (settings, "spaced", "true"), error);
  g_autoptr (GwMap) map = grid != NULL ? gw_map_new (grid) : NULL;

  if (map == NULL || !apply_settings (settings, map, error))
    return NULL;
  map->comparing = comparing;
  return g_steal_pointer (&map);
}

const GwFormat gw_gridwave_format = { .recognise = recognise, .read = read_map };
