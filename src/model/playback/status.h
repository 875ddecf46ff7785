/* Sentences about the playback, for the status line and for screen readers. */
#pragma once

#include "model/playback/playback.h"

char *gw_describe_playback (GwPlayback *playback);

/* A cell's place and what is in it, for someone who cannot see the grid. */
char *gw_describe_cell (const GwMap *map, const GwLaneView *view, GwPoint cell);

/* As "(8, 5)", and on a robot map with the metres of its centre too. */
char *gw_name_cell (const GwMap *map, const GwLaneView *view, GwPoint cell);
