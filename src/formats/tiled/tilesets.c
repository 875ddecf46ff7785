#include "formats/tiled/tilesets.h"

#include <glib/gi18n.h>

/* Returns the set of the local ids that collide. */
static GHashTable *
load_file (const GwReading *reading, const char *name, GwTiledParseCost *cost, GError **error)
{
  g_autoptr (GBytes) bytes = gw_reading_load_companion (reading, name, error);

  if (bytes == NULL)
    return NULL;

  g_autoptr (GwTiledMap) file = gw_tiled_map_new ();
  GwText content = gw_text_from_bytes (bytes);
  GwTiledParser parse = gw_text_has_prefix (gw_text_trim (content), "{")   ? gw_tiled_json_parse
                        : gw_text_has_prefix (gw_text_trim (content), "<") ? gw_tmx_parse
                                                                           : NULL;

  /* Every byte of a tileset file counts towards the limit. Otherwise a map could have one huge file
   * read again and again under different names. */
  file->cost = *cost;
  if (parse != NULL
      && (!gw_tiled_count_bytes (cost, content.length, error)
          || !gw_text_check_utf8 (content, error) || !parse (content, file, error)))
    return NULL;
  if (!file->is_tileset)
    return gw_fail_null (error, GW_ERROR_INVALID, _ ("It is not a Tiled tileset."));
  file->cost.bytes = cost->bytes;
  *cost = file->cost;
  return g_hash_table_ref (((GwTileset *) file->tilesets->pdata[0])->colliding);
}

static int
compare_first_ids (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(GwTileset *const *) a)->first_id, second = (*(GwTileset *const *) b)->first_id;

  return (first > second) - (first < second);
}

const GwTileset *
gw_tilesets_load (const GwReading *reading, GwTiledMap *map, GError **error)
{
  g_autoptr (GHashTable) loaded =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_hash_table_unref);

  g_ptr_array_sort (map->tilesets, compare_first_ids);
  for (guint i = 0; i < map->tilesets->len; i++)
  {
    GwTileset *tileset = map->tilesets->pdata[i];

    if (tileset->source == NULL)
      continue;

    GHashTable *colliding = g_hash_table_lookup (loaded, tileset->source);

    if (colliding == NULL)
    {
      colliding = load_file (reading, tileset->source, &map->cost, error);
      if (colliding == NULL)
        return tileset;
      g_hash_table_insert (loaded, tileset->source, colliding);
    }
    g_hash_table_unref (tileset->colliding);
    tileset->colliding = g_hash_table_ref (colliding);
  }
  return NULL;
}

gboolean
gw_tilesets_have_collisions (const GwTiledMap *map)
{
  for (guint i = 0; i < map->tilesets->len; i++)
    if (g_hash_table_size (((GwTileset *) map->tilesets->pdata[i])->colliding) > 0)
      return TRUE;
  return FALSE;
}

gboolean
gw_tile_collides (const GwTiledMap *map, guint32 global_id)
{
  const GwTileset *owner = NULL;

  /* A tile belongs to the last tileset that starts at or before it. */
  for (guint low = 0, high = map->tilesets->len; low < high;)
  {
    guint middle = (low + high) / 2;
    const GwTileset *tileset = map->tilesets->pdata[middle];

    if (tileset->first_id <= global_id)
    {
      owner = tileset;
      low = middle + 1;
    }
    else
      high = middle;
  }
  return owner != NULL
         && g_hash_table_contains (owner->colliding,
                                   GUINT_TO_POINTER ((guint) (global_id - owner->first_id)));
}
