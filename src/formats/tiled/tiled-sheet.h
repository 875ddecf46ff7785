/* Makes a sheet of a Tiled map. If its tilesets say which tiles collide, those are the walls, on
 * every layer. Otherwise the symbols are the tile ids of one layer. */
#pragma once

#include "formats/sheet/reading.h"
#include "formats/sheet/sheet.h"
#include "formats/tiled/tiled-map.h"

GwSheet *gw_tiled_read_sheet (const GwReading *reading, GwTiledParser parse, GError **error);
