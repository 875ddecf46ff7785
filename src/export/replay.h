/* A search that an export runs for itself, since the window's goes on changing. */
#pragma once

#include "core/search/search.h"
#include "export/picture.h"

/* Zeroed memory holds no search. */
typedef struct
{
  GwSearch *search;
  gboolean ended;
  GwPath *path; /* NULL unless it has ended with one */
} GwReplay;

/* How much of an export's progress bar the searching takes. */
#define GW_SEARCH_PERCENT 20

/* Searches at least as far as @last_step. @replay must be cleared even after a failure. */
gboolean gw_replay_run (GwReplay *replay, const GwMap *map, guint lane, guint last_step,
                        const GwJob *job, GError **error);
void gw_replay_clear (GwReplay *replay);

const GwTrace *gw_replay_get_trace (const GwReplay *replay);
guint gw_replay_get_steps (const GwReplay *replay);
gboolean gw_replay_has_ended_by (const GwReplay *replay, guint step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwReplay, gw_replay_clear)
