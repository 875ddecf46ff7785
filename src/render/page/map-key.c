#include "render/page/map-key.h"

#include <glib/gi18n.h>

#include "render/cost-badges.h"

void
gw_map_key_add (GwMapKey *key, GwSwatch swatch, const char *name)
{
  guint place = 0;

  g_return_if_fail (key->count < GW_MAX_KEY_ENTRIES);
  for (; place < key->count && key->entries[place].swatch <= swatch; place++)
    if (g_str_equal (key->entries[place].name, name))
      return;
  for (guint i = key->count++; i > place; i--)
    key->entries[i] = key->entries[i - 1];
  key->entries[place] = (GwMapKeyEntry){ swatch, name };
}

const char *
gw_name_numbers (GwNumbers numbers, const GwRules *rules)
{
  if (numbers == GW_NUMBERS_NONE)
    return NULL;
  if (numbers == GW_NUMBERS_ORDER)
    return _ ("Numbers: visiting order");
  if (numbers == GW_NUMBERS_SCORES && gw_rules_get_main_reason (rules) == GW_REASON_LOWER_H)
    return _ ("Numbers: h, the estimate to the end");
  if (numbers == GW_NUMBERS_SCORES && gw_rules_use_heuristic (rules))
    return rules->weight == GW_WEIGHT_ONE ? _ ("Numbers: f = g + h")
                                          : _ ("Numbers: f = g + weighted h");
  if (rules->flood == GW_FLOOD_FROM_END)
    return gw_rules_count_moves (rules) ? _ ("Numbers: moves to the end")
                                        : _ ("Numbers: cost to the end");
  if (rules->bidirectional)
    return gw_rules_count_moves (rules) ? _ ("Numbers: moves from each side’s end")
                                        : _ ("Numbers: cost from each side’s end");
  return gw_rules_count_moves (rules) ? _ ("Numbers: moves from the start")
                                      : _ ("Numbers: cost from the start");
}

/* There are only a few such names, so they can last for ever as the others do. */
static const char *
name_with_side (const char *numbers, gboolean is_left)
{
  /* Translators: as in “Numbers: visiting order (left)”. */
  g_autofree char *name = g_strdup_printf (is_left ? _ ("%s (left)") : _ ("%s (right)"), numbers);

  return g_intern_string (name);
}

/* The two searches of a comparison may number their cells differently. */
static void
add_numbers (GwMapKey *key, const char *numbers)
{
  GwMapKeyEntry *last = &key->entries[key->count - 1];

  if (last->swatch == GW_SWATCH_NONE && !g_str_equal (last->name, numbers))
  {
    last->name = name_with_side (last->name, TRUE);
    numbers = name_with_side (numbers, FALSE);
  }
  gw_map_key_add (key, GW_SWATCH_NONE, numbers);
}

static void
add_search (GwMapKey *key, const GwScene *scene, double cell_size)
{
  const GwRules *rules = gw_trace_get_rules (scene->trace);
  gboolean has_marks = cell_size >= GW_MARK_CELL_SIZE, has_labels = cell_size >= GW_LABEL_CELL_SIZE;
  const char *numbers = has_labels ? gw_name_numbers (scene->numbers, rules) : NULL;

  if (gw_trace_get_owners (scene->trace) != NULL)
    gw_map_key_add (key, GW_SWATCH_OWNERS,
                    rules->flood == GW_FLOOD_FROM_END ? _ ("By nearest end")
                                                      : _ ("By nearest start"));
  else
    gw_map_key_add (key, GW_SWATCH_VISITED, _ ("Visited"));
  if (gw_rules_flood (rules) && has_marks)
    gw_map_key_add (key, GW_SWATCH_REACH,
                    gw_trace_get_owners (scene->trace) != NULL ? _ ("Border")
                                                               : _ ("Edge of reach"));
  if (scene->path_falls_short)
    gw_map_key_add (key, GW_SWATCH_NEAREST, _ ("Nearest cell"));
  gw_map_key_add (key, has_marks ? GW_SWATCH_WAITING : GW_SWATCH_ADDED, _ ("Waiting"));
  if (rules->bidirectional)
    gw_map_key_add (key, GW_SWATCH_VISITED_BACKWARD, _ ("From the end"));
  if (rules->bidirectional && has_marks)
    gw_map_key_add (key, GW_SWATCH_WAITING_BACKWARD, _ ("End’s waiting"));
  if (has_marks && gw_scene_has_rings (scene))
    gw_map_key_add (key, GW_SWATCH_CONTOUR, _ ("Rings"));
  if (scene->mark_step && has_marks)
    gw_map_key_add (key, GW_SWATCH_ADDED, _ ("Just added"));
  if (scene->mark_step)
    gw_map_key_add (key, GW_SWATCH_CURRENT, _ ("Just taken"));
  if (gw_rules_use_jumps (rules))
    gw_map_key_add (key, GW_SWATCH_JUMP, _ ("Jump"));
  if (scene->mark_step || scene->path != NULL)
    gw_map_key_add (key, numbers != NULL ? GW_SWATCH_RIBBON : GW_SWATCH_PATH,
                    scene->mark_step ? _ ("Route") : _ ("Path"));
  if (scene->arrows && has_labels)
    gw_map_key_add (key, GW_SWATCH_ARROW,
                    rules->flood == GW_FLOOD_FROM_END ? _ ("Next move") : _ ("To parent"));
  if (numbers != NULL)
    add_numbers (key, numbers);
}

void
gw_map_key_add_scene (GwMapKey *key, const GwScene *scene, const GwViewport *viewport)
{
  double cell_size = viewport->cell_size / viewport->magnification;

  if (scene->grid->n_walls > 0)
    gw_map_key_add (key, GW_SWATCH_WALL, _ ("Wall"));
  if (scene->grid->n_terrain > 0)
    gw_map_key_add (key, GW_SWATCH_TERRAIN,
                    cell_size >= GW_COST_CELL_SIZE ? _ ("Terrain and its cost") : _ ("Terrain"));
  if (scene->passable != NULL)
    gw_map_key_add (key, GW_SWATCH_HALO, _ ("Too near a wall"));
  if (scene->trace != NULL)
    add_search (key, scene, cell_size);
  if (gw_point_is_somewhere (scene->wrong_cell))
    gw_map_key_add (key, GW_SWATCH_WRONG, C_ ("answer", "Wrong"));
  if (gw_point_is_somewhere (scene->right_cell))
    gw_map_key_add (key, GW_SWATCH_RIGHT, C_ ("answer", "Right"));
  if (gw_point_is_somewhere (scene->named_cell))
    gw_map_key_add (key, GW_SWATCH_NAMED, _ ("Mentioned"));
}
