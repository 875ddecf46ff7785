#include "core/map/map.h"

GHashTable *
gw_map_text_new (const char *text)
{
  GHashTable *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  if (*text != '\0')
    g_hash_table_insert (table, g_strdup ("C"), g_strdup (text));
  return table;
}

GwMap *
gw_map_new (GwGrid *grid)
{
  GwMap *map = g_new0 (GwMap, 1);

  map->grid = gw_grid_ref (grid);
  map->rules = gw_rules_default ();
  map->second_rules = gw_rules_default ();
  map->title = gw_map_text_new ("");
  map->note = gw_map_text_new ("");
  return map;
}

GwMap *
gw_map_new_empty (int width, int height, GError **error)
{
  g_autoptr (GwGrid) grid = gw_grid_new (width, height, error);
  GwMap *map;

  if (grid == NULL)
    return NULL;

  map = gw_map_new (grid);
  gw_map_set_markers (map, (GwPoint){ width / 4, height / 4 },
                      (GwPoint){ width * 3 / 4, height * 3 / 4 });
  return map;
}

void
gw_map_set_markers (GwMap *map, GwPoint start, GwPoint end)
{
  map->starts = GW_MARKERS_OF (start);
  map->ends = GW_MARKERS_OF (end);
}

GwMap *
gw_map_copy (const GwMap *map)
{
  GwMap *copy = g_memdup2 (map, sizeof *map);

  gw_grid_ref (copy->grid);
  g_hash_table_ref (copy->title);
  g_hash_table_ref (copy->note);
  return copy;
}

void
gw_map_free (GwMap *map)
{
  gw_grid_unref (map->grid);
  g_hash_table_unref (map->title);
  g_hash_table_unref (map->note);
  g_free (map);
}

static const char *
in_users_language (GHashTable *text)
{
  for (const char *const *locale = g_get_language_names (); *locale != NULL; locale++)
  {
    const char *found = g_hash_table_lookup (text, *locale);

    if (found != NULL)
      return found;
  }
  return NULL;
}

const char *
gw_map_get_title (const GwMap *map)
{
  return in_users_language (map->title);
}

const char *
gw_map_get_note (const GwMap *map)
{
  return in_users_language (map->note);
}
