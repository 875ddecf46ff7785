#include "formats/tiled/tiled-sheet.h"

#include <glib/gi18n.h>

#include "base/memory.h"
#include "formats/tiled/layer-choice.h"
#include "formats/tiled/tile-decoder.h"
#include "formats/tiled/tilesets.h"

/* A small file can hold any number of compressed layers, and each takes time to inflate. */
#define MAX_FULL_LAYERS 4

#define CACHE_SIZE 65536
#define MAX_NAMED_LAYERS 3

/* Until the symbols are numbered, each cell holds the kind of its tile. When the sheet is made of
 * tile ids, each id gets a kind of its own. When it is made of collisions, there are only these
 * two. */
enum
{
  KIND_EMPTY,
  KIND_COLLIDING,
};

typedef struct
{
  const GwReading *reading;
  const GwTiledMap *map;
  GwSheet *sheet;
  gint64 left, top; /* Tiled's coordinates of the sheet's first cell */

  guint n_kinds;
  guint32 id_of_kind[GW_MAX_SYMBOLS];
  GHashTable *kind_of_id;

  /* Looking up a kind is too slow to do for every cell. The cache starts as zeros, which is right
   * because the id 0 is empty. */
  struct
  {
    guint32 id;
    guint16 kind;
  } cache[CACHE_SIZE];
} Canvas;

static gboolean
prefix_layer_name (const GwReading *reading, guint index, GError **error)
{
  /* Translators: a sentence that says what is wrong with the layer follows. */
  g_prefix_error (error, _ ("Layer “%s”: "), (char *) reading->layers->pdata[index]);
  return FALSE;
}

/* An infinite map is as large as the chunks of all its layers, so that a cell has the same
 * coordinates whichever layer is read. */
static gboolean
find_bounds (const GwTiledMap *map, GwTileBlock *bounds, GError **error)
{
  gint64 left = G_MAXINT64, top = G_MAXINT64, right = G_MININT64, bottom = G_MININT64;

  *bounds = (GwTileBlock){ .width = map->width, .height = map->height };
  if (!map->is_infinite)
    return TRUE;
  for (guint i = 0; i < map->tile_layers->len; i++)
  {
    const GArray *blocks = ((GwTiledLayer *) map->tile_layers->pdata[i])->blocks;

    for (guint j = 0; j < blocks->len; j++)
    {
      const GwTileBlock *block = &g_array_index (blocks, GwTileBlock, j);

      left = MIN (left, block->x);
      top = MIN (top, block->y);
      right = MAX (right, block->x + block->width);
      bottom = MAX (bottom, block->y + block->height);
    }
  }
  if (left == G_MAXINT64)
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("This Tiled map is infinite, and has no tiles to give it a size."));
  *bounds = (GwTileBlock){ left, top, right - left, bottom - top };
  return gw_grid_check_size (bounds->width, bounds->height, error);
}

/* A layer must cover the whole map, or the tiles that it lacks would be read as open cells. */
static gboolean
fills_map (const GwTiledMap *map, const GwTiledLayer *layer)
{
  const GwTileBlock *block = &g_array_index (layer->blocks, GwTileBlock, 0);

  return layer->blocks->len == 1 && block->width == map->width && block->height == map->height;
}

/* Checks that a layer can be drawn, and adds its size to @n_tiles. */
static gboolean
measure_layer (const GwTiledMap *map, const GwTiledLayer *layer, const GwTileBlock *bounds,
               gint64 *n_tiles, GError **error)
{
  if (layer->blocks->len == 0 && !map->is_infinite)
    return gw_fail (error, GW_ERROR_INVALID, _ ("Its tiles are missing."));
  if (!map->is_infinite && !fills_map (map, layer))
    return gw_fail (error, GW_ERROR_INVALID, _ ("Its size does not fit the map."));
  for (guint i = 0; i < layer->blocks->len; i++)
  {
    const GwTileBlock *block = &g_array_index (layer->blocks, GwTileBlock, i);

    if (block->width < 1 || block->height < 1 || block->x < bounds->x || block->y < bounds->y
        || block->x + block->width > bounds->x + bounds->width
        || block->y + block->height > bounds->y + bounds->height)
      return gw_fail (error, GW_ERROR_INVALID, _ ("Its size does not fit the map."));
    *n_tiles += block->width * block->height;
  }
  return TRUE;
}

