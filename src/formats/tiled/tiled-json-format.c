/* Tiled's JSON: a map (.tmj) or a tileset (.tsj). Either may also be called .json. */
#include <glib/gi18n.h>

#include "formats/tiled/json-outline.h"
#include "formats/tiled/tiled-sheet.h"

/* A JSON object whose strings, numbers and truth values have been turned into text, so that they
 * can be read like the attributes of an XML element. */
typedef struct
{
  JsonObject *object;
  GPtrArray *names, *values;
  GwTiledAttributes attributes;
} Record;

typedef struct
{
  GwTiledMap *map;
  const GwJsonOutline *outline;
} Parser;

static void
add_attribute (JsonObject *object, const char *name, JsonNode *node, gpointer data)
{
  Record *record = data;
  GType type = json_node_get_value_type (node);
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  const char *value;

  if (type == G_TYPE_STRING)
    value = json_node_get_string (node);
  else if (type == G_TYPE_BOOLEAN)
    value = json_node_get_boolean (node) ? "true" : "false";
  else if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
    value = g_ascii_dtostr (number, sizeof number, json_node_get_double (node));
  else
    return;
  g_ptr_array_add (record->names, (gpointer) name);
  g_ptr_array_add (record->values, g_strdup (value));
}

static Record
record_new (JsonObject *object)
{
  Record record = { object, g_ptr_array_new (), g_ptr_array_new_with_free_func (g_free) };

  json_object_foreach_member (object, add_attribute, &record);
  g_ptr_array_add (record.names, NULL);
  g_ptr_array_add (record.values, NULL);
  record.attributes = (GwTiledAttributes){ (const char **) record.names->pdata,
                                           (const char **) record.values->pdata };
  return record;
}

