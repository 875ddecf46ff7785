/* Draws the latest jumps of jump point search, as a line from each expanded cell to the jump points
 * that it queued. Dots keep those points in sight when cells are small. */
#pragma once

#include "render/frame.h"

/* Remembers steps between frames, since working one out repeats its scans. */
typedef struct GwJumps GwJumps;

/* Free it with g_free(). */
GwJumps *gw_jumps_new (void);

void gw_paint_jumps (const GwFrame *frame, GwJumps *jumps);
