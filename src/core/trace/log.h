/* The back end of GwTrace that is a plain list of events, for a search that ran elsewhere.
 *
 * It believes what it is told, so a cell may be expanded twice, or without having waited. It takes
 * 24 bytes for each cell expanded and each neighbour tried. */
#pragma once

#include "core/trace/trace.h"

typedef struct GwTraceLog GwTraceLog;

/* Stands at step 0. @rules give the number of sides, h, and the order of the frontier. Fails when
 * memory is short. */
GwTraceLog *gw_trace_log_new (GwGrid *grid, const GwRules *rules, const GwMarkers *starts,
                              const GwMarkers *ends, GError **error);
void gw_trace_log_free (GwTraceLog *log);

/* Adds a step, by the side whose turn it is. @cell is on the map. The neighbours' earlier_g is
 * ignored, since the log knows it. */
void gw_trace_log_add_step (GwTraceLog *log, GwPoint cell, const GwNeighbour *neighbours,
                            guint n_neighbours);

/* Adds a step that takes a visited cell again, and changes nothing. */
void gw_trace_log_add_repeat (GwTraceLog *log, GwPoint cell);

const GwTrace *gw_trace_log_get_trace (const GwTraceLog *log);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTraceLog, gw_trace_log_free)
