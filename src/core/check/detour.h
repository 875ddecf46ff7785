/* The search that follows when a student breaks a tie another way than Gridwave would. */
#pragma once

#include "core/lanes/run.h"

/* A recording takes up to 230 bytes a step, so it holds no more than this. */
#define GW_MAX_DETOUR_STEPS 100000

/* Whether a one-sided search can be led off at @step. A replay knows nothing of jumps, and has one
 * start and one end. */
gboolean gw_detour_is_possible (const GwTrace *trace, guint step);

/* Records @trace up to @step, then takes @cell, which is waiting, and goes on by the rules. */
GwRun *gw_detour_record (const GwTrace *trace, guint step, GwPoint cell, GError **error);
