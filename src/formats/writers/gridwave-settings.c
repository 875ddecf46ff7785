#include "formats/writers/gridwave-settings.h"

/* The locales are sorted, so that saving twice gives the same file. */
static void
write_translations (GKeyFile *file, const char *key, GHashTable *texts)
{
  g_autoptr (GList) locales = g_list_sort (g_hash_table_get_keys (texts), (GCompareFunc) g_strcmp0);

  for (const GList *locale = locales; locale != NULL; locale = locale->next)
  {
    const char *text = g_hash_table_lookup (texts, locale->data);

    if (g_str_equal (locale->data, "C"))
      g_key_file_set_string (file, GW_MAIN_GROUP, key, text);
    else
      g_key_file_set_locale_string (file, GW_MAIN_GROUP, key, locale->data, text);
  }
}

static void
write_markers (GKeyFile *file, const char *key, const GwMarkers *markers)
{
  g_autofree char *value = gw_markers_format (markers, ";");

  if (markers->count > 0)
    g_key_file_set_string (file, GW_MAIN_GROUP, key, value);
}

static void
write_scale (GKeyFile *file, const GwScale *scale)
{
  g_autofree char *origin = g_strjoin (",", gw_measure_for_setting (scale->origin.x),
                                       gw_measure_for_setting (scale->origin.y),
                                       gw_measure_for_setting (scale->yaw), NULL);

  if (scale->resolution == 0)
    return;
  g_key_file_set_string (file, GW_MAIN_GROUP, "resolution",
                         gw_measure_for_setting (scale->resolution));
  g_key_file_set_string (file, GW_MAIN_GROUP, "origin", origin);
}

static void
write_rules (GKeyFile *file, const char *group, const GwRules *rules)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (gw_rules_is_chosen (rules, rule))
    {
      g_autofree char *value = gw_rules_get (rules, rule);

      g_key_file_set_string (file, group, gw_rule_get_key (rule), value);
    }
}

static gboolean
fit_version_1 (const GwRules *rules)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    const GwRuleInfo *info = gw_rule_get_info (rule);

    if (gw_rules_is_chosen (rules, rule)
        && (info->is_in_version_1 == NULL || !info->is_in_version_1 (rules)))
      return FALSE;
  }
  return TRUE;
}

/* The oldest that can hold @map, so that an older Gridwave opens whatever it can. */
static int
choose_version (const GwMap *map)
{
  if (gw_map_has_several_markers (map) || map->grid->n_dear > 0 || map->scale.resolution > 0
      || (map->ends.count > 0 && gw_grid_get (map->grid, gw_map_get_end (map)) == GW_WALL))
    return 2;
  return fit_version_1 (&map->rules) && (!map->comparing || fit_version_1 (&map->second_rules)) ? 1
                                                                                                : 2;
}

char *
gw_gridwave_format_settings (const GwMap *map)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, GW_MAIN_GROUP, "version", choose_version (map));
  write_translations (file, "title", map->title);
  write_translations (file, "note", map->note);
  write_markers (file, "start", &map->starts);
  write_markers (file, "end", &map->ends);
  write_scale (file, &map->scale);

  /* In a single column there is no space to show that 23 is one cell. */
  if (map->grid->width == 1 && map->grid->n_dear > 0)
    g_key_file_set_boolean (file, GW_MAIN_GROUP, "spaced", TRUE);
  write_rules (file, GW_RULES_GROUP, &map->rules);
  if (map->comparing)
  {
    /* The algorithm is written even if it is automatic, as GKeyFile cannot write an empty group. */
    g_key_file_set_string (file, GW_COMPARE_GROUP, gw_rule_get_key (GW_RULE_ALGORITHM),
                           map->second_rules.algorithm->id);
    write_rules (file, GW_COMPARE_GROUP, &map->second_rules);
  }

  g_autofree char *text = g_key_file_to_data (file, NULL, NULL);

  return g_strconcat (text, "\n" GW_GRID_HEADING "\n", NULL);
}
