#include "formats/tiled/tiled-map.h"

#include <glib/gi18n.h>

#include "core/grid/grid.h"

#define MAX_LAYERS 1000
#define MAX_TILESETS 1000
#define MAX_PARSED_MIB 8

const char *
gw_tiled_get_string (GwTiledAttributes attributes, const char *name)
{
  for (gsize i = 0; attributes.names[i] != NULL; i++)
    if (g_str_equal (attributes.names[i], name))
      return attributes.values[i];
  return "";
}

gboolean
gw_tiled_get_number (GwTiledAttributes attributes, const char *name, gint64 *number, GError **error)
{
  const char *value = gw_tiled_get_string (attributes, name);

  if (*value == '\0' || g_ascii_string_to_signed (value, 10, G_MININT32, G_MAXUINT32, number, NULL))
    return TRUE;
  return gw_fail (error, GW_ERROR_INVALID,
                  /* Translators: the first %s is a key in a file, such as “width”. */
                  _ ("“%s” must be a whole number of at most 32 bits, but is “%s”."), name,
                  GW_EXCERPT (gw_text_from_string (value)));
}

static gboolean
is_true (const char *value)
{
  return g_ascii_strcasecmp (value, "true") == 0 || g_str_equal (value, "1");
}

static void
free_layer (gpointer data)
{
  GwTiledLayer *layer = data;

  g_free (layer->name);
  g_free (layer->path);
  g_array_unref (layer->blocks);
  g_free (layer);
}

static void
free_tileset (gpointer data)
{
  GwTileset *tileset = data;

  g_free (tileset->source);
  g_hash_table_unref (tileset->colliding);
  g_free (tileset);
}

GwTiledMap *
gw_tiled_map_new (void)
{
  GwTiledMap *map = g_new0 (GwTiledMap, 1);

  map->layers = g_ptr_array_new_with_free_func (free_layer);
  map->tile_layers = g_ptr_array_new ();
  map->tilesets = g_ptr_array_new_with_free_func (free_tileset);
  map->texts = g_string_chunk_new (4096);
  return map;
}

void
gw_tiled_map_free (GwTiledMap *map)
{
  g_ptr_array_unref (map->layers);
  g_ptr_array_unref (map->tile_layers);
  g_ptr_array_unref (map->tilesets);
  g_string_chunk_free (map->texts);
  g_free (map);
}

static gboolean
refuse_value (const char *name, const char *value, GError **error)
{
  return gw_fail (error, GW_ERROR_INVALID,
                  /* Translators: the first %s is a key in a file, such as “encoding”. */
                  _ ("A Tiled map whose “%s” is “%s” cannot be read."), name,
                  GW_EXCERPT (gw_text_from_string (value)));
}

gboolean
gw_tiled_map_set_shape (GwTiledMap *map, GwTiledAttributes attributes, GError **error)
{
  /* These differ only in how the same rows and columns are drawn. */
  static const char *const square[] = { "", "orthogonal", "isometric", "oblique", NULL };
  const char *orientation = gw_tiled_get_string (attributes, "orientation");

  if (g_str_equal (orientation, "hexagonal"))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("This Tiled map is hexagonal. Only square grids can be searched."));
  if (g_str_equal (orientation, "staggered"))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("This Tiled map is staggered. Only square grids can be searched."));
  if (!g_strv_contains (square, orientation))
    return refuse_value ("orientation", orientation, error);
  map->is_infinite = is_true (gw_tiled_get_string (attributes, "infinite"));
  return gw_tiled_get_number (attributes, "width", &map->width, error)
         && gw_tiled_get_number (attributes, "height", &map->height, error)
         && (map->is_infinite || gw_grid_check_size (map->width, map->height, error));
}

GwTiledLayer *
gw_tiled_map_add_layer (GwTiledMap *map, gboolean has_tiles, const GwTiledLayer *group,
                        GwTiledAttributes attributes, GError **error)
{
  if (map->layers->len == MAX_LAYERS)
    return gw_fail_null (error, GW_ERROR_LIMIT, _ ("The map has more layers than the limit of %d."),
                         MAX_LAYERS);

  GwTiledLayer *layer = g_new0 (GwTiledLayer, 1);
  const char *visible = gw_tiled_get_string (attributes, "visible");

  layer->name = gw_plain_line (gw_tiled_get_string (attributes, "name"), GW_TILED_MAX_NAME);
  layer->is_hidden = *visible != '\0' && !is_true (visible);
  layer->offset_x = g_ascii_strtod (gw_tiled_get_string (attributes, "offsetx"), NULL);
  layer->offset_y = g_ascii_strtod (gw_tiled_get_string (attributes, "offsety"), NULL);
  layer->blocks = g_array_new (FALSE, FALSE, sizeof (GwTileBlock));
  if (group != NULL)
  {
    g_autofree char *path = g_strconcat (group->path, "/", layer->name, NULL);

    layer->path = gw_plain_line (path, GW_TILED_MAX_NAME);
    layer->is_hidden |= group->is_hidden;
    layer->offset_x += group->offset_x;
    layer->offset_y += group->offset_y;
  }
  else
    layer->path = g_strdup (layer->name);
  g_ptr_array_add (map->layers, layer);
  if (has_tiles)
    g_ptr_array_add (map->tile_layers, layer);
  return layer;
}

