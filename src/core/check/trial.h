/* One reading of a list, tried against one model. */
#pragma once

#include "base/job.h"
#include "core/check/cell-list.h"
#include "core/check/replay.h"

typedef enum
{
  GW_VERDICT_WRONG,
  GW_VERDICT_UNFINISHED,
  GW_VERDICT_RIGHT,
} GwVerdict;

typedef struct
{
  const GwListReading *reading;
  GwSearchModel model;

  GwVerdict verdict;
  GwCause cause;
  guint n_right; /* the entries before the wrong one, or up to the end; repeats count */
  guint repeats;
  gboolean stopped_at_offer; /* the end was waiting, but was not first */

  /* A path is measured if it joins the markers and must keep a promise. */
  gboolean is_measured;
  GwCost cost, least_cost;
} GwTrial;

/* What every trial of one check shares. */
typedef struct
{
  const GwMap *map;
  GwReplay *replay;
  const GwJob *job;
  guint stage, n_stages; /* for the progress bar */
  goffset progress;
  GError *error; /* once it is set, trials stop at once and mean nothing */
} GwTrialContext;

/* Call this for every step. Returns FALSE once the check has failed or been cancelled. */
gboolean gw_trial_keep_going (GwTrialContext *context, guint done, guint total);

/* Takes @cell in the replay, and returns what gw_trial_keep_going() does. */
gboolean gw_trial_take (GwTrialContext *context, GwPoint cell, guint done, guint total);

/* Fills in all but the reading and the model, taking the list as the cells that were expanded. The
 * replay is left at the wrong entry, or after the last. */
void gw_trial_run_search (GwTrial *trial, GwTrialContext *context);
