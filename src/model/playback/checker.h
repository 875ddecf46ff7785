/* Check My Search: a student's list, checked on a worker thread and then played beside a correct
 * search.
 *
 * An edit, or another rule, checks the list again. Removing the search, as opening another map
 * does, stops the check.
 *
 * Properties:
 *   checking    from gw_checker_start() until it stops
 *   has-file    while it is checking a file, which can be read again
 *
 * Signals:
 *   changed     the status is different
 *   loaded      a list that has just been given or reloaded is on show */
#pragma once

#include "core/check/report.h"
#include "model/playback/playback.h"
#include "model/support/jobs.h"

/* Either a file or some text. */
typedef struct
{
  GFile *file;
  GBytes *text;
  gboolean is_path;
} GwListSource;

typedef enum
{
  GW_CHECKER_WORKING, /* and there is nothing to show yet */
  GW_CHECKER_FAILED,
  GW_CHECKER_RIGHT,
  GW_CHECKER_NOT_RIGHT,
} GwCheckerState;

typedef struct
{
  GwCheckerState state;
  GwCheckReport report; /* it says why, if the check failed */

  /* What the list and the correct search take at the playback's stop step, or GW_NOWHERE. */
  GwPoint wrong_cell, right_cell;
} GwCheckerStatus;

#define GW_TYPE_CHECKER (gw_checker_get_type ())
G_DECLARE_FINAL_TYPE (GwChecker, gw_checker, GW, CHECKER, GObject)

GwChecker *gw_checker_new (GwDocument *document, GwPlayback *playback, GwJobs *jobs);

void gw_checker_start (GwChecker *self, const GwListSource *source);
void gw_checker_reload (GwChecker *self);
void gw_checker_stop (GwChecker *self);

/* The last that was given, even after a stop. It is empty at first. */
const GwListSource *gw_checker_get_source (GwChecker *self);

/* NULL unless it is checking. */
const GwCheckerStatus *gw_checker_get_status (GwChecker *self);
