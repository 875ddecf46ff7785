#include "formats/tiled/layer-choice.h"

#include <glib/gi18n.h>

#define NO_LAYER (-1)
#define SEVERAL_LAYERS (-2)

void
gw_tiled_list_layers (const GwReading *reading, const GwTiledMap *map)
{
  g_autoptr (GHashTable) paths = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < map->tile_layers->len; i++)
  {
    const GwTiledLayer *layer = map->tile_layers->pdata[i];

    if (!g_hash_table_add (paths, layer->path) || *layer->path == '\0')
      g_hash_table_add (shared, layer->path);
  }
  for (guint i = 0; i < map->tile_layers->len; i++)
  {
    const GwTiledLayer *layer = map->tile_layers->pdata[i];
    GString *unique_name = g_string_new (layer->path);

    /* Another layer may really be called “Walls#2”. */
    if (g_hash_table_contains (shared, layer->path))
      while (g_hash_table_contains (paths, unique_name->str))
        g_string_append_printf (unique_name, "#%u", i + 1);
    g_ptr_array_add (reading->layers, g_string_free (unique_name, FALSE));
  }
}

static gboolean
is_same (const char *first, const char *second, gboolean in_any_case)
{
  if (!in_any_case)
    return g_str_equal (first, second);

  g_autofree char *first_folded = g_utf8_casefold (first, -1);
  g_autofree char *second_folded = g_utf8_casefold (second, -1);

  return g_str_equal (first_folded, second_folded);
}

static int
find_by_name (const GwReading *reading, const GwTiledMap *map, const char *name,
              gboolean in_any_case)
{
  int found = NO_LAYER;

  for (guint i = 0; i < map->tile_layers->len; i++)
  {
    const GwTiledLayer *layer = map->tile_layers->pdata[i];

    if (is_same (name, layer->name, in_any_case) || is_same (name, layer->path, in_any_case)
        || is_same (name, reading->layers->pdata[i], in_any_case))
      found = found == NO_LAYER ? (int) i : SEVERAL_LAYERS;
  }
  return found;
}

static int
find_chosen (const GwReading *reading, const GwTiledMap *map, GError **error)
{
  const char *choice = reading->choices->layer;
  guint index;

  if (g_ptr_array_find_with_equal_func (reading->layers, choice, g_str_equal, &index))
    return (int) index;

  g_autofree char *name = gw_plain_line (choice, GW_TILED_MAX_NAME);
  int found = find_by_name (reading, map, name, FALSE);

  if (found == NO_LAYER)
    found = find_by_name (reading, map, name, TRUE);
  if (found >= 0)
    return found;
  gw_fail (error, GW_ERROR_AMBIGUOUS,
           found == NO_LAYER ? _ ("No tile layer is called “%s”. Which one has the walls?")
                             : _ ("Several tile layers are called “%s”. Which one has the "
                                  "walls?"),
           name);
  return NO_LAYER;
}

int
gw_tiled_choose_layer (const GwReading *reading, const GwTiledMap *map, GError **error)
{
  int found = NO_LAYER;

  if (reading->choices->layer != NULL)
    found = find_chosen (reading, map, error);
  else if (map->tile_layers->len == 1)
    found = 0;
  else
    gw_fail (error, GW_ERROR_AMBIGUOUS,
             _ ("The map has several tile layers. Which one has the walls?"));
  if (found == NO_LAYER)
    gw_tiled_offer_layers (reading, GW_ASKS_LAYER);
  return found;
}

static gboolean
sounds_like_walls (const char *unique_name)
{
  return g_regex_match_simple ("wall|colli|obstacle|solid|block", unique_name, G_REGEX_CASELESS, 0);
}

static void
offer_matching (const GwReading *reading, gboolean likely)
{
  for (guint i = 0; i < reading->layers->len; i++)
    if (sounds_like_walls (reading->layers->pdata[i]) == likely)
    {
      GwChoices *candidate = gw_question_add_candidate (reading->question, reading->choices);

      g_free (candidate->layer);
      candidate->layer = g_strdup (reading->layers->pdata[i]);
    }
}

void
gw_tiled_offer_layers (const GwReading *reading, GwQuestionKind kind)
{
  reading->question->kind = kind;
  offer_matching (reading, TRUE);
  offer_matching (reading, FALSE);
}
