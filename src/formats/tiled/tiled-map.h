/* What a Tiled map or tileset says, whether it was written as XML or as JSON. The tiles of its
 * layers stay encoded in the file's own bytes, which must outlive it. */
#pragma once

#include "formats/io/text-span.h"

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
  char *name, *path; /* safe to show; the path starts with the names of its groups */
  gboolean is_hidden, has_objects;
  double offset_x, offset_y; /* in pixels, with those of its groups */
  GwTileEncoding encoding;
  GArray *blocks; /* of GwTileBlock */
} GwTiledLayer;

typedef struct
{
  gint64 first_id;
  char *source;          /* the file that holds it, or NULL */
  GHashTable *colliding; /* the set of the local ids of the tiles that collide */
} GwTileset;

/* How much GMarkup and JSON-GLib have been given to parse, for a map and its tilesets together. It
 * is limited because they are slow on a huge file, and abort when memory runs out. */
typedef struct
{
  gsize bytes, json_values, json_comparisons;
} GwTiledParseCost;

typedef struct
{
  gboolean is_tileset; /* a file with one tileset and no map */
  gboolean is_infinite;
  gint64 width, height;
  GPtrArray *layers;      /* of GwTiledLayer, of every kind */
  GPtrArray *tile_layers; /* those of the layers that have tiles */
  GPtrArray *tilesets;    /* of GwTileset */
  GStringChunk *texts;    /* copies of tiles that had to be unescaped or joined */
  GwTiledParseCost cost;
} GwTiledMap;

/* Each fills a new map from valid UTF-8. */
typedef gboolean (*GwTiledParser) (GwText content, GwTiledMap *map, GError **error);
gboolean gw_tmx_parse (GwText content, GwTiledMap *map, GError **error);
gboolean gw_tiled_json_parse (GwText content, GwTiledMap *map, GError **error);

/* Returns the value called @name, or "" if there is none. */
const char *gw_tiled_get_string (GwTiledAttributes attributes, const char *name);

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

/* Fills in where a layer or a chunk lies. The block has no text yet. */
gboolean gw_tiled_map_place_block (const GwTiledMap *map, GwTiledAttributes attributes,
                                   GwTileBlock *block, GError **error);

gboolean gw_tiled_layer_set_encoding (GwTiledLayer *layer, GwTiledAttributes attributes,
                                      GError **error);

/* Records a property of the tile with the local @id. Only "collides" matters. */
void gw_tileset_add_property (GwTileset *tileset, gint64 id, const char *name, const char *value);

gboolean gw_tiled_count_bytes (GwTiledParseCost *cost, gsize bytes, GError **error);

/* Returns the line of @content that @place is on. */
guint gw_tiled_find_line (GwText content, const char *place);

/* These return FALSE. */
gboolean gw_tiled_fail_too_deep (GError **error);
gboolean gw_tiled_fail_cut_short (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTiledMap, gw_tiled_map_free)