static void
record_clear (Record *record)
{
  g_ptr_array_unref (record->names);
  g_ptr_array_unref (record->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Record, record_clear)

static gboolean
fail_in_member (const char *name, GError **error)
{
  return gw_fail (error, GW_ERROR_INVALID,
                  /* Translators: %s is a key in a file, such as “layers”. */
                  _ ("The value of “%s” is not of the kind that Tiled writes."), name);
}

typedef gboolean (*RecordReader) (const Parser *parser, const Record *record, gpointer owner,
                                  GError **error);

/* Reads each object in the array called @name, if there is one. */
static gboolean
read_each (const Parser *parser, const Record *parent, const char *name, RecordReader read,
           gpointer owner, GError **error)
{
  JsonNode *list = json_object_get_member (parent->object, name);

  if (list == NULL || JSON_NODE_HOLDS_NULL (list))
    return TRUE;
  if (!JSON_NODE_HOLDS_ARRAY (list))
    return fail_in_member (name, error);
  for (guint i = 0; i < json_array_get_length (json_node_get_array (list)); i++)
  {
    JsonNode *element = json_array_get_element (json_node_get_array (list), i);

    if (!JSON_NODE_HOLDS_OBJECT (element))
      return fail_in_member (name, error);

    g_auto (Record) record = record_new (json_node_get_object (element));

    if (!read (parser, &record, owner, error))
      return FALSE;
  }
  return TRUE;
}

static JsonObject *
find_object (const Record *record, const char *name)
{
  JsonNode *node = json_object_get_member (record->object, name);

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

typedef struct
{
  GwTileset *tileset;
  gint64 id;
} Tile;

static gboolean
read_property (const Parser *parser, const Record *property, gpointer owner, GError **error)
{
  const Tile *tile = owner;

  gw_tileset_add_property (tile->tileset, tile->id,
                           gw_tiled_get_string (property->attributes, "name"),
                           gw_tiled_get_string (property->attributes, "value"));
  return TRUE;
}

static gboolean
read_tile (const Parser *parser, const Record *record, gpointer tileset, GError **error)
{
  Tile tile = { tileset, -1 };

  return gw_tiled_get_number (record->attributes, "id", &tile.id, error)
         && read_each (parser, record, "properties", read_property, &tile, error);
}

static void
read_old_tile (JsonObject *tiles, const char *key, JsonNode *node, gpointer tileset)
{
  gint64 id;

  if (!JSON_NODE_HOLDS_OBJECT (node)
      || !g_ascii_string_to_signed (key, 10, 0, G_MAXINT32, &id, NULL))
    return;

  g_auto (Record) properties = record_new (json_node_get_object (node));

  for (guint i = 0; properties.attributes.names[i] != NULL; i++)
    gw_tileset_add_property (tileset, id, properties.attributes.names[i],
                             properties.attributes.values[i]);
}

static gboolean
read_tileset (const Parser *parser, const Record *record, gpointer unused, GError **error)
{
  GwTileset *tileset = gw_tiled_map_add_tileset (parser->map, record->attributes, error);
  JsonObject *old_tiles = find_object (record, "tileproperties");

  if (tileset == NULL)
    return FALSE;
  /* Before Tiled 1.2 the properties stood apart, and "tiles" was an object without them. */
  if (old_tiles != NULL)
    json_object_foreach_member (old_tiles, read_old_tile, tileset);
  return find_object (record, "tiles") != NULL
         || read_each (parser, record, "tiles", read_tile, tileset, error);
}

static GwText
strip_ends (GwText text)
{
  return text.length >= 2 ? gw_text_trim ((GwText){ text.data + 1, text.length - 2 }) : text;
}

/* @record is a layer, or one of its chunks. */
static gboolean
read_block (const Parser *parser, const Record *record, gpointer owner, GError **error)
{
  GwTiledLayer *layer = owner;
  GwText aside = gw_json_outline_get_aside (parser->outline, record->object, "data");
  const char *unescaped = gw_tiled_get_string (record->attributes, "data");
  GwTileBlock block;

  if (!gw_tiled_map_place_block (parser->map, record->attributes, &block, error))
    return FALSE;
  if (gw_text_has_prefix (aside, "[") != (layer->encoding == GW_TILES_NUMBERS))
    return fail_in_member ("data", error);
  block.text = aside.length > 0 ? strip_ends (aside)
                                : (GwText){ g_string_chunk_insert (parser->map->texts, unescaped),
                                            strlen (unescaped) };
  g_array_append_val (layer->blocks, block);
  return TRUE;
}

static gboolean
read_layer (const Parser *parser, const Record *record, gpointer group, GError **error)
{
  const char *type = gw_tiled_get_string (record->attributes, "type");
  gboolean has_data = json_object_has_member (record->object, "data");
  gboolean has_chunks = json_object_has_member (record->object, "chunks");
  /* Any layer with data counts as a tile layer, whatever its type says, so that no tiles are
   * silently ignored. */
  gboolean has_tiles = has_data || has_chunks || g_str_equal (type, "tilelayer");
  GwTiledLayer *layer =
      gw_tiled_map_add_layer (parser->map, has_tiles, group, record->attributes, error);

  if (layer == NULL)
    return FALSE;
  layer->has_objects =
      strip_ends (gw_json_outline_get_aside (parser->outline, record->object, "objects")).length
      > 0;
  if (!has_tiles)
    return read_each (parser, record, "layers", read_layer, layer, error);
  if (!gw_tiled_layer_set_encoding (layer, record->attributes, error))
    return FALSE;
  if (has_data && !has_chunks)
    return read_block (parser, record, layer, error);
  return read_each (parser, record, "chunks", read_block, layer, error);
}

gboolean
gw_tiled_json_parse (GwText content, GwTiledMap *map, GError **error)
{
  g_auto (GwJsonOutline) outline = { 0 };
  Parser parser = { map, &outline };

  if (!gw_json_outline_parse (&outline, content, &map->cost, error))
    return FALSE;

  g_auto (Record) root = record_new (outline.root);

  if (json_object_has_member (root.object, "layers"))
    return gw_tiled_map_set_shape (map, root.attributes, error)
           && read_each (&parser, &root, "tilesets", read_tileset, NULL, error)
           && read_each (&parser, &root, "layers", read_layer, NULL, error);
  map->is_tileset = json_object_has_member (root.object, "tilewidth")
                    || g_str_equal (gw_tiled_get_string (root.attributes, "type"), "tileset");
  return read_tileset (&parser, &root, NULL, error);
}

/* Signs among the members of the outermost object that the file is from Tiled. */
typedef struct
{
  gboolean has_layers, has_tile_size, has_tilesets, says_map, says_tileset;
} Signs;

static void
note_member (GwText key, GwText rest, gpointer data)
{
  Signs *signs = data;

  if (gw_text_is (key, "layers") && *rest.data == '[')
  {
    GwText first = gw_text_trim (gw_text_head ((GwText){ rest.data + 1, rest.length - 1 }, 256));

    signs->has_layers = gw_text_has_prefix (first, "{") || gw_text_has_prefix (first, "]");
  }
  else if (gw_text_is (key, "type"))
  {
    signs->says_map |= gw_text_has_prefix (rest, "\"map\"");
    signs->says_tileset |= gw_text_has_prefix (rest, "\"tileset\"");
  }
  /* Before Tiled 1.0 there was no "type". */
  signs->says_map |= gw_text_is (key, "orientation") || gw_text_is (key, "compressionlevel");
  signs->says_tileset |= gw_text_is (key, "imagewidth");
  signs->has_tilesets |= gw_text_is (key, "tilesets");
  signs->has_tile_size |= gw_text_is (key, "tilewidth");
}

static gboolean
are_enough (const Signs *signs)
{
  if (signs->has_layers)
    return signs->says_map || (signs->has_tile_size && signs->has_tilesets);
  return signs->says_tileset && signs->has_tile_size;
}

/* Tiled sorts the keys, so most of them follow the layers. The rest of a large file is skimmed
 * only if its start shows some sign. */
static gboolean
recognise (GwText content)
{
  Signs signs = { 0 };

  gw_json_skim (gw_text_head (content, GW_SAMPLE_SIZE), note_member, &signs);
  if (are_enough (&signs))
    return TRUE;
  if (memcmp (&signs, &(Signs){ 0 }, sizeof signs) == 0)
    return FALSE;

  gboolean is_whole = gw_json_skim (content, note_member, &signs);

  /* Layers alone are enough in two cases. A map that was cut short may have lost the other signs,
   * and a script may write nothing but the size and the tile layers. */
  return are_enough (&signs)
         || (signs.has_layers
             && (!is_whole
                 || g_strstr_len (content.data, (gssize) content.length, "\"tilelayer\"") != NULL));
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  return gw_tiled_read_sheet (reading, gw_tiled_json_parse, error);
}

const GwFormat gw_tiled_json_format = { .recognise = recognise, .read_sheet = read_sheet };
