/* What a set of rules makes of a map. */
#include "core/map/map.h"

#include <glib/gi18n.h>

#include "base/error.h"

GwRules
gw_map_fit_rules (const GwMap *map, GwRules rules)
{
  if (rules.radius.metres > 0 && map->scale.resolution == 0)
    gw_rules_set (&rules, GW_RULE_RADIUS, NULL, NULL);
  return rules;
}

gboolean
gw_map_update_halo (const GwMap *map, const GwRules *rules, GwHalo *halo, GError **error)
{
  double radius = rules->radius.cells;

  if (rules->radius.metres > 0)
  {
    if (!gw_scale_check_lengths (&map->scale, error))
    {
      gw_halo_clear (halo);
      return FALSE;
    }
    radius = rules->radius.metres / map->scale.resolution;
  }
  /* The path would brush the walls, where the user believes that it keeps clear. */
  else if (map->scale.resolution > 0 && radius > 0 && radius < 1)
  {
    gw_halo_clear (halo);
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("A radius of %s cells blocks nothing. For metres, write %sm."),
                    gw_measure_for_setting (radius), gw_measure_for_setting (radius));
  }
  return gw_halo_update (halo, map->grid, radius, error);
}

static gboolean
check_one_of_each (const GwMap *map, const GwRules *rules, GError **error)
{
  if (gw_map_has_several_markers (map) && rules->bidirectional)
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("A search from both ends needs one start and one end. Turn bidirectional "
                       "off, or keep one of each."));
  if (gw_map_has_several_markers (map) && gw_rules_use_jumps (rules))
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("Jump point search needs one start and one end. Choose A* (astar), or keep "
                       "one of each."));
  return TRUE;
}

static gboolean
refuse_blocked (const GwMap *map, const GwRules *rules, GwMarker kind, GwPoint cell, GError **error)
{
  const char *name = gw_cell_text (gw_rules_get_notation (rules, map->grid), cell);
  g_autofree char *radius = gw_rules_get (rules, GW_RULE_RADIUS);

  if (gw_grid_get (map->grid, cell) == GW_WALL)
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("The end at %s is a wall. Move it, or search with nearest on and no flood."),
                    name);
  if (kind == GW_MARKER_START)
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("The start at %s is in the halo: a radius of %s reaches a wall from there. "
                       "Move it, or make the radius smaller."),
                    name, radius);
  return gw_fail (error, GW_ERROR_INVALID,
                  _ ("The end at %s is in the halo: a radius of %s reaches a wall from there. Move "
                     "it, or make the radius smaller."),
                  name, radius);
}

static gboolean
check_markers (const GwMap *map, const GwRules *rules, const GwGrid *passable, GwMarker kind,
               GError **error)
{
  const GwMarkers *markers = gw_map_get_markers (map, kind);

  if (!gw_rules_need_marker (rules, kind))
    return TRUE;
  if (markers->count == 0)
    return gw_fail (error, GW_ERROR_INVALID, "%s",
                    kind == GW_MARKER_START ? _ ("The map has no start.")
                                            : _ ("The map has no end."));
  if (kind == GW_MARKER_END && gw_rules_find_nearest (rules))
    return TRUE;
  for (guint i = 0; i < markers->count; i++)
    if (gw_grid_get (passable, markers->cells[i]) == GW_WALL)
      return refuse_blocked (map, rules, kind, markers->cells[i], error);
  return TRUE;
}

GwMap *
gw_map_new_searchable (const GwMap *map, const GwRules *rules, GwHalo *halo, GError **error)
{
  g_auto (GwHalo) own_halo = { 0 };

  halo = halo != NULL ? halo : &own_halo;
  do
    if (!gw_map_update_halo (map, rules, halo, error))
      return NULL;
  while (!gw_halo_is_whole (halo));

  GwGrid *passable = halo->grid != NULL ? halo->grid : map->grid;

  if (!gw_rules_check (rules, passable, error) || !check_one_of_each (map, rules, error)
      || !check_markers (map, rules, passable, GW_MARKER_START, error)
      || !check_markers (map, rules, passable, GW_MARKER_END, error))
    return NULL;

  GwMap *searchable = gw_map_copy (map);

  gw_grid_unref (searchable->grid);
  searchable->grid = gw_grid_ref (passable);
  searchable->rules = *rules;

  /* No search can begin inside a wall. */
  if (rules->bidirectional && gw_grid_get (passable, gw_map_get_end (map)) == GW_WALL)
    gw_rules_set (&searchable->rules, GW_RULE_BIDIRECTIONAL, NULL, NULL);
  return searchable;
}
