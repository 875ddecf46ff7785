/* Tiled's XML: a map (.tmx) or a tileset (.tsx). */
#include <glib/gi18n.h>

#include "formats/tiled/tiled-sheet.h"

typedef enum
{
  DOCUMENT,
  IGNORED,
  MAP,
  TILESET,
  TILE,
  TILE_PROPERTIES,
  TILE_PROPERTY,
  GROUP,
  OBJECT_LAYER,
  OBJECT,
  TILE_LAYER,
  DATA,
  CHUNK,
  CELL,
} Element;

/* A name means different things in different places. Any other element is ignored. */
static const struct
{
  Element parent;
  const char *name;
  Element element;
} grammar[] = {
  { DATA, "tile", CELL },
  { CHUNK, "tile", CELL },
  { DATA, "chunk", CHUNK },
  { TILE_LAYER, "data", DATA },
  { DOCUMENT, "map", MAP },
  { DOCUMENT, "tileset", TILESET },
  { MAP, "tileset", TILESET },
  { MAP, "layer", TILE_LAYER },
  { MAP, "objectgroup", OBJECT_LAYER },
  { MAP, "group", GROUP },
  { GROUP, "layer", TILE_LAYER },
  { GROUP, "objectgroup", OBJECT_LAYER },
  { GROUP, "group", GROUP },
  { OBJECT_LAYER, "object", OBJECT },
  { TILESET, "tile", TILE },
  { TILE, "properties", TILE_PROPERTIES },
  { TILE_PROPERTIES, "property", TILE_PROPERTY },
};

typedef struct
{
  Element element;
  GwTiledLayer *layer; /* the innermost */
  GwTileBlock block;   /* of the innermost layer or chunk */
} Level;

typedef struct
{
  GwTiledMap *map;
  Level levels[GW_TILED_MAX_NESTING + 1];
  guint depth;
  gboolean has_root;
  gboolean has_opened_tiles; /* the last tag was the start of a layer's data, or of a chunk */
  GString *tiles; /* tiles that GMarkup parsed, because they could not be used in place */
  GwTileset *tileset;
  gint64 tile_id;
} Parser;

static Element
identify (Element parent, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (grammar); i++)
    if (grammar[i].parent == parent && g_str_equal (grammar[i].name, name))
      return grammar[i].element;
  return IGNORED;
}

static void
open_element (Parser *parser, Level *level, GwTiledAttributes attributes, GError **error)
{
  gint64 id = 0;

  switch (level->element)
  {
  case MAP:
    gw_tiled_map_set_shape (parser->map, attributes, error);
    break;
  case TILESET:
    parser->map->is_tileset = parser->depth == 1;
    parser->tileset = gw_tiled_map_add_tileset (parser->map, attributes, error);
    break;
  case TILE:
    parser->tile_id = -1;
    gw_tiled_get_number (attributes, "id", &parser->tile_id, error);
    break;
  case TILE_PROPERTY:
    gw_tileset_add_property (parser->tileset, parser->tile_id,
                             gw_tiled_get_string (attributes, "name"),
                             gw_tiled_get_string (attributes, "value"));
    break;
  case GROUP:
  case OBJECT_LAYER:
    level->layer = gw_tiled_map_add_layer (parser->map, FALSE, level->layer, attributes, error);
    break;
  case OBJECT:
    level->layer->has_objects = TRUE;
    break;
  case TILE_LAYER:
    level->layer = gw_tiled_map_add_layer (parser->map, TRUE, level->layer, attributes, error);
    if (level->layer != NULL)
      gw_tiled_map_place_block (parser->map, attributes, &level->block, error);
    break;
  case DATA:
    parser->has_opened_tiles = gw_tiled_layer_set_encoding (level->layer, attributes, error);
    break;
  case CHUNK:
    parser->has_opened_tiles =
        gw_tiled_map_place_block (parser->map, attributes, &level->block, error);
    break;
  case CELL:
    if (gw_tiled_get_number (attributes, "gid", &id, error))
      g_string_append_printf (parser->tiles, "%" G_GINT64_FORMAT ",", id);
    break;
  default:
    break;
  }
}

static void
on_start (GMarkupParseContext *context, const char *name, const char **names, const char **values,
          gpointer data, GError **error)
{
  Parser *parser = data;
  const Level *parent = &parser->levels[parser->depth];

  /* GMarkup allows a second root, though XML does not. */
  if (parser->depth == 0 && parser->has_root)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, "");
  else if (parser->depth == GW_TILED_MAX_NESTING)
    gw_tiled_fail_too_deep (error);
  else
  {
    Level *level = &parser->levels[++parser->depth];

    *level = *parent;
    level->element = identify (parent->element, name);
    parser->has_root = TRUE;
    open_element (parser, level, (GwTiledAttributes){ names, values }, error);
  }
}

