/* The undo and redo steps of one map.
 *
 * A step holds only what differs from the map, so a stroke costs four bytes for each cell that it
 * changed, and at most one grid. Undoing swaps the step's contents with the map's, and redoing
 * swaps them back. */
#pragma once

#include "core/map/map.h"

typedef struct GwHistory GwHistory;

GwHistory *gw_history_new (void);
void gw_history_free (GwHistory *history);

/* Call this just before changing @map. It opens a step, unless one is open. A step covers all but
 * the rules. */
void gw_history_remember (GwHistory *history, const GwMap *map);

/* The grid as it was when the open step began, or else that of @map. */
GwGrid *gw_history_get_committed_grid (const GwHistory *history, const GwMap *map);

/* Puts @map back as it was when the open step began, and drops the step. Returns FALSE if none is
 * open. */
gboolean gw_history_cancel (GwHistory *history, GwMap *map);

/* Closes the open step, or drops it if it left @map as it was. */
void gw_history_commit (GwHistory *history, const GwMap *map);

gboolean gw_history_can_undo (const GwHistory *history);
gboolean gw_history_can_redo (const GwHistory *history);

/* These fail, changing nothing, when memory is short. */
gboolean gw_history_undo (GwHistory *history, GwMap *map, GError **error);
gboolean gw_history_redo (GwHistory *history, GwMap *map, GError **error);

/* Identifies the map's present state. Undoing or redoing back to a state gives its number again. */
guint gw_history_get_revision (const GwHistory *history);