static gboolean
check_layers (const GwReading *reading, const GwTiledMap *map, guint first, guint end,
              const GwTileBlock *bounds, GError **error)
{
  gint64 n_tiles = 0;

  for (guint i = first; i < end; i++)
    if (!measure_layer (map, map->tile_layers->pdata[i], bounds, &n_tiles, error))
      return prefix_layer_name (reading, i, error);
  if (n_tiles <= (gint64) MAX_FULL_LAYERS * GW_MAX_SIDE * GW_MAX_SIDE)
    return TRUE;
  if (end - first == 1)
  {
    gw_fail (error, GW_ERROR_INVALID, _ ("Its size does not fit the map."));
    return prefix_layer_name (reading, first, error);
  }
  gw_tiled_offer_layers (reading, GW_ASKS_LAYER);
  return gw_fail (error, GW_ERROR_AMBIGUOUS,
                  _ ("Together the layers are larger than the limit of %d layers of %d × %d tiles. "
                     "Which one has the walls?"),
                  MAX_FULL_LAYERS, GW_MAX_SIDE, GW_MAX_SIDE);
}

/* Returns -1 if there are too many kinds. */
static int
find_kind (Canvas *canvas, guint32 id, GError **error)
{
  if (id == 0)
    return KIND_EMPTY;
  if (!canvas->sheet->has_tile_ids)
    return gw_tile_collides (canvas->map, id) ? KIND_COLLIDING : KIND_EMPTY;

  int kind = GPOINTER_TO_INT (g_hash_table_lookup (canvas->kind_of_id, GUINT_TO_POINTER (id)));

  if (kind != KIND_EMPTY)
    return kind;
  /* Two symbols are reserved: the blank, and the id 0. */
  if (canvas->n_kinds == GW_MAX_SYMBOLS - 1)
  {
    gw_fail (error, GW_ERROR_LIMIT, _ ("It has more different tiles than the limit of %d."),
             GW_MAX_SYMBOLS - 2);
    return -1;
  }
  kind = (int) canvas->n_kinds++;
  canvas->id_of_kind[kind] = id;
  g_hash_table_insert (canvas->kind_of_id, GUINT_TO_POINTER (id), GINT_TO_POINTER (kind));
  return kind;
}

/* An empty tile leaves a cell as it is. Sets *@has_drawn if there was any other. */
static gboolean
draw_block (Canvas *canvas, GwTileEncoding encoding, const GwTileBlock *block, gboolean *has_drawn,
            GError **error)
{
  g_autoptr (GwTileDecoder) decoder = gw_tile_decoder_new (encoding, block->text);
  GwSheet *sheet = canvas->sheet;
  guint32 ids[GW_MAX_SIDE];
  guint any_kind = KIND_EMPTY;

  for (gint64 y = block->y; y < block->y + block->height; y++)
  {
    guint16 *row = sheet->cells + (y - canvas->top) * sheet->width + (block->x - canvas->left);

    if (!gw_job_report (canvas->reading->job, 0, 0, error)
        || !gw_tile_decoder_read (decoder, ids, (gsize) block->width, error))
      return FALSE;
    for (gint64 x = 0, width = block->width; x < width; x++)
    {
      guint slot = ids[x] % CACHE_SIZE;
      int kind = canvas->cache[slot].kind;

      if (canvas->cache[slot].id != ids[x])
      {
        kind = find_kind (canvas, ids[x], error);
        if (kind < 0)
          return FALSE;
        canvas->cache[slot].id = ids[x];
        canvas->cache[slot].kind = (guint16) kind;
      }
      row[x] = MAX (row[x], (guint16) kind);
      any_kind |= (guint) kind;
    }
  }
  *has_drawn |= any_kind != KIND_EMPTY;
  return gw_tile_decoder_finish (decoder, error);
}

