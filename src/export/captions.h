/* The words in a picture. Each is one line of plain text. */
#pragma once

#include "core/lanes/lane-list.h"
#include "render/scene.h"

/* NULL if the map has no title. */
char *gw_caption_title (const GwMap *map);

/* The search's name, and the rules that set it apart from the defaults or the other search. */
char *gw_caption_lane (const GwLaneList *list, guint lane);

/* The step or, once the search has ended, what it found; then what the numbers are. */
char *gw_caption_progress (const GwLaneView *view, GwNumbers numbers);
