/* Finds which tiles of a Tiled map collide. The tilesets that say so may be in the map or in files
 * of their own. */
#pragma once

#include "formats/sheet/reading.h"
#include "formats/tiled/tiled-map.h"

/* Reads each tileset file once, and sorts the tilesets as gw_tile_collides() needs. Returns
 * NULL on success. Otherwise it returns the first tileset that could not be read, and @error gives
 * only the cause. */
const GwTileset *gw_tilesets_load (const GwReading *reading, GwTiledMap *map, GError **error);

gboolean gw_tilesets_have_collisions (const GwTiledMap *map);
gboolean gw_tile_collides (const GwTiledMap *map, guint32 global_id);