static gboolean
draw_layer (Canvas *canvas, guint index, GError **error)
{
  const GwReading *reading = canvas->reading;
  const GwTiledLayer *layer = canvas->map->tile_layers->pdata[index];
  const char *name = reading->layers->pdata[index];
  gboolean has_drawn = FALSE;

  for (guint i = 0; i < layer->blocks->len; i++)
    if (!draw_block (canvas, layer->encoding, &g_array_index (layer->blocks, GwTileBlock, i),
                     &has_drawn, error))
      return prefix_layer_name (reading, index, error);
  if (has_drawn && layer->is_hidden && reading->choices->layer == NULL)
    gw_add_notice (reading->notices,
                   _ ("The layer “%s” is hidden in Tiled, but its tiles were read."), name);
  if (has_drawn && (layer->offset_x != 0 || layer->offset_y != 0))
    gw_add_notice (reading->notices,
                   _ ("Tiled draws the layer “%s” with an offset. Its tiles were read in "
                      "their own cells, without it."),
                   name);
  return TRUE;
}

static guint16
add_symbol (const Canvas *canvas, guint kind)
{
  GwSheet *sheet = canvas->sheet;
  guint number = sheet->n_symbols++;
  GwSymbol *symbol = &sheet->symbols[number];

  if (sheet->has_tile_ids)
  {
    symbol->text = g_strdup_printf ("%u", canvas->id_of_kind[kind]);
    symbol->key = g_strdup (symbol->text);
    sheet->legend.roles[number] = GW_ROLE_UNKNOWN;
  }
  else
  {
    symbol->text = g_strdup (kind == KIND_COLLIDING ? _ ("Collides") : _ ("Does not collide"));
    symbol->key = g_strdup (kind == KIND_COLLIDING ? "collides" : "clear");
    sheet->legend.roles[number] = kind == KIND_COLLIDING ? GW_WALL : GW_OPEN;
  }
  return (guint16) number;
}

/* Turns each cell's kind into a symbol. */
static void
number_symbols (const Canvas *canvas)
{
  GwSheet *sheet = canvas->sheet;
  guint16 symbol_of_kind[GW_MAX_SYMBOLS] = { GW_BLANK };
  guint16 *end = sheet->cells + sheet->width * sheet->height;

  sheet->symbols = g_new0 (GwSymbol, MAX (canvas->n_kinds, 2) + 1);
  sheet->symbols[GW_BLANK] = (GwSymbol){ .text = g_strdup (" "), .key = g_strdup ("") };
  sheet->legend.roles[GW_BLANK] = GW_OPEN;
  sheet->n_symbols = 1;
  for (guint16 *cell = sheet->cells; cell < end; cell++)
  {
    if (symbol_of_kind[*cell] == GW_BLANK)
      symbol_of_kind[*cell] = add_symbol (canvas, *cell);
    *cell = symbol_of_kind[*cell];
  }
  gw_sheet_count_symbols (sheet, NULL);
  if (!sheet->has_tile_ids && symbol_of_kind[KIND_COLLIDING] == GW_BLANK)
    gw_add_notice (canvas->reading->notices, "%s",
                   _ ("None of the tiles that collide is on a tile layer, so there are no "
                      "walls."));
}

/* Games often keep their walls as objects, in a layer of any name. So every layer that has objects
 * gets a notice. */
static void
notice_objects (const GwReading *reading, const GwTiledMap *map)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < map->layers->len; i++)
  {
    const GwTiledLayer *layer = map->layers->pdata[i];

    if (layer->has_objects && ++count <= MAX_NAMED_LAYERS)
      g_string_append_printf (names, "%s“%s”", count > 1 ? " " : "", layer->path);
  }
  if (count > MAX_NAMED_LAYERS)
    g_string_append (names, " …");
  if (count > 0)
    gw_add_notice (reading->notices,
                   ngettext ("The object layer %s was left out: only tiles can be walls.",
                             "The object layers %s were left out: only tiles can be walls.", count),
                   names->str);
}

