/* Which tiles of a Tiled map collide, as its tilesets say, in the map or in other files. */
#pragma once

#include "formats/sheet/reader.h"
#include "formats/tiled/tiled-map.h"

/* Reads each tileset file once, and puts the tilesets in order for gw_tilesets_collides(). Returns
 * the first that could not be read, with only the cause in @error, or NULL if all is well. */
const GwTileset *gw_tilesets_load (const GwReading *reading, GwTiledMap *map, GError **error);

gboolean gw_tilesets_have_collisions (const GwTiledMap *map);
gboolean gw_tilesets_collides (const GwTiledMap *map, guint32 global_id);
