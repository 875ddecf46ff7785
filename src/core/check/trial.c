#include "core/check/trial.h"

#define STEPS_PER_REPORT 16384
#define STAGE_LENGTH 1000

gboolean
gw_trial_keep_going (GwTrialContext *context, guint done, guint total)
{
  if (context->error == NULL && done % STEPS_PER_REPORT == 0)
  {
    /* A stage may have many trials, and the bar follows whichever has gone furthest. */
    context->progress =
        MAX (context->progress, (goffset) context->stage * STAGE_LENGTH
                                    + (goffset) MIN (done, total) * STAGE_LENGTH / total);
    gw_job_report (context->job, context->progress, (goffset) context->n_stages * STAGE_LENGTH,
                   &context->error);
  }
  return context->error == NULL;
}

gboolean
gw_trial_take (GwTrialContext *context, GwPoint cell, guint done, guint total)
{
  return gw_trial_keep_going (context, done, total)
         && gw_replay_take (context->replay, cell, &context->error);
}

static gboolean
is_allowed (GwTrial *trial, GwReplay *replay, GwPoint cell)
{
  trial->cause = gw_replay_judge (replay, cell);
  trial->stopped_at_offer = trial->cause != GW_CAUSE_NONE && gw_replay_may_stop_at (replay, cell);
  if (trial->stopped_at_offer)
    trial->cause = GW_CAUSE_NONE;
  return trial->cause == GW_CAUSE_NONE;
}

void
gw_trial_run_search (GwTrial *trial, GwTrialContext *context)
{
  GwReplay *replay = context->replay;
  GwPoint end = gw_map_get_end (context->map);
  guint length = trial->reading->cells->len;

  *trial = (GwTrial){ trial->reading, trial->model, GW_VERDICT_WRONG };
  gw_replay_begin (replay, &trial->model, gw_map_get_start (context->map), end, NULL);
  while (trial->n_right < length)
  {
    GwPoint cell = gw_list_reading_get (trial->reading, trial->n_right);

    /* A heap keeps the entries that a cheaper route has replaced. */
    if (gw_replay_get_visit (replay, cell).state == GW_CELL_VISITED)
      trial->repeats++;
    else if (!is_allowed (trial, replay, cell)
             || !gw_trial_take (context, cell, trial->n_right - trial->repeats, length))
      return;
    trial->n_right++;
    if (gw_point_equal (cell, end))
    {
      trial->verdict = GW_VERDICT_RIGHT;
      return;
    }
  }

  /* Many programs test for the end before they print the cell. */
  trial->verdict =
      !gw_point_is_somewhere (gw_replay_get_first (replay)) || is_allowed (trial, replay, end)
          ? GW_VERDICT_RIGHT
          : GW_VERDICT_UNFINISHED;
  trial->cause = GW_CAUSE_NONE;
}
