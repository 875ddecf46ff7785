/* A Tiled map as a sheet: the tiles that collide on all its layers, or the tile ids of one. */
#pragma once

#include "formats/sheet/reader.h"
#include "formats/sheet/sheet.h"
#include "formats/tiled/tiled-map.h"

GwSheet *gw_tiled_read_sheet (const GwReading *reading, GwTiledParser parse, GError **error);
