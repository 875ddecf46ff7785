/* The undo and redo steps of one map.
 *
 * A step holds only what differs from the map, and undoing it swaps the two, after which the same
 * step redoes. So a stroke costs four bytes for each cell that it changed, whatever the map's size.
 */
#pragma once

#include "core/map/map.h"

typedef struct GwHistory GwHistory;

GwHistory *gw_history_new (void);
void gw_history_free (GwHistory *history);

/* Call one of these just before changing @map. They add to the open step, or open one. Every step
 * covers the markers, the title and the note. */
void gw_history_remember (GwHistory *history, const GwMap *map);
void gw_history_remember_cell (GwHistory *history, const GwMap *map, GwPoint cell);
void gw_history_remember_grid (GwHistory *history, const GwMap *map);

/* Closes the open step, or drops it if it left @map as it was. */
void gw_history_commit (GwHistory *history, const GwMap *map);

gboolean gw_history_can_undo (const GwHistory *history);
gboolean gw_history_can_redo (const GwHistory *history);

/* These fail, changing nothing, when memory is short. */
gboolean gw_history_undo (GwHistory *history, GwMap *map, GError **error);
gboolean gw_history_redo (GwHistory *history, GwMap *map, GError **error);

/* Equal for two moments only if undo or redo leads from one to the other with no step left over. */
guint gw_history_get_revision (const GwHistory *history);
