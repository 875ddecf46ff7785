/* A small picture of a whole map, painted as it would be on the canvas. */
#pragma once

#include <adwaita.h>

#include "core/map/map.h"

#define GW_TYPE_MAP_THUMBNAIL (gw_map_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (GwMapThumbnail, gw_map_thumbnail, GW, MAP_THUMBNAIL, GtkDrawingArea)

/* Copies @map, which may be NULL. */
void gw_map_thumbnail_set_map (GwMapThumbnail *self, const GwMap *map);
