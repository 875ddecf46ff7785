/* What a map and its searches are called, as plain text that is fit to be shown. */
#pragma once

#include "core/lanes/lane-list.h"

/* In characters. A much longer note would be slow to lay out, so no more is shown or typed. */
#define GW_MAX_NOTE_LENGTH 10000

/* The title is one line. Each is NULL if the map has none. */
char *gw_map_dup_plain_title (const GwMap *map);
char *gw_map_dup_plain_note (const GwMap *map);

/* The algorithm, and the rules that set it apart from the other lane's or from the automatic ones.
 */
char *gw_lane_list_name (const GwLaneList *list, guint lane);