static gboolean
holds_tiles (const Level *level)
{
  return level->element == DATA || level->element == CHUNK;
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parser *parser = data;
  Level *level = &parser->levels[parser->depth--];
  GwText tiles = gw_text_trim ((GwText){ parser->tiles->str, parser->tiles->len });

  parser->has_opened_tiles = FALSE;
  if (!holds_tiles (level))
    return;
  if (level->block.text.length == 0)
    level->block.text =
        (GwText){ g_string_chunk_insert_len (parser->map->texts, tiles.data, (gssize) tiles.length),
                  tiles.length };
  /* Data that is made of chunks has no tiles of its own. */
  if (level->element == CHUNK || level->block.text.length > 0)
    g_array_append_val (level->layer->blocks, level->block);
  g_string_truncate (parser->tiles, 0);
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
  Parser *parser = data;

  if (holds_tiles (&parser->levels[parser->depth]))
    g_string_append_len (parser->tiles, text, (gssize) length);
}

/* GMarkup would copy a layer's text, which may be most of a huge file. So if @rest is plain text up
 * to an end tag, the block points straight at it. Returns the number of bytes to keep from
 * GMarkup. */
static gsize
take_plain_tiles (Parser *parser, GwText rest)
{
  const char *tag = memchr (rest.data, '<', rest.length);
  gsize length = tag != NULL ? (gsize) (tag - rest.data) : rest.length;

  parser->has_opened_tiles = FALSE;
  if ((length + 1 < rest.length && rest.data[length + 1] != '/')
      || memchr (rest.data, '&', length) != NULL)
    return 0;
  parser->levels[parser->depth].block.text = gw_text_trim ((GwText){ rest.data, length });
  return length;
}

/* GMarkup's own message would give the wrong line, because it is not given the lines of tiles. */
static gboolean
fail_in_piece (GwText content, GwText piece, GError *cause, GError **error)
{
  if (cause->domain != G_MARKUP_ERROR)
  {
    g_propagate_error (error, cause);
    return FALSE;
  }

  GwText trimmed = gw_text_trim (piece);

  g_error_free (cause);
  return gw_fail_at_line (error, GW_ERROR_INVALID, gw_tiled_find_line (content, trimmed.data),
                          _ ("The XML is damaged near “%s”."), GW_EXCERPT (trimmed));
}

gboolean
gw_tmx_parse (GwText content, GwTiledMap *map, GError **error)
{
  static const GMarkupParser callbacks = { on_start, on_end, on_text };
  g_autoptr (GString) tiles = g_string_new (NULL);
  Parser parser = { .map = map, .tiles = tiles };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
  const char *at = content.data, *end = content.data + content.length;

  /* GMarkup is given one tag at a time, so that the tiles after a tag can be kept from it. */
  while (at < end)
  {
    const char *angle = memchr (at, '>', (gsize) (end - at));
    GwText piece = { at, (gsize) ((angle != NULL ? angle + 1 : end) - at) };
    GError *cause = NULL;

    if (!gw_tiled_count_bytes (&map->cost, piece.length, error))
      return FALSE;
    if (!g_markup_parse_context_parse (context, piece.data, (gssize) piece.length, &cause))
      return fail_in_piece (content, piece, cause, error);
    at += piece.length;
    if (parser.has_opened_tiles)
      at += take_plain_tiles (&parser, gw_text_between (at, end));
  }
  return g_markup_parse_context_end_parse (context, NULL) || gw_tiled_fail_cut_short (error);
}

static void
on_root (GMarkupParseContext *context, const char *name, const char **names, const char **values,
         gpointer is_tiled, GError **error)
{
  /* Other kinds of XML also start with <map>. */
  *(gboolean *) is_tiled =
      identify (DOCUMENT, name) != IGNORED
      && (g_strv_contains (names, "tilewidth") || g_strv_contains (names, "tiledversion")
          || (g_strv_contains (names, "orientation") && g_strv_contains (names, "width")));
  /* Only an error stops the parser. */
  g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, "");
}

static gboolean
recognise (GwText content)
{
  static const GMarkupParser callbacks = { on_root };
  GwText head = gw_text_trim (gw_text_head (content, GW_SAMPLE_SIZE));
  gboolean is_tiled = FALSE;

  if (!gw_text_has_prefix (head, "<"))
    return FALSE;

  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, 0, &is_tiled, NULL);

  g_markup_parse_context_parse (context, head.data, (gssize) head.length, NULL);
  return is_tiled;
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  return gw_tiled_read_sheet (reading, gw_tmx_parse, error);
}

const GwFormat gw_tmx_format = { .recognise = recognise, .read_sheet = read_sheet };
