/* Everything that a map file holds. A copy shares the grid, so it is cheap. */
#pragma once

#include "core/grid/grid.h"
#include "core/grid/halo.h"
#include "core/grid/markers.h"
#include "core/grid/scale.h"
#include "core/rules/rules.h"

#define GW_DEFAULT_SIDE 20

typedef struct
{
  GwGrid *grid;
  GwMarkers starts, ends; /* a file may give none. Only an end may be on a wall */
  GwScale scale;
  GwRules rules;
  gboolean comparing; /* with a second search beside the first */
  GwRules second_rules;

  /* From a locale's name, or "C" for the untranslated text, to the text. Never NULL, and never
   * changed once the map has been copied: replace the table instead. */
  GHashTable *title, *note;
} GwMap;

static inline GwMarkers *
gw_map_get_markers (const GwMap *map, GwMarker kind)
{
  return (GwMarkers *) (kind == GW_MARKER_START ? &map->starts : &map->ends);
}

/* The first of each, or GW_NOWHERE. */
#define gw_map_get_start(map) gw_markers_get_first (&(map)->starts)
#define gw_map_get_end(map) gw_markers_get_first (&(map)->ends)

static inline gboolean
gw_map_has_several_markers (const GwMap *map)
{
  return map->starts.count > 1 || map->ends.count > 1;
}

/* Leaves one start and one end. Either may be GW_NOWHERE. */
void gw_map_set_markers (GwMap *map, GwPoint start, GwPoint end);

/* With no markers and automatic rules. Takes its own reference to @grid. */
GwMap *gw_map_new (GwGrid *grid);

/* Open everywhere, with the markers a quarter and three quarters along each side. */
GwMap *gw_map_new_empty (int width, int height, GError **error);

/* A copy with cells cut off, or open ones added, at the right and the bottom. A marker that is cut
 * off is dropped. The last of its kind goes to the open cell nearest its old place instead, and
 * shares one only if there is no other. */
GwMap *gw_map_new_resized (const GwMap *map, int width, int height, GError **error);

GwMap *gw_map_copy (const GwMap *map);
void gw_map_free (GwMap *map);

/* In the user's language where the map has it; NULL if there is none. */
const char *gw_map_get_title (const GwMap *map);
const char *gw_map_get_note (const GwMap *map);

/* A table for a map's title or note that holds @text in no particular language, or nothing if @text
 * is empty. */
GHashTable *gw_map_text_new (const char *text);

/* Finds the two ways through the outer wall of a maze, in reading order. FALSE if the border is not
 * mostly wall, or has another number of openings. */
gboolean gw_grid_find_openings (const GwGrid *grid, GwPoint *first, GwPoint *second);

/* Gives a map that lacks a start or an end one that is connected to the other and far from it.
 * A map with no open cell has its corner opened. */
gboolean gw_map_place_missing_markers (GwMap *map, GError **error);

/* @rules, which were chosen for another map, without any that cannot apply to @map. */
GwRules gw_map_fit_rules (const GwMap *map, GwRules rules);

/* Brings @halo up to date with the grid and the radius of @rules. */
gboolean gw_map_update_halo (const GwMap *map, const GwRules *rules, GwHalo *halo, GError **error);

/* A copy as a search under @rules finds it, with those rules, and with the halo as walls. Refuses
 * markers that the search cannot use, with what to change. @halo may be NULL, or one that is kept
 * to save work. */
GwMap *gw_map_new_searchable (const GwMap *map, const GwRules *rules, GwHalo *halo, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwMap, gw_map_free)
