/* Which of a Tiled map's tile layers the user means. */
#pragma once

#include "formats/sheet/reader.h"
#include "formats/tiled/tiled-map.h"

/* Gives each tile layer a value of its own, in reading->layers. The others need that. */
void gw_tiled_list_layers (const GwReading *reading, const GwTiledMap *map);

/* The place among the tile layers of the one that was chosen, or of the only one. Otherwise it
 * asks, and returns -1. */
int gw_tiled_choose_layer (const GwReading *reading, const GwTiledMap *map, GError **error);

/* Makes the question one of @kind, with a candidate for each layer. */
void gw_tiled_offer_layers (const GwReading *reading, GwQuestionKind kind);
