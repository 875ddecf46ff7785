/* The text above the rows of a .gridwave file. Its reader shares these names. */
#pragma once

#include "core/map/map.h"

/* The newest that can be read. */
#define GW_FORMAT_VERSION 2

#define GW_MAIN_GROUP "Gridwave"
#define GW_RULES_GROUP "Rules"
#define GW_COMPARE_GROUP "Compare"
#define GW_GRID_HEADING "[Grid]"

/* The text ends with the grid's heading. */
char *gw_gridwave_format_settings (const GwMap *map);
