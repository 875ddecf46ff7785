/* The latest jumps of a search that jumps: a line from each expanded cell to the jump points that
 * it queued, and dots that keep those in sight from afar. */
#pragma once

#include "render/frame.h"

/* How many steps back the lines go. */
#define GW_JUMP_STEPS 3000

/* Remembers steps between frames, since working one out repeats its scans. */
typedef struct GwJumps GwJumps;

GwJumps *gw_jumps_new (void);
void gw_jumps_free (GwJumps *jumps);

void gw_paint_jumps (const GwFrame *frame, GwJumps *jumps);
