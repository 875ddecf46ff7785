/* The words in a picture. Each is one line of plain text. */
#pragma once

#include "export/replay.h"

/* NULL if the map has no title. */
char *gw_caption_title (const GwMap *map);

/* The search's name and, in a comparison, the rules that set it apart from the other. */
char *gw_caption_lane (const GwMap *map, guint lane);

/* The step or, once the search has ended, what it found. */
char *gw_caption_progress (const GwReplay *replay, guint step);