GwTileset *
gw_tiled_map_add_tileset (GwTiledMap *map, GwTiledAttributes attributes, GError **error)
{
  const char *source = gw_tiled_get_string (attributes, "source");
  gint64 first_id = 1;

  if (map->tilesets->len == MAX_TILESETS)
    return gw_fail_null (error, GW_ERROR_LIMIT,
                         _ ("The map has more tilesets than the limit of %d."), MAX_TILESETS);
  if (!gw_tiled_get_number (attributes, "firstgid", &first_id, error))
    return NULL;

  GwTileset *tileset = g_new0 (GwTileset, 1);

  tileset->first_id = first_id;
  tileset->source = *source != '\0' ? g_strdup (source) : NULL;
  tileset->colliding = g_hash_table_new (NULL, NULL);
  g_ptr_array_add (map->tilesets, tileset);
  return tileset;
}

gboolean
gw_tiled_map_place_block (const GwTiledMap *map, GwTiledAttributes attributes, GwTileBlock *block,
                          GError **error)
{
  *block = (GwTileBlock){ .width = map->width, .height = map->height };
  return gw_tiled_get_number (attributes, "x", &block->x, error)
         && gw_tiled_get_number (attributes, "y", &block->y, error)
         && gw_tiled_get_number (attributes, "width", &block->width, error)
         && gw_tiled_get_number (attributes, "height", &block->height, error);
}

gboolean
gw_tiled_layer_set_encoding (GwTiledLayer *layer, GwTiledAttributes attributes, GError **error)
{
  const char *encoding = gw_tiled_get_string (attributes, "encoding");
  const char *compression = gw_tiled_get_string (attributes, "compression");

  if (*encoding == '\0' || g_str_equal (encoding, "csv"))
    layer->encoding = GW_TILES_NUMBERS;
  else if (!g_str_equal (encoding, "base64"))
    return refuse_value ("encoding", encoding, error);
  else if (*compression == '\0')
    layer->encoding = GW_TILES_BASE64;
  else if (g_str_equal (compression, "zlib"))
    layer->encoding = GW_TILES_ZLIB;
  else if (g_str_equal (compression, "gzip"))
    layer->encoding = GW_TILES_GZIP;
  else if (g_str_equal (compression, "zstd"))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("Layers compressed with Zstandard (zstd) cannot be read. In Tiled, set the "
                       "map’s Tile Layer Format to CSV or zlib."));
  else
    return refuse_value ("compression", compression, error);
  return TRUE;
}

void
gw_tileset_add_property (GwTileset *tileset, gint64 id, const char *name, const char *value)
{
  if (id >= 0 && g_ascii_strcasecmp (name, "collides") == 0 && is_true (value))
    g_hash_table_add (tileset->colliding, GUINT_TO_POINTER ((guint) id));
}

gboolean
gw_tiled_count_bytes (GwTiledParseCost *cost, gsize bytes, GError **error)
{
  cost->bytes += bytes;
  return cost->bytes <= (gsize) MAX_PARSED_MIB << 20
         || gw_fail (
             error, GW_ERROR_LIMIT,
             _ ("Apart from layers in CSV or Base64, the map and its tilesets are larger than "
                "the limit of %d MiB."),
             MAX_PARSED_MIB);
}

guint
gw_tiled_find_line (GwText content, const char *place)
{
  guint line = 1;

  for (const char *at = content.data; at < place; at++)
    line += *at == '\n';
  return line;
}

gboolean
gw_tiled_fail_too_deep (GError **error)
{
  return gw_fail (error, GW_ERROR_LIMIT,
                  _ ("The file is nested more deeply than the limit of %d levels."),
                  GW_TILED_MAX_NESTING);
}

gboolean
gw_tiled_fail_cut_short (GError **error)
{
  return gw_fail (error, GW_ERROR_INVALID,
                  _ ("The file ends too soon. It may have been cut short."));
}
