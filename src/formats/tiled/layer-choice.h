/* Finds out which of a Tiled map's tile layers the user means. */
#pragma once

#include "formats/sheet/reading.h"
#include "formats/tiled/tiled-map.h"

/* Gives each tile layer a unique name in reading->layers. Call this before the functions below. */
void gw_tiled_list_layers (const GwReading *reading, const GwTiledMap *map);

/* Returns the index among the tile layers of the one that the user chose, or of the only one.
 * Otherwise it sets a question and returns -1. */
int gw_tiled_choose_layer (const GwReading *reading, const GwTiledMap *map, GError **error);

/* Sets the question's kind, and adds a candidate for each layer. */
void gw_tiled_offer_layers (const GwReading *reading, GwQuestionKind kind);
