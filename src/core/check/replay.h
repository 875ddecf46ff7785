/* The frontier that a student's own choices imply.
 *
 * A search chooses each cell itself. A replay is told which cell was taken, and says whether the
 * rules allowed that, so it accepts every legitimate way of breaking a tie. */
#pragma once

#include "core/check/search-model.h"
#include "core/trace/log.h"

typedef struct GwReplay GwReplay;

/* @grid must outlive it. Fails when memory is short. */
GwReplay *gw_replay_new (const GwGrid *grid, GError **error);
void gw_replay_free (GwReplay *replay);

/* Forgets the last replay, at the cost of the cells that it touched. Each step is added to @log,
 * unless that is NULL. */
void gw_replay_begin (GwReplay *replay, const GwSearchModel *model, GwPoint start, GwPoint end,
                      GwTraceLog *log);

/* Expands @cell, which is on the map, whether or not that is allowed. Fails when memory is short.
 */
gboolean gw_replay_take (GwReplay *replay, GwPoint cell, GError **error);

/* Unseen off the map. Steps count only the cells that were expanded, and expanded_step is 0. */
GwVisit gw_replay_get_visit (const GwReplay *replay, GwPoint cell);

/* The cell that the rules' own values would take next, or GW_NOWHERE if none is waiting. */
GwPoint gw_replay_get_first (GwReplay *replay);

/* Why the order of the frontier does not allow @cell next. */
GwCause gw_replay_judge (GwReplay *replay, GwPoint cell);

/* Whether @cell is the end, and may be taken now, first or not. */
gboolean gw_replay_may_stop_at (const GwReplay *replay, GwPoint cell);

/* Of GwPoint: every cell that may come next, in the rules' own order. */
GArray *gw_replay_list_allowed (GwReplay *replay);

/* Whether a cheaper route to a visited cell has been passed over, so that reopening would differ.
 */
gboolean gw_replay_could_have_reopened (const GwReplay *replay);

/* What the model makes of a move from @from, which is on the map. GW_FATE_JOINS means that it is
 * legal. */
GwFate gw_replay_try_move (const GwReplay *replay, GwPoint from, GwDirection direction);

/* What a move between two neighbours adds to g. */
GwCost gw_replay_price_move (const GwReplay *replay, GwPoint from, GwPoint to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwReplay, gw_replay_free)
