/* Sentences about the playback, for the status line and for screen readers. */
#pragma once

#include "model/playback/playback.h"

char *gw_describe_playback (GwPlayback *playback);

/* A cell's place and what is in it, for someone who cannot see the grid. */
char *gw_describe_cell (const GwMap *map, const GwLaneView *view, GwPoint cell);