/* Draws the tile layers from @first to just before @end. */
static GwSheet *
draw_sheet (const GwReading *reading, const GwTiledMap *map, guint first, guint end,
            gboolean by_ids, GError **error)
{
  GwTileBlock bounds;

  if (!find_bounds (map, &bounds, error)
      || !check_layers (reading, map, first, end, &bounds, error))
    return NULL;

  g_autoptr (GwSheet) sheet = gw_sheet_new ();
  g_autoptr (GHashTable) kind_of_id = g_hash_table_new (NULL, NULL);
  g_autofree Canvas *canvas = g_new0 (Canvas, 1);

  sheet->width = (int) bounds.width;
  sheet->height = (int) bounds.height;
  sheet->has_tile_ids = by_ids;
  sheet->cells = gw_try_alloc_cells ((gsize) (bounds.width * bounds.height), sizeof *sheet->cells);
  if (sheet->cells == NULL)
    return gw_fail_memory_null (error);
  canvas->reading = reading;
  canvas->map = map;
  canvas->sheet = sheet;
  canvas->left = bounds.x;
  canvas->top = bounds.y;
  canvas->n_kinds = 1;
  canvas->kind_of_id = kind_of_id;
  for (guint i = first; i < end; i++)
    if (!draw_layer (canvas, i, error))
      return NULL;
  number_symbols (canvas);
  if (map->is_infinite)
  {
    g_autofree char *origin =
        g_strdup_printf ("%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT, bounds.x, bounds.y);

    gw_add_notice (reading->notices,
                   /* Translators: %s is a pair of coordinates, such as “-16,0”. */
                   _ ("The map is infinite, so only the part with tiles was read. The cell "
                      "0,0 here is %s in Tiled."),
                   origin);
  }
  notice_objects (reading, map);
  return g_steal_pointer (&sheet);
}

/* If a tileset's file cannot be read, the user is asked where it is, unless the walls do not depend
 * on it. */
static gboolean
load_tilesets (const GwReading *reading, GwTiledMap *map, gboolean are_needed, GError **error)
{
  g_autoptr (GError) cause = NULL;
  const GwTileset *unread = gw_tilesets_load (reading, map, &cause);

  if (unread == NULL)
    return TRUE;
  if (!gw_job_report (reading->job, 0, 0, error))
    return FALSE;

  g_autofree char *name = gw_plain_line (unread->source, GW_TILED_MAX_NAME);

  if (!are_needed)
  {
    gw_add_notice (reading->notices, _ ("The tileset “%s” could not be read, but was not needed."),
                   name);
    return TRUE;
  }
  gw_tiled_offer_layers (reading, GW_ASKS_FILE);
  reading->question->missing_file = g_strdup (unread->source);
  return gw_fail (error, GW_ERROR_AMBIGUOUS,
                  /* Translators: the second %s says why not. */
                  _ ("The tileset “%s” cannot be read (%s). It may say which tiles are walls."),
                  name, cause->message);
}

static gboolean
check_has_tiles (const GwTiledMap *map, GError **error)
{
  if (map->is_tileset)
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("This is a Tiled tileset, not a map. Open a map that uses it."));
  return map->tile_layers->len > 0
         || gw_fail (error, GW_ERROR_INVALID, _ ("This Tiled map has no tile layers."));
}

GwSheet *
gw_tiled_read_sheet (const GwReading *reading, GwTiledParser parse, GError **error)
{
  g_autoptr (GwTiledMap) map = gw_tiled_map_new ();
  gboolean user_chooses =
      gw_choices_name_symbols (reading->choices) || reading->choices->layer != NULL;

  if (!parse (reading->content, map, error) || !check_has_tiles (map, error))
    return NULL;
  gw_tiled_list_layers (reading, map);
  if (!load_tilesets (reading, map, !user_chooses, error))
    return NULL;
  if (!user_chooses && gw_tilesets_have_collisions (map))
    return draw_sheet (reading, map, 0, map->tile_layers->len, FALSE, error);

  int chosen = gw_tiled_choose_layer (reading, map, error);

  if (chosen < 0)
    return NULL;
  return draw_sheet (reading, map, (guint) chosen, (guint) chosen + 1, TRUE, error);
}
