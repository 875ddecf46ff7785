/* One search of one map, carried through to its verdict, a slice of work at a time.
 *
 * A run holds its own reference to the grid, so later edits to the map never reach it. A
 * recording is a run that was over before it was made: its trace is a log, and it never changes. */
#pragma once

#include "core/lanes/result.h"
#include "core/map/map.h"
#include "core/trace/log.h"

typedef struct GwRun GwRun;

typedef enum
{
  GW_RUN_TO_VERDICT,
  GW_RUN_TO_PATH, /* can save a second search, but least_cost and shortfall may be wrong */
} GwRunGoal;

/* Fails as gw_map_new_searchable() does, and @halo is as it is there. @rules may differ from the
 * map's own. */
GwRun *gw_run_new (const GwMap *map, const GwRules *rules, GwHalo *halo, GwRunGoal goal,
                   GError **error);

/* Takes @log, and a copy of @result. */
GwRun *gw_run_new_recording (GwTraceLog *log, const GwResult *result);
gboolean gw_run_is_recording (const GwRun *run);

GwRun *gw_run_ref (GwRun *run);
void gw_run_unref (GwRun *run);

/* Works for about a millisecond at most. Fails only when memory is short, after which the run is of
 * no use. */
gboolean gw_run_work (GwRun *run, GError **error);

const GwTrace *gw_run_get_trace (const GwRun *run);

/* NULL until the work is done. */
const GwResult *gw_run_get_result (const GwRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRun, gw_run_unref)
