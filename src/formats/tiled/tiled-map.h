/* What a Tiled map or tileset says, whether it was written as XML or as JSON. The tiles of its
 * layers stay encoded in the file's own bytes, which must outlive it. */
#pragma once

#include "formats/sheet/text.h"

#define GW_TILED_MAX_NESTING 100
#define GW_TILED_MAX_NAME 200

/* The attributes of an XML element, or the plain members of a JSON object. Both formats use the
 * same names. Each list ends with NULL. */
typedef struct
{
  const char **names, **values;
} GwTiledAttributes;

typedef enum
{
  GW_TILES_NUMBERS,
  GW_TILES_BASE64,
  GW_TILES_ZLIB,
  GW_TILES_GZIP,
} GwTileEncoding;

/* All the tiles of a layer, or one chunk of them. */
typedef struct
{
  gint64 x, y, width, height;
  GwText text;
} GwTileBlock;

/* A layer of tiles or of objects, or a group of layers. */
typedef struct
{
  char *name, *path; /* fit to show; the path starts with the names of its groups */
  gboolean is_hidden, has_objects;
  double offset_x, offset_y; /* in pixels, with those of its groups */
  GwTileEncoding encoding;
  GArray *blocks; /* of GwTileBlock */
} GwTiledLayer;

typedef struct
{
  gint64 first_id;
  char *source;          /* the file that holds it, or NULL */
  GHashTable *colliding; /* a set of local ids */
} GwTileset;

/* What GMarkup and JSON-GLib have been given, for a map and its tilesets together. They are slow
 * on a huge file, and abort when memory runs out, so it is limited. */
typedef struct
{
  gsize bytes, json_values, json_comparisons;
} GwTiledUsage;

typedef struct
{
  gboolean is_tileset; /* a file with one tileset and no map */
  gboolean is_infinite;
  gint64 width, height;
  GPtrArray *layers;      /* of GwTiledLayer, of every kind */
  GPtrArray *tile_layers; /* some of the same */
  GPtrArray *tilesets;    /* of GwTileset */
  GStringChunk *texts;    /* the tiles that could not be left where they were */
  GwTiledUsage usage;
} GwTiledMap;

/* Each fills a new map from valid UTF-8. */
typedef gboolean (*GwTiledParser) (GwText content, GwTiledMap *map, GError **error);
gboolean gw_tmx_parse (GwText content, GwTiledMap *map, GError **error);
gboolean gw_tiled_json_parse (GwText content, GwTiledMap *map, GError **error);

/* The value called @name, or "". */
const char *gw_tiled_get (GwTiledAttributes attributes, const char *name);

/* Leaves *@number as it is if there is no such value. */
gboolean gw_tiled_get_number (GwTiledAttributes attributes, const char *name, gint64 *number,
                              GError **error);

GwTiledMap *gw_tiled_map_new (void);
void gw_tiled_map_free (GwTiledMap *map);

/* Refuses a map whose cells are not squares. */
gboolean gw_tiled_map_set_shape (GwTiledMap *map, GwTiledAttributes attributes, GError **error);

/* @group is NULL at the top. */
GwTiledLayer *gw_tiled_map_add_layer (GwTiledMap *map, gboolean has_tiles,
                                      const GwTiledLayer *group, GwTiledAttributes attributes,
                                      GError **error);
GwTileset *gw_tiled_map_add_tileset (GwTiledMap *map, GwTiledAttributes attributes, GError **error);

/* Where a layer or a chunk lies. The block has no text yet. */
gboolean gw_tiled_map_place_block (const GwTiledMap *map, GwTiledAttributes attributes,
                                   GwTileBlock *block, GError **error);

gboolean gw_tiled_layer_set_encoding (GwTiledLayer *layer, GwTiledAttributes attributes,
                                      GError **error);

/* Takes note of a property of the tile with the local @id. */
void gw_tileset_add_property (GwTileset *tileset, gint64 id, const char *name, const char *value);

gboolean gw_tiled_usage_add_bytes (GwTiledUsage *usage, gsize bytes, GError **error);

/* The line of @content that @place is on. */
guint gw_tiled_find_line (GwText content, const char *place);

/* These return FALSE. */
gboolean gw_tiled_fail (const char *message, GError **error);
gboolean gw_tiled_fail_too_deep (GError **error);
gboolean gw_tiled_fail_cut_short (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTiledMap, gw_tiled_map_free)
